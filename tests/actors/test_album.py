"""The album through the SaveKeeper and the console."""

import errno

import pytest

from actors.console.player import CannotError
from actors.runtime.port import new_ticket
from messages.album import AlbumListed, FetchAlbumPhoto, ListAlbum
from tests.albums import AT_THE_PARTY, fill, folder_of
from tests.persistence.memory_disk import failure


async def test_the_console_reads_the_captions_newest_first(household, louis):
    await louis.use("portrait")
    await louis.use("bed")
    await louis.until("DayStarted")
    album = (await louis.use("album"))["album"]
    assert (album["count"], album["pages"], household.world.clock.paused) == (3, 1, True)
    assert [one["reason"] for one in album["captions"]] == ["bed", "portrait", "intro"]
    assert album["captions"][-1] == {
        "number": 1,
        "page": 1,
        "day": 1,
        "weekday": "Saturday",
        "minute": 420,
        "place": "home",
        "reason": "intro",
        "photo": False,
        "caption": "Day 1, Saturday. Moving in. 7:00, grandma's house.",
    }


async def test_any_page_of_a_thick_album_is_in_reach(household, louis):
    fill(household.disk, folder_of(household), 1000)
    newest = (await louis.album())["album"]
    assert (newest["count"], newest["pages"], len(newest["captions"])) == (1000, 250, 32)
    page = (await louis.album("17"))["album"]
    assert [one["number"] for one in page["captions"]] == [68, 67, 66, 65]
    for word, cause in [("251", "its last is 250"), ("0", "from 1"), ("../1", "whole number")]:
        with pytest.raises(CannotError, match=cause):
            await louis.album(word)


async def test_a_save_goes_ahead_of_photos_that_were_asked_for_first(household, louis):
    fill(household.disk, folder_of(household), 40)
    await louis.goto("portrait")
    done = []
    household.disk.fault = lambda operation, path: done.append((operation, path.parent.name))
    port = household.engine.open_port("Window", AlbumListed)
    for number in range(1, 41):
        port.send(FetchAlbumPhoto(new_ticket(), number))
    await louis.use("portrait")
    assert (await louis.player.ask(ListAlbum, AlbumListed)).polaroids == 41
    first_write = [operation for operation, _ in done].index("write")
    assert done[:first_write].count(("read", "album")) < 20
    assert done.count(("read", "album")) == 40


async def test_an_album_that_cannot_be_read_says_why_and_opens_once_it_can(household, louis):
    def denied(operation, path):
        if path.name == "album":
            raise failure(errno.EIO)

    household.disk.fault = denied
    with pytest.raises(CannotError, match="could not be done"):
        await louis.album()
    household.disk.fault = lambda operation, path: None
    assert (await louis.album())["album"]["count"] == 1
    await louis.leave()
    with pytest.raises(CannotError, match="no game"):
        await louis.player.ask(ListAlbum, AlbumListed)


async def test_the_party_is_one_polaroid_however_often_it_is_held(household):
    (louis,) = await household.start("Louis", **AT_THE_PARTY)
    for _ in range(2):
        await louis.use("grandma")
        assert household.world.clock.paused
    captions = (await louis.album())["album"]["captions"]
    assert [one["reason"] for one in captions] == ["birthday", "intro"]
