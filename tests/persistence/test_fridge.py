import errno
from datetime import timedelta

import numpy as np
import pytest

from persistence import shelf
from persistence.data_folder import DataFolderError
from persistence.format import lawn as lawn_file
from persistence.listing import SAVES_A_SLICE, Inspection
from persistence.refusals import RefusedError
from rules.difficulty import Difficulty
from rules.grass.lawn import MAX_SIDE_CELLS, LawnMemory
from tests.persistence.memory_disk import failure
from tests.persistence.player import DATA, NAME, SAVES, Player, edited, game_on, pixels_on
from tests.persistence.wholeness import day_recovered


def edit(disk, file, path, value):
    disk.put(file, edited(disk.read(file, 2**20), path, value))


def copy(disk, source, target):
    for name, data in disk.files(source).items():
        disk.put(target / name, data)


def test_saves_are_listed_newest_first_each_with_its_own_photo(player):
    ids = [player.make(f"Game {days}", days) for days in (2, 3, 1)]
    for polaroids, status in ((player.glance(), "unchecked"), (player.checked(), "ok")):
        assert [(p.id, p.name, p.day, p.money, p.status) for p in polaroids] == [
            (ids[2], "Game 1", 1, 10, status),
            (ids[1], "Game 3", 3, 30, status),
            (ids[0], "Game 2", 2, 20, status),
        ]
    assert player.fridge.photo(ids[1]) == pixels_on(3)
    assert player.fridge.load_newest().save_id == ids[2]


def test_three_backups_and_every_polaroid_are_kept(player, disk):
    save_id = player.start(days=6)
    assert day_recovered(player.shelf, save_id) == 6
    assert max(disk.entries(SAVES / save_id / "album")).endswith(".day-6.minute-420.home.intro.png")


@pytest.mark.parametrize("pixels", [None, b"not a photo"])
def test_a_save_without_a_photo_shows_no_stale_one(player, disk, pixels):
    save_id = player.start()
    player.fridge.save(game_on(2), pixels)
    assert player.fridge.photo(save_id) is None
    assert [(p.day, p.status) for p in player.checked()] == [(2, "ok")]
    kinds = [name.rpartition(".")[2] for name in sorted(disk.entries(SAVES / save_id / "album"))]
    assert kinds == ["png", "blank"]


def test_a_save_on_day_100_does_no_more_than_one_on_day_5(player, disk):
    player.start(days=4)
    operations = {}
    for day in range(5, 101):
        done = operations[day] = []
        disk.fault = lambda operation, path, done=done: done.append(operation)
        player.save(day)
    assert operations[100] == operations[5]


def test_a_game_that_would_not_load_is_not_saved(player):
    save_id = player.start()
    with pytest.raises(RefusedError, match="would not load"):
        player.fridge.save(game_on(0), None)
    assert day_recovered(player.shelf, save_id) == 1


@pytest.mark.parametrize("code", [errno.EACCES, errno.EPERM, errno.EBUSY])
def test_every_rename_may_be_denied_for_half_a_second(player, disk, code):
    save_id = player.start(days=4)
    first_tried_s = {}

    def scanner(operation, path):
        if operation == "rename":
            since_s = first_tried_s.setdefault(path, disk.paused_s)
            if disk.paused_s - since_s < 0.5:
                raise failure(code)

    disk.fault = scanner
    player.save(5)
    assert day_recovered(player.shelf, save_id) == 5


def test_rubbish_that_cannot_be_deleted_never_blocks_a_save(player, disk):
    def stuck(operation, path):
        if operation == "remove" and ".del" in str(path):
            raise failure(errno.EACCES)

    disk.fault = stuck
    save_id = player.start(days=6)
    assert day_recovered(Player(disk.after_kill()).shelf, save_id) == 6


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 29, "a\x00b"])
def test_a_name_that_will_not_do_is_refused_with_a_reason(player, name):
    save_id = player.make()
    with pytest.raises(RefusedError, match="A name"):
        player.fridge.new_game(name, ("Louis",), None, Difficulty())
    with pytest.raises(RefusedError, match="A name"):
        player.fridge.rename(save_id, name)


def test_continue_picks_the_last_saved_after_the_clock_goes_back_a_year(player, disk, monkeypatch):
    first = player.make()
    player.make()
    last_year = shelf.now() - timedelta(days=365)
    monkeypatch.setattr(shelf, "now", lambda: last_year)
    third = Player(disk).make()
    assert player.glance()[0].id == third
    player.play(first)
    player.save(2)
    assert player.fridge.load_newest().save_id == first


