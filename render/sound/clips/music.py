"""The music box's tunes, the radio's, and the ice-cream van's."""

from collections.abc import Iterator, Sequence
from functools import cache

from render.sound.clips.stock import loop, one_off
from render.sound.clips.synthesis import (
    Clip,
    faded,
    levelled,
    looped,
    noise,
    ring,
    sequence,
    small_speaker,
    struck,
)
from rules.town.radio import JINGLE_S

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

# The radio's lounge tune. Bars of eight half beats: the bass, the chord, and the melody.
_LOUNGE_BEAT_S = 0.62
_LOUNGE_BARS = (
    (48, (59, 64, 67), (76, 0, 0, 79, 0, 76, 74, 0)),
    (45, (60, 64, 67), (72, 0, 0, 0, 0, 69, 72, 76)),
    (50, (60, 65, 69), (77, 0, 0, 81, 0, 77, 76, 0)),
    (43, (59, 65, 69), (74, 0, 0, 0, 0, 0, 71, 74)),
    (52, (59, 62, 67), (79, 0, 0, 83, 0, 79, 76, 0)),
    (45, (61, 64, 67), (81, 0, 0, 79, 0, 76, 73, 0)),
    (50, (60, 65, 69), (74, 0, 77, 0, 81, 0, 79, 0)),
    (43, (59, 62, 65), (71, 0, 0, 74, 0, 0, 0, 0)),
)
# Greensleeves, which is traditional: each note with its length in quavers.
_VAN_QUAVER_S = 0.21
_VAN_NOTES = (
    *((69, 1), (72, 2), (74, 1), (76, 1.5), (77, 0.5), (76, 1), (74, 2), (71, 1), (67, 1.5)),
    *((69, 0.5), (71, 1), (72, 2), (69, 1), (69, 1.5), (68, 0.5), (69, 1), (71, 2), (68, 1)),
    *((64, 2), (69, 1), (72, 2), (74, 1), (76, 1.5), (77, 0.5), (76, 1), (74, 2), (71, 1)),
    *((67, 1.5), (69, 0.5), (71, 1), (72, 1.5), (71, 0.5), (69, 1), (68, 1.5), (66, 0.5)),
    *((68, 1), (69, 3), (69, 5)),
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


@loop()
def title_tune() -> Clip:
    return levelled(looped(3 * len(_BARS) * _BEAT_S, _notes(_BARS, _BEAT_S)), -19)


@loop()
def radio_tune() -> Clip:
    note = cache(tine)
    brush = 0.05 * struck(noise(0.15, 2500, 5000), 0.03)
    parts = []
    for bar, (bass, chord, melody) in enumerate(_LOUNGE_BARS):
        eighths = [(4 * bar + eighth / 2) * _LOUNGE_BEAT_S for eighth in range(8)]
        parts += ((eighths[at], 1.6 * note(bass + up, 0.3)) for at, up in ((0, 0), (4, 7)))
        parts += ((eighths[at], 0.25 * note(key, 0.16)) for at in (0, 3, 6) for key in chord)
        parts += (
            (at, 0.6 * note(key, 0.4)) for at, key in zip(eighths, melody, strict=True) if key
        )
        parts += ((at_s, brush) for at_s in eighths[1::2])
    tune = looped(4 * len(_LOUNGE_BARS) * _LOUNGE_BEAT_S, parts)
    return levelled(small_speaker(tune, 160, 4000), -22)


@one_off()
def radio_jingle() -> Clip:
    run = ((0.14 * n, tine(note, 0.12)) for n, note in enumerate((67, 72, 76, 79, 76)))
    chord = ((0.85, 0.5 * tine(note, (JINGLE_S - 0.9) / 5)) for note in (60, 76, 79, 84))
    return levelled(faded(small_speaker(sequence(*run, *chord), 160, 4000), 0.004, 0.1), -19)


@loop()
def ice_cream_chimes() -> Clip:
    """Struck rods, through a horn on the roof."""
    rod = cache(lambda note: tine(note + 12, 0.22) + 0.5 * tine(note, 0.22))
    parts, at_s = [], 0.0
    for note, quavers in _VAN_NOTES:
        parts.append((at_s, rod(note)))
        at_s += quavers * _VAN_QUAVER_S
    return levelled(small_speaker(looped(at_s, parts), 500, 3000), -19)


def birthday_tune() -> Clip:
    return sequence(*_notes(_TOAST_BARS, 0.34))


def farewell_tune() -> Clip:
    return sequence(*_notes(_FAREWELL_BARS, 0.52))
