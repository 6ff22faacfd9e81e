"""A music box, and the waltz that it plays at the title."""

from functools import cache

from render.sound.clips.synthesis import Clip, levelled, looped, ring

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


def tine(note: int, decay_s: float) -> Clip:
    hz = 440 * 2 ** ((note - 69) / 12)
    return ring(decay_s, (hz, 1), (2 * hz, 0.25), (4 * hz, 0.06))


@cache
def title_tune() -> Clip:
    pluck = cache(lambda note: tine(note, 0.42))
    notes = (
        ((3 * bar + beat) * _BEAT_S, gain * pluck(note))
        for bar, parts in enumerate(_BARS)
        for gain, part in zip((0.45, 1.0), parts, strict=True)
        for beat, note in enumerate(part)
        if note
    )
    return levelled(looped(3 * len(_BARS) * _BEAT_S, notes), -19)