def test_a_second_copy_can_neither_play_write_nor_throw_away_the_save_in_play(player, disk):
    save_id = player.start(days=2)
    disk.put(SAVES / f"{save_id}.tmp" / "save.json", b"being written")
    disk.remove(SAVES / save_id / "card.json")
    before, second = disk.files(SAVES), Player(disk)
    for attempt in (
        second.fridge.load_newest,
        lambda: second.fridge.load(save_id),
        lambda: second.fridge.restore(save_id),
        lambda: second.fridge.rename(save_id, "Mine"),
        lambda: second.fridge.discard(save_id),
    ):
        with pytest.raises(RefusedError, match="another copy") as refusal:
            attempt()
        assert refusal.value.save_id == save_id
    assert second.statuses() == {save_id: "ok"}
    assert disk.files(SAVES) == before


def test_a_second_copy_sees_the_save_whole_whenever_the_first_saves(player, disk):
    save_id, second = player.start(), Player(disk)
    for moment in range(12):
        countdown = iter(range(moment, -99, -1))

        def save_meanwhile(operation, path, countdown=countdown, day=moment + 2):
            if next(countdown) == 0:
                disk.fault = lambda operation, path: None
                player.save(day)

        disk.fault = save_meanwhile
        assert second.statuses() == {save_id: "ok"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_again_by_a_windows_editor_load(player, disk, encoding):
    save_id = player.make("Żółć")
    player.folder.settings.change("field_of_view", "90")
    slot = SAVES / save_id
    for file in (slot / "save.json", slot / "card.json", DATA / "settings.json"):
        disk.put(file, disk.read(file, 2**20).decode().replace("\n", "\r\n").encode(encoding))
    assert player.glance()[0].money == 10
    assert player.play(save_id) == game_on(1, "Żółć")
    assert player.folder.settings.read().field_of_view == 90


def test_strays_are_neither_listed_nor_touched(player, disk):
    save_id = player.make()
    strays = [".DS_Store", "notes.tmp", "x.new", "x.del", "photos/cat.png", "what.new/todo.txt"]
    for stray in [*strays, ".trash/save.json"]:
        disk.put(SAVES / stray, b"mine")
    before = disk.files(SAVES)
    assert Player(disk).statuses() == {save_id: "ok"}
    assert disk.files(SAVES) == before


def test_a_stray_with_the_name_of_a_commit_neither_hides_nor_blocks_the_save(player, disk):
    save_id = player.start()
    disk.make_folder(SAVES / f"{save_id}.new")
    assert player.statuses() == {save_id: "ok"}
    player.save(2)
    assert day_recovered(player.shelf, save_id) == 2


@pytest.mark.parametrize("suffix", [" - Copy", ".bak", " (2)"])
def test_a_slot_copied_by_hand_is_a_save_of_its_own(player, disk, suffix):
    save_id = player.start(days=2)
    copy(disk, SAVES / save_id, SAVES / (save_id + suffix))
    assert player.glance()[0].id == save_id
    second = Player(disk)
    second.play(save_id + suffix)
    second.save(3)
    assert [(p.id, p.day) for p in player.checked()] == [(save_id + suffix, 3), (save_id, 2)]


def test_typed_ids_are_matched_and_never_followed(player, disk):
    save_id = player.make()
    copy(disk, SAVES / save_id, DATA / "outside")
    assert player.fridge.rename(f" {save_id.upper()} ", "Found") == save_id
    for typed in ("../outside", "", ".", "..", f"{save_id}/backups", f"../saves/{save_id}", "\0"):
        with pytest.raises(RefusedError, match="no save with the id"):
            player.fridge.discard(typed)
        assert player.fridge.photo(typed) is None


def test_renaming_the_save_in_play_lasts_and_keeps_its_turn(player, disk):
    older, newer = player.make(), player.make()
    player.play(older)
    player.fridge.rename(older, "  Blade   Runners ")
    assert [(p.id, p.name) for p in player.glance()] == [(newer, NAME), (older, "Blade Runners")]
    player.save(2)
    assert Player(disk.after_power_cut()).play(older) == game_on(2, "Blade Runners")


def test_the_save_in_play_cannot_be_thrown_away_until_it_is_left(player, disk):
    save_id = player.start()
    with pytest.raises(RefusedError, match="being played"):
        player.fridge.discard(save_id)
    player.fridge.leave()
    player.fridge.discard(save_id)
    assert disk.entries(SAVES) == {}


def test_the_one_before_is_the_newest_backup_that_reads_under_the_current_name(player, disk):
    torn = player.make(days=4)
    player.fridge.rename(torn, "Renamed")
    disk.put(SAVES / torn / "save.json", b"garbage")
    disk.put(SAVES / torn / "backups/1/lawns/home.lawn", b"garbage")
    before = disk.files(SAVES / torn)
    restored = player.fridge.restore(torn)
    assert restored.game == game_on(2, "Renamed")
    assert list(player.statuses().items()) == [(restored.save_id, "ok"), (torn, "damaged")]
    assert player.fridge.photo(restored.save_id) == pixels_on(2)
    assert disk.files(SAVES / restored.save_id / "album") == disk.files(SAVES / torn / "album")
    assert disk.files(SAVES / torn) == before


def test_a_torn_save_with_no_backup_says_so(player, disk):
    torn = player.make()
    disk.put(SAVES / torn / "save.json", b"")
    with pytest.raises(RefusedError, match="no backup"):
        player.fridge.restore(torn)


def test_continue_stops_at_a_torn_newest_save_even_if_its_card_is_gone_too(player, disk):
    player.make()
    torn = player.make("Torn", days=2)
    for name in ("save.json", "card.json"):
        disk.put(SAVES / torn / name, b"\0\0")
    with pytest.raises(RefusedError, match="damaged") as refusal:
        player.fridge.load_newest()
    assert (refusal.value.save_id, player.glance()[0].name) == (torn, "Torn")


@pytest.mark.parametrize(("file", "key"), [("save.json", "version"), ("card.json", "save_version")])
def test_a_newer_save_is_never_written(player, disk, file, key):
    save_id = player.start(days=2)
    edit(disk, SAVES / save_id / file, key, 99)
    before = disk.files(SAVES)
    with pytest.raises(RefusedError, match="newer version"):
        player.save(3)
    player.fridge.leave()
    fridge = player.fridge
    for attempt in (fridge.load, fridge.restore, fridge.discard, lambda i: fridge.rename(i, "x")):
        with pytest.raises(RefusedError, match="newer version"):
            attempt(save_id)
    assert [(p.name, p.status) for p in player.checked()] == [(NAME, "newer")]
    assert disk.files(SAVES) == before


def test_a_lost_card_is_rebuilt_and_its_save_keeps_its_turn(player, disk):
    ids = [player.make() for _ in range(3)]
    before = player.glance()
    disk.remove(SAVES / ids[1] / "card.json")
    assert [p.id for p in player.glance()] == [p.id for p in player.checked()] == ids[::-1]
    assert player.glance() == before


def test_a_careful_hand_edit_loads_and_reaches_the_fridge(player, disk):
    save_id = player.make()
    edit(disk, SAVES / save_id / "save.json", "purse.money", 5000.0)
    edit(disk, SAVES / save_id / "save.json", "note", "ha")
    assert player.checked()[0].money == player.glance()[0].money == 5000
    assert player.play(save_id).purse.money == 5000


def test_a_check_ends_with_the_fridge_as_it_is_by_then(player):
    ids = [player.make() for _ in range(SAVES_A_SLICE + 2)]
    inspection = Inspection(player.shelf)
    assert inspection.advance() is None
    player.fridge.rename(ids[0], "Renamed")
    player.fridge.discard(ids[1])
    player.fridge.discard(ids[-1])
    player.make()
    assert inspection.advance() == player.checked()


def test_a_profile_has_saves_of_its_own(player, disk):
    save_id = Player(disk, profile="mia").make()
    assert list(disk.entries(DATA / "saves-mia")) == [save_id]
    assert player.glance() == ()


@pytest.mark.parametrize("profile", ["", "../x", "a/b", "two words", "x" * 41])
def test_a_profile_is_a_plain_word(disk, profile):
    with pytest.raises(DataFolderError, match="profile's name"):
        Player(disk, profile=profile)


def test_the_largest_lawn_comes_back_with_its_clumps():
    planes = np.random.default_rng(1).integers(0, 256, (3, MAX_SIDE_CELLS**2), np.uint8)
    lawn = LawnMemory(0, 0, MAX_SIDE_CELLS, MAX_SIDE_CELLS, *map(bytes, planes))
    assert lawn_file.decode(lawn_file.encode(lawn)) == lawn
