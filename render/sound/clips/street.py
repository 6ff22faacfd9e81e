"""The sounds of the street's day."""

from render.sound.clips.stock import loop, one_off
from render.sound.clips.synthesis import (
    Clip,
    band,
    crackle,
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


@loop()
def murmur() -> Clip:
    """The rest of the town: roads too far off to tell one car from another."""
    swell = 1 + 0.2 * wave(1 / 7, 7) + 0.12 * wave(3 / 7, 7)
    return levelled(band(noise(7, 70, 330), 50, 600) * swell, -36)


@loop()
def sprinkler() -> Clip:
    """It ticks its way round, and chatters back."""
    spurt = struck(noise(0.16, 2000, 6500), 0.035)
    there = ((n * 0.24, spurt) for n in range(10))
    back = ((2.4 + n * 0.075, 0.6 * spurt) for n in range(16))
    return levelled(looped(3.6, (*there, *back)) + 0.1 * crackle(3.6, 900, 1500, 5000), -29)


@one_off()
def paper_thump() -> Clip:
    slap = 0.5 * struck(noise(0.15, 400, 2600), 0.025)
    thump = sequence((0, ring(0.04, (95, 1), (180, 0.8), (340, 0.4))), (0, slap))
    skid = 0.08 * faded(noise(0.2, 900, 3000), 0.02, 0.15)
    return levelled(sequence((0, thump), (0.16, 0.35 * thump), (0.18, skid)), -18)


@one_off()
def miaow() -> Clip:
    """Its mouth opens on the high partials, and closes on the low."""
    voice = glide(0.75, 560, 760, 790, 700, 600, 480, harmonics=(1, 0.9, 0.8, 0.6, 0.4, 0.2))
    opened = faded(band(voice, 1500, 2800), 0.22, 0.5)
    return levelled(opened + 0.4 * faded(band(voice, 400, 900), 0.1, 0.15), -23)


@loop()
def purr() -> Clip:
    breath = 0.65 + 0.35 * wave(0.5, 2)
    return levelled(noise(2, 70, 420) * (1 + wave(25, 2)) ** 2 * breath, -28)


@one_off()
def hoot() -> Clip:
    def hoo(seconds: float, shake: float) -> Clip:
        note = glide(seconds, 400, 450, 445, 430, 385, harmonics=(1, 0.07))
        return faded(note * (1 + shake * wave(13, seconds)), 0.06, seconds / 2)

    return levelled(sequence((0, hoo(0.55, 0)), (1.3, 0.6 * hoo(0.12, 0)), (1.6, hoo(1, 0.4))), -24)


@one_off()
def shop_bell() -> Clip:
    """On a spring, so it is some time settling."""
    bell = ring(0.14, (1870, 1), (2790, 0.6), (4480, 0.35))
    return levelled(sequence(*((0.11 * n + 0.02 * (n % 2), 0.7**n * bell) for n in range(6))), -22)


@one_off()
def bolt() -> Clip:
    slide = 0.2 * faded(noise(0.18, 1200, 3500), 0.1, 0.02)
    shot = ring(0.025, (240, 1), (880, 0.8), (1900, 0.5))
    return levelled(sequence((0, slide), (0.18, shot), (0.5, 0.7 * shot)), -20)


@loop()
def far_mower() -> Clip:
    """A neighbour's, which is never heard close to."""
    drone = wave(88, 3) + 0.9 * wave(176, 3) + 0.5 * wave(264, 3) + 0.3 * wave(352, 3)
    air = noise(3, 300, 1200) * (1 + 0.5 * wave(44, 3))
    return levelled(drone * (1 + 0.12 * noise(3, 1, 9)) + 0.5 * air, -25)


@loop()
def broom() -> Clip:
    strokes = ((0.8 * n, faded(noise(0.4, 900, 3800, n), 0.12, 0.22)) for n in range(2))
    return levelled(looped(1.6, strokes), -31)


@loop()
def trickle() -> Clip:
    """Water on leaves, and at a higher speed, fat on a barbecue."""
    return levelled(crackle(2, 700, 1200, 4000) + 0.5 * noise(2, 1500, 4500), -35)


@loop()
def bin_wheels() -> Clip:
    joints = looped(2, ((at_s, ring(0.04, (120, 1), (270, 0.6))) for at_s in (0.1, 0.8, 1.45)))
    return levelled(noise(2, 100, 450) * (1 + 0.4 * wave(9, 2)) + 4 * joints, -26)


@loop()
def watch_ticking() -> Clip:
    tick = ring(0.003, (3900, 1), (5600, 0.5))
    return levelled(looped(0.4, ((0.05, tick), (0.25, 0.7 * tick))), -38)
