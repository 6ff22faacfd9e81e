"""A music box, the waltz that it plays at the title, and its tune for grandma's birthday."""

from collections.abc import Iterator, Sequence
from functools import cache

from render.sound.clips.synthesis import Clip, levelled, looped, ring, sequence

_BEAT_S = 0.6
# Bars of three beats, as MIDI notes: the chord, bass first, and the melody, where 0 holds.
_BARS = (
    ((53, 60, 65), (72, 0, 69)),
    ((50, 57, 65), (74, 72, 69)),
    ((46, 58, 62), (70, 74, 77)),
    ((48, 55, 64), (76, 0, 72)),
    ((50, 57, 65), (77, 76, 74)),
    ((45, 57, 60), (72, 0, 69)),
    ((48, 58, 64), (70, 69, 67)),
    ((53, 57, 60), (65, 0, 0)),
)
# It climbs to a question at her toast, and is answered on the album's last page.
_TOAST_BARS = (
    ((53, 60, 65), (69, 72, 77)),
    ((53, 60, 69), (81, 0, 77)),
    ((46, 58, 65), (74, 77, 82)),
    ((53, 60, 69), (81, 0, 0)),
    ((50, 57, 65), (77, 79, 81)),
    ((43, 58, 62), (82, 79, 74)),
    ((48, 55, 64), (76, 79, 84)),
    ((48, 58, 64), (79, 0, 0)),
)
_FAREWELL_BARS = (
    ((53, 60, 65), (69, 72, 77)),
    ((45, 57, 63), (81, 0, 77)),
    ((46, 58, 62), (74, 77, 82)),
    ((46, 58, 61), (85, 0, 82)),
    ((48, 57, 60), (81, 0, 77)),
    ((48, 58, 64), (79, 0, 76)),
    ((41, 53, 60), (77, 0, 0)),
)

_Bars = Sequence[tuple[Sequence[int], Sequence[int]]]


def tine(note: int, decay_s: float) -> Clip:
    hz = 440 * 2 ** ((note - 69) / 12)
    return ring(decay_s, (hz, 1), (2 * hz, 0.25), (4 * hz, 0.06))


def _notes(bars: _Bars, beat_s: float) -> Iterator[tuple[float, Clip]]:
    pluck = cache(lambda note: tine(note, 0.42))
    return (
        ((3 * bar + beat) * beat_s, gain * pluck(note))
        for bar, parts in enumerate(bars)
        for gain, part in zip((0.45, 1.0), parts, strict=True)
        for beat, note in enumerate(part)
        if note
    )


@cache
def title_tune() -> Clip:
    return levelled(looped(3 * len(_BARS) * _BEAT_S, _notes(_BARS, _BEAT_S)), -19)


def birthday_tune() -> Clip:
    return sequence(*_notes(_TOAST_BARS, 0.34))


def farewell_tune() -> Clip:
    return sequence(*_notes(_FAREWELL_BARS, 0.52))
