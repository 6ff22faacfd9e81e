"""Engines and motors. Each loop is played faster or slower to follow its machine."""

from functools import cache

from render.sound.clips.synthesis import (
    Clip,
    band,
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

# The mower's firings a second, as its two loops are recorded.
IDLE_HZ = 21
FULL_HZ = 48
# The reel mower's clicks a second.
REEL_HZ = 14

_LOOP_S = 4


def _firings(per_s: int, pop: Clip, unevenness: float) -> Clip:
    """No two firings are quite alike in time or strength: perfect ones would be a buzz."""
    dice = dice_for(per_s)
    return looped(
        _LOOP_S,
        (
            (
                (count + dice.normal(0, unevenness / 6)) / per_s,
                pop * ((1, 0.72)[count % 2] + dice.normal(0, unevenness)),
            )
            for count in range(per_s * _LOOP_S)
        ),
    )


@cache
def mower_idling() -> Clip:
    pop = ring(0.016, (105, 1), (190, 0.9), (330, 0.6), (560, 0.3))
    putter = _firings(IDLE_HZ, pop, 0.1)
    chuff = _firings(IDLE_HZ, struck(wave(8, 0.06), 0.012), 0.1) * noise(_LOOP_S, 300, 1100)
    return levelled(band(putter + 0.5 * chuff, 55, 1500), -21)


@cache
def mower_running() -> Clip:
    pop = ring(0.009, (2 * FULL_HZ, 1), (4 * FULL_HZ, 1), (335, 0.7), (580, 0.35))
    air = noise(_LOOP_S, 250, 1000) * (1 + 0.45 * wave(FULL_HZ, _LOOP_S))
    return levelled(band(_firings(FULL_HZ, pop, 0.06) + 0.1 * air, 60, 1600), -18)


@cache
def blades_in_grass() -> Clip:
    stalks = noise(_LOOP_S, 700, 2400) + 0.6 * crackle(_LOOP_S, 1000, 1200, 3600)
    tufts = 1 + 0.18 * noise(_LOOP_S, 2, 9)
    return levelled(stalks * tufts * (1 + 0.4 * wave(FULL_HZ, _LOOP_S)), -23.5)


@cache
def pull_cord() -> Clip:
    zipping = noise(0.4, 500, 2200) * (1 + 0.8 * glide(0.4, 25, 70, 95))
    recoil = ring(0.02, (310, 2), (840, 1))
    return levelled(sequence((0, faded(zipping, 0.2, 0.1)), (0.42, recoil)), -22)


@cache
def trimmer_whine() -> Clip:
    motor = wave(310, 2) + 0.55 * wave(620, 2) + 0.25 * wave(930, 2) + 0.1 * wave(1550, 2)
    line = noise(2, 700, 2200) * (1 + 0.6 * wave(155, 2))
    return levelled(motor * (1 + 0.08 * noise(2, 3, 14)) + 0.4 * wave(155, 2) + 0.3 * line, -23)


@cache
def reel_clicking() -> Clip:
    """Each blade of the reel passing the bar, over the whisper of its spin."""
    click = ring(0.005, (1250, 1), (2150, 0.7), (3300, 0.4))
    spin = noise(_LOOP_S, 900, 3000) * (1 + 0.7 * wave(REEL_HZ, _LOOP_S))
    return levelled(band(_firings(REEL_HZ, click, 0.12) + 0.05 * spin, 400, 4500), -29)


@cache
def car_engine() -> Clip:
    hum = wave(62, 2) + 0.8 * wave(124, 2) + 0.45 * wave(186, 2) + 0.2 * wave(310, 2)
    return levelled(hum * (1 + 0.2 * wave(15.5, 2)) + 0.35 * noise(2, 50, 260), -24)


@cache
def tyres() -> Clip:
    return levelled(noise(_LOOP_S, 90, 600), -27)
