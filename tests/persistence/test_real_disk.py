"""What only a real disk and real processes can show."""

import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from persistence.data_folder import DataFolderError
from persistence.disk import RealDisk
from persistence.refusals import RefusedError
from tests.persistence import doomed_save
from tests.persistence.doomed_save import ID, save, shelf_in
from tests.persistence.player import Player, game_on, pixels_on
from tests.persistence.wholeness import day_recovered, day_shown

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "Données de Zoë" / "my games"


@pytest.fixture
def player(data_dir):
    player = Player(RealDisk(), data_dir)
    yield player
    player.fridge.close()


def killed(data_dir, nth, *day):
    command = [sys.executable, "-m", doomed_save.__name__, data_dir, str(nth), *map(str, day)]
    ended = subprocess.run(command, cwd=PROJECT, capture_output=True, check=False)
    assert not ended.stderr
    return ended.returncode != 0


@pytest.mark.parametrize(("nth", "day"), [(4, 4), (19, 4), (20, 5), (24, 5), (27, 5), (31, 5)])
def test_a_process_killed_while_saving_and_again_while_recovering(player, data_dir, nth, day):
    shelf = shelf_in(data_dir, RealDisk())
    for earlier in range(1, 5):
        save(shelf, earlier)
    assert killed(data_dir, nth, 5)
    assert day_shown(shelf, ID) == day
    assert killed(data_dir, 2)
    shelf.recover_all()
    assert day_recovered(shelf, ID) == day


@pytest.mark.parametrize("name", ["CON", "a/b", "../x", "Żółć", "Газон", "{0} %s", "🌱"])
def test_any_name_saves_in_a_folder_with_spaces_and_accents(player, data_dir, name):
    save_id = player.make(name)
    assert [(p.name, p.status) for p in player.checked()] == [(name, "ok")]
    assert player.play(save_id) == game_on(1, name)
    assert name in (data_dir / "saves" / save_id / "save.json").read_text("utf-8")
    assert sorted(path.name for path in data_dir.iterdir()) == ["locks", "saves"]


def test_a_copy_with_its_file_times_reversed_continues_the_same_save(player, data_dir, tmp_path):
    ids = [player.make() for _ in range(3)]
    copy = shutil.copytree(data_dir / "saves", tmp_path / "elsewhere" / "saves")
    for age, save_id in enumerate(ids):
        for path in (copy / save_id, *(copy / save_id).rglob("*")):
            os.utime(path, (1e9 - age * 1e6,) * 2)
    elsewhere = Player(RealDisk(), copy.parent)
    assert elsewhere.fridge.load_newest().save_id == ids[-1]
    assert elsewhere.fridge.photo(ids[-1]) == pixels_on(1)
    elsewhere.fridge.close()


def test_the_real_lock_keeps_a_second_copy_out_until_the_first_leaves(player, data_dir):
    save_id, second = player.start(), Player(RealDisk(), data_dir)
    with pytest.raises(RefusedError, match="another copy"):
        second.fridge.discard(save_id)
    player.fridge.leave()
    assert second.fridge.discard(save_id) == save_id


def test_a_huge_file_is_torn_without_being_read(player, data_dir):
    save_id = player.make()
    os.truncate(data_dir / "saves" / save_id / "save.json", 2**28)
    tracemalloc.start()
    statuses = player.statuses()
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert statuses == {save_id: "damaged"}
    assert peak_bytes < 2**20


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")
def test_pipes_and_looping_links_neither_hang_nor_hide_a_save(player, data_dir):
    good, piped = player.make(), player.make()
    (data_dir / "saves" / piped / "save.json").unlink()
    os.mkfifo(data_dir / "saves" / piped / "save.json")
    (data_dir / "saves" / "loop").symlink_to("loop")
    assert player.statuses() == {good: "ok", piped: "damaged"}


def test_a_data_folder_that_cannot_be_made_is_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DataFolderError, match=r"cannot be written: a file is in the way"):
        Player(RealDisk(), tmp_path / "file")
