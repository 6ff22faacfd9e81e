"""The SaveKeeper alone, with the test standing in for the core and the window."""

import errno
import threading

import pytest
import trio
import trio.testing
from msgspec.structs import astuple

from actors.runtime.port import Letter, Port, new_ticket
from actors.savekeeper import GATHER_PATIENCE_S, SaveKeeper
from messages.errands import (
    ChangeSetting,
    Declined,
    DiscardSave,
    Done,
    FetchPhoto,
    ListSaves,
    LoadNewest,
    LoadSave,
    NewGame,
    PhotoFetched,
    Quit,
    RenameSave,
    RestoreSave,
    SavesListed,
    SettingsShown,
)
from messages.saves import (
    GameLoaded,
    LeaveGame,
    Part,
    PartHandedIn,
    PhotoTaken,
    Saved,
    SaveFailed,
    SaveGame,
)
from messages.settings import Settings
from persistence.listing import SAVES_A_SLICE
from persistence.refusals import RefusedError
from rules.saving import SavePoint
from tests.persistence.memory_disk import MemoryDisk, failure
from tests.persistence.player import DATA, NAME, SAVES, Player, game_on, pixels_on


def parts_on(day):
    game = game_on(day)
    return [PartHandedIn(part) for part in astuple(game) if isinstance(part, Part)]


class Desk:
    def __init__(self, disk, photos=False, seed=7):
        sent, self._sent = trio.open_memory_channel(100)
        self._port = Port(sent.send_nowait)
        self._keeper = SaveKeeper(
            self._port, DATA, profile=None, seed=seed, photos=photos, disk=disk
        )
        self.stopped = trio.Event()

    async def open(self, nursery):
        nursery.start_soon(self.run)
        await self.next(SettingsShown)
        return self

    async def run(self):
        await self._keeper.run()
        self.stopped.set()

    def post(self, *messages, step=1):
        for message in messages:
            self._port.deliver(Letter(message, step, 1, 420.0, None))

    async def next(self, kind):
        message = await self._sent.receive()
        assert isinstance(message, kind), message
        return message

    async def offer(self, request):
        self.post(request)
        loaded = await self.next(GameLoaded)
        assert await self.next(Done) == Done(request.ticket, loaded.save_id)
        return loaded

    async def start(self):
        loaded = await self.offer(NewGame(new_ticket(), NAME, ("Louis",)))
        self.post(loaded)
        return loaded.save_id

    def save_point(self, day, step=1):
        self.post(SaveGame(SavePoint.INTRO, 0), *parts_on(day), step=step)

    async def days(self):
        self.post(ListSaves(new_ticket(), checked=True))
        return {polaroid.id: polaroid.day for polaroid in (await self.next(SavesListed)).polaroids}


@pytest.fixture
def disk():
    return MemoryDisk()


@pytest.fixture
async def desk(disk, nursery):
    return await Desk(disk).open(nursery)


@pytest.fixture
async def camera_desk(disk, nursery):
    return await Desk(disk, photos=True).open(nursery)


async def test_a_new_game_is_on_disk_only_from_its_first_save_point(desk, disk):
    save_id = await desk.start()
    assert await desk.days() == disk.entries(SAVES) == {}
    desk.save_point(3, step=40)
    assert await desk.next(Saved) == Saved(save_id, 40, SavePoint.INTRO, "home", 3, 420, 0, 30)
    assert Player(disk.after_power_cut()).play(save_id) == game_on(3)


async def test_without_a_seed_each_new_game_gets_its_own(disk, nursery):
    desk = await Desk(disk, seed=None).open(nursery)
    first, second = [await desk.offer(NewGame(n, NAME, ("Louis",))) for n in range(2)]
    assert first.new
    assert first.game.seed != second.game.seed


async def test_a_full_disk_fails_the_save_and_the_next_works_once_there_is_room(desk, disk):
    def full(operation, path):
        if operation == "write" and path.suffix == ".lawn":
            raise failure(errno.ENOSPC)

    save_id = await desk.start()
    desk.save_point(1)
    await desk.next(Saved)
    before, disk.fault = disk.files(SAVES), full
    desk.save_point(2)
    assert "disk is full" in (await desk.next(SaveFailed)).error
    assert disk.files(SAVES) == before
    disk.fault = lambda operation, path: None
    desk.save_point(3)
    await desk.next(Saved)
    assert await desk.days() == {save_id: 3}


async def test_two_save_points_in_one_step_share_its_photo(camera_desk, disk):
    save_id = await camera_desk.start()
    point = SaveGame(SavePoint.INTRO, 0)
    interleaved = [part for pair in zip(parts_on(1), parts_on(2), strict=True) for part in pair]
    camera_desk.post(point, point, *interleaved, PhotoTaken(1, pixels_on(9)))
    assert [(await camera_desk.next(Saved)).money for _ in range(2)] == [10, 20]
    assert len(disk.entries(SAVES / save_id / "album")) == 2


