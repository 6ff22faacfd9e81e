"""A loop for each chore."""

from render.sound.clips.stock import loop
from render.sound.clips.synthesis import (
    Clip,
    crackle,
    faded,
    glide,
    levelled,
    looped,
    noise,
    ring,
    wave,
)

_LOOP_S = 2


@loop()
def grinding() -> Clip:
    """The wheel hums on, and the blade is drawn across it once a second."""
    sparks = noise(_LOOP_S, 2200, 5200) + 0.4 * crackle(_LOOP_S, 500, 3000, 6000)
    drawn = (1 + wave(1, _LOOP_S)) ** 2 / 4
    return levelled((sparks + 0.5 * wave(2870, _LOOP_S)) * drawn + 0.4 * wave(100, _LOOP_S), -25)


@loop()
def hammering() -> Clip:
    tap = ring(0.035, (520, 1), (1370, 0.7), (2460, 0.4))
    click = 0.3 * ring(0.006, (1900, 1), (3100, 0.6))
    ratchet = ((1.25 + n * 0.045, click) for n in range(9))
    return levelled(looped(_LOOP_S, ((0.05, tap), (0.37, 0.8 * tap), (0.7, tap), *ratchet)), -22)


@loop()
def scrubbing() -> Clip:
    there, back = (faded(noise(0.24, low, 3 * low), 0.08, 0.1) for low in (1300, 900))
    return levelled(looped(_LOOP_S, ((n / 4, (there, back)[n % 2]) for n in range(8))), -26)


@loop()
def pouring() -> Clip:
    glugs = ((n / 5, faded(glide(0.12, 170, 300 + n % 3 * 45), 0.02, 0.07)) for n in range(10))
    return levelled(looped(_LOOP_S, glugs) + 0.08 * noise(_LOOP_S, 900, 3000), -24)


@loop()
def stowing() -> Clip:
    drag = 0.12 * faded(noise(0.6, 250, 1300), 0.25, 0.15)
    bump = ring(0.045, (110, 1), (240, 0.7), (520, 0.4))
    return levelled(looped(_LOOP_S, ((0.3, drag), (0.9, bump), (1.1, 0.4 * bump))), -23)
