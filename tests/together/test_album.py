"""A guest looks through the host's album."""

import random
from functools import partial

import numpy as np
import pytest
import trio

from actors.console.player import CannotError
from messages.album import (
    AlbumListed,
    AlbumPhotoFetched,
    FetchAlbumPhoto,
    ListAlbum,
    ListStory,
    StoryListed,
)
from messages.together import SentToTitle
from net.album import PIECE_EVERY_S
from net.protocol import PHOTO_PIECE_BYTES, PhotoPiece
from persistence.format import photo
from rules.album.captions import Caption
from tests.albums import AT_THE_PARTY, fill, folder_of, name_of, pixels_of
from tests.together.test_bad_peers import Peer, all_is_well
from tests.together.town import together


async def game_with_album(town, count, *guests, **delays):
    players = await town.game("Louis", *guests, **delays)
    household = players[0].household
    fill(household.disk, folder_of(household), count)
    return players


def make_heavy(household, number):
    """Noise, which takes many pieces."""
    noise = random.Random(1).randbytes(len(pixels_of(1)))
    household.disk.put(folder_of(household) / name_of(number), photo.encode(noise))


async def fetch(hands, number):
    request = partial(FetchAlbumPhoto, number=number)
    return (await hands.player.ask(request, AlbumPhotoFetched)).pixels


async def test_a_guest_sees_the_hosts_captions_and_photos(town, autojump_clock):
    louis, mia = await game_with_album(town, 100, "Mia", delay_s=0.08)
    louis.household.disk.put(folder_of(louis.household) / name_of(6), b"torn")
    assert await mia.use("album") == await louis.use("album")
    assert await mia.album("3") == await louis.album("3")
    got, truth = (np.frombuffer(p, np.uint8) for p in (await fetch(mia, 5), pixels_of(5)))
    assert np.abs(got.astype(int) - truth).max() <= 3
    assert await fetch(mia, 6) is await fetch(mia, 101) is None
    assert not louis.player.world.clock.paused


async def test_photos_are_paced_and_hold_up_nobody(town, autojump_clock):
    louis, mia, theo = await game_with_album(town, 1, "Mia", "Theo")
    make_heavy(louis.household, 1)
    await theo.goto("portrait")
    down, took_s = mia.line.end.inward, {}
    began, before = trio.current_time(), down.sent_bytes

    async def leaf():
        for _ in range(8):
            assert await fetch(mia, 1)
        took_s["photos"] = trio.current_time() - began

    async def greet():
        await trio.sleep(0.5)
        await theo.use("portrait")
        await theo.player.until_saved()
        await trio.sleep(0.2)
        assert mia.player.world.last_save.reason == "portrait"
        took_s["save"] = trio.current_time() - began

    await together((leaf,), (greet,))
    assert took_s["save"] < 1 < took_s["photos"]
    bytes_per_s = (down.sent_bytes - before) / took_s["photos"]
    assert 0.5 < bytes_per_s / (PHOTO_PIECE_BYTES / PIECE_EVERY_S) < 1.05


async def test_a_guest_whose_line_breaks_in_mid_photo_is_answered(town, autojump_clock):
    louis, mia = await game_with_album(town, 1, "Mia")
    make_heavy(louis.household, 1)

    async def cut():
        await trio.sleep(0.1)
        await mia.line.cut()

    async def look():
        with pytest.raises(CannotError, match="host has gone"):
            await fetch(mia, 1)

    await together((cut,), (look,))
    await mia.household.next(SentToTitle)
    await mia.join(town.invite)
    assert await fetch(mia, 1)


@pytest.mark.parametrize(
    ("said", "token"),
    [
        ([FetchAlbumPhoto(1, 1)] * 20, None),
        ([FetchAlbumPhoto(1, "../save.json")], None),
        ([ListAlbum(1, -1)], None),
        ([ListAlbum(1)], b""),
    ],
    ids=["a flood", "a path", "no such page", "still knocking"],
)
async def test_a_peer_who_asks_amiss_is_dropped(town, autojump_clock, said, token):
    players, peer = await game_with_album(town, 1, "Mia"), Peer(town)
    await peer.come_in(**({} if token is None else {"token": token}))
    assert not peer.dropped
    await peer.say(*said)
    await trio.sleep(2)
    assert peer.dropped
    await all_is_well(*players)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (ListStory, [PhotoPiece(b"", True)]),
        (ListAlbum, [AlbumListed(0, 1, 1, 1, (((1, 1, 420, "mars", "job"),),))]),
        (ListAlbum, [AlbumListed(0, 5, 1, 1, ((Caption(1, 1, 420, "home", "bed"),) * 5,))]),
        (partial(FetchAlbumPhoto, number=1), [PhotoPiece(bytes(PHOTO_PIECE_BYTES), False)] * 40),
    ],
    ids=["not what was asked", "no such place", "too full a page", "an endless photo"],
)
async def test_a_guest_leaves_a_host_whose_album_is_nonsense(town, autojump_clock, request_, said):
    louis, mia = await town.game("Louis", "Mia", delay_s=0.1)
    (guest,) = louis.household.network._hosting._guests.values()
    for each in said:
        guest.link.send(each)
    with pytest.raises(CannotError, match="host has gone"):
        await mia.player.ask(request_, StoryListed)
    assert "makes no sense" in (await mia.household.next(SentToTitle)).reason


async def test_everyone_is_told_the_same_story_up_to_the_party(town, autojump_clock):
    louis, mia = town.machine(), town.machine(delay_s=0.05)
    await louis.household.start("Louis", **AT_THE_PARTY)
    fill(louis.household.disk, folder_of(louis.household), 40)
    await mia.join((await louis.open())["invite"], "Mia")
    await mia.use("grandma")
    theirs, hosts = [(await one.player.ask(ListStory, StoryListed)).story for one in (mia, louis)]
    assert theirs == hosts
    assert (len(hosts), hosts[-1].occasion) == (8, "birthday")
    assert not louis.player.world.clock.paused