async def test_quitting_waits_for_the_photo_and_the_save_and_frees_the_slot(camera_desk, disk):
    save_id = await camera_desk.start()
    camera_desk.save_point(1, step=5)
    camera_desk.post(Quit(), PhotoTaken(4, pixels_on(4)))
    await trio.testing.wait_all_tasks_blocked()
    camera_desk.post(PhotoTaken(5, pixels_on(5)))
    await camera_desk.next(Saved)
    await camera_desk.stopped.wait()
    assert Player(disk).fridge.photo(save_id) == pixels_on(5)
    assert Player(disk).play(save_id) == game_on(1)


async def test_a_photo_that_fails_or_never_comes_fails_no_save(camera_desk, disk, mock_clock):
    save_id = await camera_desk.start()
    camera_desk.save_point(1, step=1)
    camera_desk.post(PhotoTaken(1, None))
    camera_desk.save_point(2, step=2)
    await camera_desk.next(Saved)
    mock_clock.jump(GATHER_PATIENCE_S)
    assert (await camera_desk.next(Saved)).day == 2
    camera_desk.post(FetchPhoto(8, save_id))
    assert await camera_desk.next(PhotoFetched) == PhotoFetched(8, save_id, None)


async def test_a_save_point_with_a_part_missing_or_no_game_is_still_answered(desk, mock_clock):
    desk.save_point(1)
    assert "no game" in (await desk.next(SaveFailed)).error
    await desk.start()
    desk.post(SaveGame(SavePoint.BED, 0), *parts_on(1)[1:])
    await trio.testing.wait_all_tasks_blocked()
    mock_clock.jump(GATHER_PATIENCE_S)
    assert "never handed in" in (await desk.next(SaveFailed)).error


async def test_a_late_save_point_goes_to_the_game_that_made_it(desk, disk):
    other = Player(disk).make(days=5)
    first = await desk.start()
    loaded = await desk.offer(LoadSave(1, other))
    desk.save_point(2)
    assert (await desk.next(Saved)).save_id == first
    with pytest.raises(RefusedError, match="another copy"):
        Player(disk).play(first)
    desk.post(loaded)
    desk.save_point(6)
    await desk.next(Saved)
    assert await desk.days() == {other: 6, first: 2}
    assert Player(disk).play(first) == game_on(2)


async def test_loading_the_save_in_play_keeps_its_lock_until_the_game_is_left(desk, disk):
    save_id = await desk.start()
    desk.save_point(1)
    await desk.next(Saved)
    desk.post(await desk.offer(LoadNewest(1)))
    await desk.days()
    with pytest.raises(RefusedError, match="another copy"):
        Player(disk).play(save_id)
    desk.post(LeaveGame())
    await desk.days()
    assert Player(disk).play(save_id) == game_on(1)


async def test_a_declined_load_leaves_the_game_in_play_unharmed(desk, disk):
    torn = Player(disk).make()
    disk.put(SAVES / torn / "save.json", b"garbage")
    save_id = await desk.start()
    desk.post(LoadNewest(1))
    assert (await desk.next(Declined)).save_id == torn
    desk.save_point(2)
    assert (await desk.next(Saved)).save_id == save_id
    assert Player(disk).fridge.discard(torn) == torn


async def test_a_changed_setting_is_shown_before_it_is_done(desk):
    desk.post(ChangeSetting(1, "field_of_view", "90"), ChangeSetting(2, "field_of_view", "9"))
    assert (await desk.next(SettingsShown)).settings == Settings(field_of_view=90)
    assert await desk.next(Done) == Done(1)
    assert "50 to 110" in (await desk.next(Declined)).reason


async def test_every_request_gets_one_answer_from_a_dead_disk(desk, disk):
    def dead(operation, path):
        raise failure(errno.EIO)

    await desk.days()
    disk.fault = dead
    requests = [
        NewGame(1, NAME, ("Louis",)),
        LoadSave(2, "x"),
        LoadNewest(3),
        RestoreSave(4, "x"),
        RenameSave(5, "x", "y"),
        DiscardSave(6, "x"),
        ListSaves(7, checked=False),
        ListSaves(8, checked=True),
        ChangeSetting(9, "invert_y", "on"),
    ]
    desk.post(*requests, FetchPhoto(10, "x"))
    assert [(await desk.next(Declined)).ticket for _ in requests] == list(range(1, 10))
    assert (await desk.next(PhotoFetched)).pixels is None


async def test_checking_a_full_fridge_holds_nothing_up(desk, disk):
    player = Player(disk)
    ids = [player.make() for _ in range(SAVES_A_SLICE + 1)]
    desk.post(ListSaves(1, checked=True), FetchPhoto(2, ids[0]))
    assert (await desk.next(PhotoFetched)).pixels == pixels_on(1)
    assert [p.id for p in (await desk.next(SavesListed)).polaroids] == ids[::-1]
    desk.post(ListSaves(3, checked=True), Quit())
    assert (await desk.next(Declined)).ticket == 3


async def test_cancelling_never_abandons_a_save_under_way(disk):
    begun, go_on = threading.Event(), threading.Event()

    def slow(operation, path):
        if operation == "write":
            begun.set()
            go_on.wait()

    async with trio.open_nursery() as nursery:
        desk = await Desk(disk).open(nursery)
        save_id = await desk.start()
        disk.fault = slow
        desk.save_point(1)
        await trio.to_thread.run_sync(begun.wait)
        nursery.cancel_scope.cancel()
        go_on.set()
    assert Player(disk).play(save_id) == game_on(1)
