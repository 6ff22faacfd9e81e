import contextlib
import math
import random
import tracemalloc

import cbor2
import msgspec
import pytest

from messages.siblings import Move, Use
from net.frames import FRAME_BYTES, GREETING, Deframer, FrameError, Framer, OtherVersionError
from net.protocol import MOST_GUEST_BYTES, MOST_HOST_BYTES, GuestSays, Hello, HostSays, Photo, Ping
from rules.ground.geometry import Pose

HELLO = Hello(bytes(32), b"token", "Żółć")
MOVE = Move(1, Pose(1.5, -2, 90), 0, True, 3)
SAID = [HELLO, Ping(1.5), MOVE, Use(1, "bed")]


def plain(message, **changes):
    return msgspec.to_builtins(message, builtin_types=(bytes,)) | changes


def stream_of(messages):
    return GREETING + b"".join(map(Framer().frames, messages))


def read(data, schema=GuestSays, most_bytes=MOST_GUEST_BYTES, piece=10**9):
    deframer, messages = Deframer(schema, most_bytes), []
    for start in range(0, len(data), piece):
        deframer.feed(data[start : start + piece])
        messages += iter(deframer.next, None)
    return messages


@pytest.mark.parametrize("piece", [1, 3, 1000])
def test_messages_come_out_as_they_went_in_however_the_bytes_are_split(piece):
    assert read(stream_of(SAID), piece=piece) == SAID


def test_a_large_message_takes_several_frames():
    photo = Photo(1, random.Random(1).randbytes(3 * FRAME_BYTES))
    assert read(stream_of([photo]), HostSays, MOST_HOST_BYTES) == [photo]


def test_another_version_is_told_from_another_program():
    with pytest.raises(OtherVersionError):
        read(GREETING[:-4] + b"else")
    with pytest.raises(FrameError) as raised:
        read(b"GET")
    assert not isinstance(raised.value, OtherVersionError)


@pytest.mark.parametrize(
    "cbor",
    [
        *(cbor2.dumps(plain(MOVE, pose=[x, 0, 0])) for x in (math.nan, math.inf, 1e300)),
        cbor2.dumps(plain(MOVE, pitch=math.nan)),
        cbor2.dumps(plain(MOVE, sibling=4)),
        cbor2.dumps(plain(Ping(0), sent_at=math.nan)),
        cbor2.dumps(plain(HELLO, name="a\nb")),
        cbor2.dumps({"type": "DayStarted", "day": 9, "minute": 420}),
        cbor2.dumps({"type": "Start", "sibling": 0}),
        cbor2.dumps(plain(MOVE, extra=cbor2.CBORTag(35, "(a+)+"))),
        cbor2.dumps(plain(MOVE)) + b"\0",
        b"\x81" * 900 + b"\0",
        b"\x9b" + (2**40).to_bytes(8),
        b"\x5b" + (2**40).to_bytes(8),
        b"",
    ],
    ids=lambda cbor: cbor[-12:].hex(),
)
def test_what_no_honest_guest_says_is_refused(cbor):
    with pytest.raises(FrameError):
        read(GREETING + Framer().frames_of(cbor))


def test_too_long_a_frame_is_refused_on_its_header():
    with pytest.raises(FrameError, match="too long"):
        read(GREETING + b"\0\xff\xff\xff")


def test_a_message_that_inflates_is_refused_in_bounded_memory():
    data = GREETING + Framer().frames_of(cbor2.dumps(bytes(60_000_000)))
    tracemalloc.start()
    with pytest.raises(FrameError, match="too long"):
        read(data, HostSays, MOST_HOST_BYTES)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3 * MOST_HOST_BYTES


def mangled(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data) + 1)
        data[at : at + dice.choice((0, 1, 1, 5))] = dice.randbytes(dice.choice((0, 1, 1, 9)))
    return bytes(data)


@pytest.mark.parametrize("seed", range(3))
def test_mangled_bytes_give_a_guests_message_or_a_frame_error_and_nothing_else(seed):
    dice, messages = random.Random(seed), []
    for _ in range(2000):
        inside = Framer().frames_of(mangled(cbor2.dumps(plain(dice.choice(SAID))), dice))
        for data in (mangled(stream_of(SAID), dice), GREETING + inside):
            with contextlib.suppress(FrameError):
                messages += read(data)
    assert messages
    assert all(isinstance(message, GuestSays) for message in messages)
