"""Damaged files are a torn polaroid: never a crash, never a fresh game, and never changed."""

import io
import json
import tracemalloc
import zlib
from functools import cache

import cbor2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict
from PIL import Image

from persistence.format import document, lawn
from persistence.format.document import DamagedError
from persistence.refusals import RefusedError
from tests.persistence.memory_disk import MemoryDisk
from tests.persistence.player import SAVES, Player, edited, game_on, pixels_on, png_on

SEEDED = settings(max_examples=120, derandomize=True, database=None, deadline=None)
LAWN = "lawns/home.lawn"
GRASS = asdict(game_on(2).lawns.lawns["home"])

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=40)
    | st.sampled_from([10**400, -(10**400), "\ud800", "home", "door", "9999-12-31T23:59:59Z"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@cache
def pristine():
    disk = MemoryDisk()
    save_id = Player(disk).make(days=2)
    return disk, save_id, disk.files(SAVES / save_id)


def original(name):
    return pristine()[2][name]


def paths_in(name):
    for key, value in json.loads(original(name)).items():
        yield key
        if isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in value)


def with_file(name, data):
    disk, save_id = pristine()[0].after_kill(), pristine()[1]
    if data is None:
        disk.remove(SAVES / save_id / name)
    else:
        disk.put(SAVES / save_id / name, data)
    return disk, save_id, Player(disk)


def verdict(name, data):
    """The status, once the save has been held to all that the status promises."""
    disk, save_id, player = with_file(name, data)
    before = disk.files(SAVES / save_id)
    document.render(player.glance())
    [polaroid] = player.checked()
    if polaroid.status == "ok":
        game = player.play(save_id)
        assert (game.clock.day, game.purse.money) == (polaroid.day, polaroid.money)
        player.fridge.save(game, None)
        assert player.play(save_id) == game
        return "ok"
    for attempt in (player.fridge.load_newest, lambda: player.fridge.rename(save_id, "x")):
        with pytest.raises(RefusedError) as refusal:
            attempt()
        assert len(str(refusal.value).encode()) < 1000
    if polaroid.status == "damaged":
        assert player.fridge.restore(save_id).game == game_on(1)
    assert disk.files(SAVES / save_id) == before
    return polaroid.status


@SEEDED
@given(st.sampled_from(["save.json", LAWN]), st.floats(0, 0.99))
def test_a_truncated_file_is_torn(name, share):
    assert verdict(name, original(name)[: int(len(original(name)) * share)]) == "damaged"


@SEEDED
@given(st.sampled_from(["save.json", LAWN]), st.binary() | values.map(json.dumps).map(str.encode))
def test_garbage_is_torn(name, garbage):
    assert verdict(name, garbage) == "damaged"


@settings(SEEDED, max_examples=400)
@given(st.sampled_from(list(paths_in("save.json"))), values)
def test_any_value_anywhere_in_a_save_is_playable_or_refused(path, value):
    allowed = ["ok", "damaged", "newer"] if path == "version" else ["ok", "damaged"]
    assert verdict("save.json", edited(original("save.json"), path, value)) in allowed


@SEEDED
@given(st.sampled_from(list(paths_in("card.json"))), values)
def test_no_value_in_a_card_tears_its_save(path, value):
    allowed = ["ok", "newer"] if path == "save_version" else ["ok"]
    assert verdict("card.json", edited(original("card.json"), path, value)) in allowed


@SEEDED
@given(st.sampled_from(["card.json", "polaroid.png"]), st.floats(0, 0.99), st.binary(max_size=9))
def test_a_broken_card_or_photo_tears_nothing(name, share, garbage):
    data = original(name)[: int(len(original(name)) * share)] + garbage
    _, save_id, player = with_file(name, data)
    assert player.fridge.photo(save_id) in (None, pixels_on(2))
    assert verdict(name, data) == "ok"


@SEEDED
@given(st.binary(max_size=60) | st.binary(max_size=9).map(lambda b: b"\xa1\x61a" + b))
def test_garbage_that_inflates_is_no_lawn(garbage):
    with pytest.raises(DamagedError):
        lawn.decode(zlib.compress(garbage))


def test_a_flipped_bit_never_changes_a_lawn_unnoticed():
    good = original(LAWN)
    for bit in range(len(good) * 8):
        flipped = (int.from_bytes(good) ^ 1 << bit).to_bytes(len(good))
        try:
            assert lawn.decode(flipped) == lawn.decode(good)
        except DamagedError:
            continue


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("clock.minute", float("nan")),
        ("clock.minute", 1560),
        ("clock.played_s", float("inf")),
        ("clock.day", 0),
        ("clock.day", "4"),
        ("clock", {}),
        ("purse", {"mony": 5}),
        ("purse.money", True),
        ("work.bookings", [{"client": "home", "minute": 500}]),
        ("work.bookings", [{"client": "higgins", "minute": 500}] * 2),
        ("shed.tools_along", ["flamethrower"]),
        ("shed.tools_along", ["trimmer", "trimmer"]),
        ("lawns.lawns", ["../../save.json"]),
        ("lawns.lawns", ["parkers"]),
        ("purse.owned", ["fuel"]),
        ("purse.owned", ["van", "van"]),
        ("purse.company", "\n"),
        ("work.served", {"store": 1}),
        ("work.enquiries", [{"client": "higgins", "day": 1}]),
        ("shed.wear", {"petrol_mower": {"fuel": 2}}),
        ("hazards.loose", [["home", "anvil", 0, 1, 1, "lying"]]),
        ("hazards.panes", [["store", 1, 1]]),
        ("household.hung", ["higgins"]),
        ("portrait.noticed", [{"topic": "weather", "about": "", "day": 1}]),
        ("phone.voicemail", [{"caller": "home", "day": 1, "minute": 1, "line": ""}]),
        ("difficulty.wear", "easy"),
        ("session.place", "moon"),
        ("session.spot", "door"),
        ("session.siblings", []),
        ("session.siblings", [" "]),
        ("portrait.last_line", "\ud800"),
        ("point", "x" * 9999),
        ("name", "\n"),
        ("seed", -1),
        ("version", "1"),
        ("version", 0),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_nonsense_in_a_save_is_torn(path, value):
    assert verdict("save.json", edited(original("save.json"), path, value)) == "damaged"


def deflated_zeros(gigabytes):
    deflater = zlib.compressobj(9)
    first = deflater.compress(bytes(2**20)) + deflater.flush(zlib.Z_FULL_FLUSH)
    again = deflater.compress(bytes(2**20)) + deflater.flush(zlib.Z_FULL_FLUSH)
    return first + again * int(1024 * gigabytes)


def lawn_with(**changes):
    return zlib.compress(cbor2.dumps({**GRASS, **changes}))


MONSTERS = {
    "missing save": ("save.json", None),
    "missing lawn": (LAWN, None),
    "deep arrays": ("save.json", b"[" * 100_000),
    "deep objects": ("save.json", b'{"a":' * 40_000),
    "endless number": ("save.json", b'{"version": ' + b"9" * 100_000 + b"}"),
    "a host of objects": ("save.json", b"[" + b"{}," * 80_000 + b"0]"),
    "too long": ("save.json", original("save.json") + b" " * document.MOST_BYTES),
    "gigabytes of grass": (LAWN, deflated_zeros(1.9)),
    "deep lawn": (LAWN, zlib.compress(b"\xa1\x61a" + b"\x81" * 100_000)),
    "promised exabytes": (LAWN, zlib.compress(b"\xa1\x61a\x5b\x7f" + b"\xff" * 7)),
    "promised items": (LAWN, zlib.compress(b"\xa1\x61a\x9b\x00\x00\x00\x0f" + b"\xff" * 4)),
    "a host of arrays": (
        LAWN,
        zlib.compress(b"\xa1\x61a\x9a\x00\x1f\x00\x00" + b"\x80" * 0x1F0000),
    ),
    "tagged lawn": (LAWN, zlib.compress(cbor2.dumps(cbor2.CBORTag(55799, GRASS)))),
    "tagged rows": (LAWN, lawn_with(rows=cbor2.CBORTag(2, b"\2"))),
    "lawn and more": (LAWN, zlib.compress(cbor2.dumps(GRASS) + b"\0")),
    "too few cells": (LAWN, lawn_with(rows=3)),
    "grass as text": (LAWN, lawn_with(heights=[1, 2, 3, 4])),
}


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_monstrous_file_is_torn_in_bounded_memory(monster):
    _, save_id, player = with_file(*MONSTERS[monster])
    tracemalloc.start()
    statuses = player.statuses()
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert statuses == {save_id: "damaged"}
    assert peak_bytes < 16 * 2**20
    assert verdict(*MONSTERS[monster]) == "damaged"


def test_a_photo_of_another_size_is_never_unpacked():
    huge = io.BytesIO()
    Image.new("1", (4000, 4000)).save(huge, "PNG")
    for png, pixels in ((huge.getvalue(), None), (png_on(9), pixels_on(9))):
        _, save_id, player = with_file("polaroid.png", png)
        assert player.fridge.photo(save_id) == pixels
