"""Whatever goes by on wheels."""

from render.sound.clips.stock import loop, one_off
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

# A car's note at the speed of the street.
CAR_HZ = 110


@loop()
def passing_car() -> Clip:
    """From outside it is mostly tyres. The note is there to carry the change of pitch."""
    note = wave(CAR_HZ, 3) + 0.6 * wave(2 * CAR_HZ, 3) + 0.35 * wave(3 * CAR_HZ, 3)
    return levelled(0.7 * note + noise(3, 250, 1300) + 0.5 * noise(3, 60, 200), -25)


@loop()
def diesel() -> Clip:
    knock = noise(3, 500, 1700) * (1 + wave(26, 3)) ** 2 / 4
    hum = wave(52, 3) + 0.9 * wave(104, 3) + 0.5 * wave(156, 3) + 0.3 * wave(260, 3)
    return levelled(hum + 0.7 * knock + 0.6 * noise(3, 50, 300), -23)


@loop()
def bus_rattles() -> Clip:
    """Its windows and rails, from a seat."""
    loose = crackle(3, 30, 700, 2500) * (1 + 0.8 * wave(13, 3))
    return levelled(0.5 * loose + noise(3, 70, 400) + 0.25 * wave(620, 3), -29)


@loop()
def horn() -> Clip:
    reeds = (wave(n * hz, 0.5) / n for hz in (410, 516) for n in range(1, 7))
    return levelled(band(sum(reeds, wave(0, 0.5)), 350, 2200), -18)


@one_off()
def brakes() -> Clip:
    squeal = glide(0.9, 2350, 2420, 2380, 2250, harmonics=(1, 0.2)) * (1 + 0.3 * wave(17, 0.9))
    return levelled(faded(squeal + 0.5 * noise(0.9, 300, 1200), 0.35, 0.25), -29)


@one_off()
def bus_doors() -> Clip:
    air = struck(noise(0.8, 1800, 6000), 0.22, attack_s=0.02)
    fold = ring(0.04, (140, 1), (330, 0.7), (810, 0.4))
    return levelled(sequence((0, air), (0.5, 2 * fold), (0.58, fold)), -22)


@one_off()
def bike_bell() -> Clip:
    dome = ring(0.16, (2490, 1), (2503, 0.6), (5870, 0.35))
    return levelled(
        sequence(*((at_s + n * 0.035, dome) for at_s in (0, 0.3) for n in (0, 1, 2))), -22
    )


@loop()
def freewheel() -> Clip:
    pawl = ring(0.002, (3100, 1), (4700, 0.6))
    ticks = looped(2, ((n / 22, pawl * (1, 0.7)[n % 2]) for n in range(44)))
    return levelled(ticks + 0.05 * noise(2, 400, 1800), -33)


@loop()
def rushing_air() -> Clip:
    return levelled(noise(4, 90, 900) * (1 + 0.25 * noise(4, 0.5, 3)), -29)


@loop()
def children() -> Clip:
    """A few high voices at once, none of them saying anything."""
    dice, syllables = dice_for("children"), []
    throat = (1, 0.9, 0.8, 0.6, 0.5, 0.4)
    for _ in range(12):
        at_s, hz, gain = dice.uniform(0, 5), dice.uniform(330, 520), dice.uniform(0.4, 1)
        for _ in range(dice.integers(2, 6)):
            seconds, vowel_hz = dice.choice((0.1, 0.16, 0.28)), dice.uniform(600, 1700)
            voice = glide(seconds, *hz * dice.uniform(0.85, 1.25, 3), harmonics=throat)
            syllables.append(
                (at_s, gain * faded(band(voice, vowel_hz, 1.3 * vowel_hz), 0.03, 0.06))
            )
            at_s += seconds + 0.03
    return levelled(looped(5, syllables), -23)
