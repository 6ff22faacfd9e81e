"""The sounds of the garden and the house."""

from enum import Enum, auto

import numpy as np

from render.sound.clips.stock import loop, one_off
from render.sound.clips.synthesis import (
    Clip,
    crackle,
    dice_for,
    faded,
    glide,
    levelled,
    looped,
    noise,
    ring,
    sequence,
    struck,
    wave,
)

SONGS = 8
FOOTFALLS = 4


class Ground(Enum):
    BOARDS = auto()
    PAVING = auto()
    GRASS = auto()


@one_off(Ground, range(FOOTFALLS))
def footfall(ground: Ground, take: int) -> Clip:
    pitch = 1 + 0.06 * take
    match ground:
        case Ground.BOARDS:
            heel = ring(0.028, (105 * pitch, 1), (215 * pitch, 0.7), (430 * pitch, 0.3))
            sole = 0.12 * struck(noise(0.1, 300, 1400, take), 0.02)
        case Ground.PAVING:
            heel = ring(0.012, (150 * pitch, 1), (520 * pitch, 0.6))
            sole = 0.3 * struck(noise(0.12, 600, 3000, take), 0.022)
        case Ground.GRASS:
            heel = ring(0.02, (90 * pitch, 0.6))
            sole = 0.3 * struck(crackle(0.25, 2500, 700, 3200, take), 0.055, attack_s=0.04)
    return levelled(sequence((0, heel), (0.008, sole), (0.075, 0.35 * sole)), -30)


@one_off(range(SONGS))
def birdsong(song: int) -> Clip:
    """Odd songs are a run of quick chirps, even ones a few slow whistles."""
    dice = dice_for("bird", song)
    quick = song % 2 == 1
    note_s, home_hz, count = (0.06, 3600, 7) if quick else (0.18, 2300, 4)
    shapes = home_hz * dice.uniform(0.8, 1.25, (2, 3))
    notes = []
    for n in range(count):
        note = glide(note_s, *shapes[dice.integers(2)] * (1 - 0.015 * n), harmonics=(1, 0.06))
        swell = dice.uniform(0.6, 1)
        notes.append((n * note_s * 1.45, swell * faded(note, note_s / 3, note_s / 2)))
    return levelled(sequence(*notes), -29)


@loop(range(2))
def crickets(side: int) -> Clip:
    """Each side has its own pitch and pace, so the two drift in and out of step."""
    dice = dice_for("cricket", side)
    pulse = faded(wave(3900 + 450 * side, 0.024), 0.008, 0.012)
    chirp = sequence(*((0.034 * n, gain * pulse) for n, gain in enumerate((0.6, 1, 1, 0.7))))
    every_s = 0.52 + 0.13 * side
    chirps = ((n * every_s + dice.normal(0, 0.02), chirp * dice.uniform(0.5, 1)) for n in range(7))
    return levelled(looped(7 * every_s, chirps), -37)


@loop(range(2))
def rain(side: int) -> Clip:
    seconds = 4 + side
    sheet = noise(seconds, 300, 3000, side) + 0.5 * noise(seconds, 80, 400, side)
    return levelled(sheet + 0.4 * crackle(seconds, 220, 900, 3600, side), -28)


@loop()
def breeze() -> Clip:
    return levelled(noise(6, 140, 700) * (1 + 0.35 * np.sin(2 * wave(1 / 6, 6))), -42)


@loop()
def clock_ticking() -> Clip:
    tick = ring(0.008, (1250, 1), (2300, 0.6), (520, 0.5))
    tock = ring(0.01, (930, 1), (1800, 0.5), (410, 0.6))
    return levelled(looped(1.2, ((0.1, tick), (0.7, tock))), -33)


@one_off()
def barking() -> Clip:
    def woof(hz: float) -> Clip:
        voice = glide(0.17, 0.8 * hz, 1.15 * hz, hz, 0.6 * hz, harmonics=(0.7, 1, 0.8, 0.5, 0.3))
        return faded(voice + 0.45 * noise(0.17, 400, 1500), 0.012, 0.11)

    return levelled(sequence((0, woof(330)), (0.27, 0.9 * woof(305))), -14)
