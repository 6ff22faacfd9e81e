"""Engines and motors. Each loop is played faster or slower to follow its machine."""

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

# The mower's firings a second, as its two loops are recorded.
IDLE_HZ = 21
FULL_HZ = 48
# The reel mower's clicks a second.
REEL_HZ = 14
# The ride-on's firings a second, flat out, and the battery mower's note.
THUMP_HZ = 30
WHINE_HZ = 440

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


@loop()
def mower_idling() -> Clip:
    pop = ring(0.016, (105, 1), (190, 0.9), (330, 0.6), (560, 0.3))
    putter = _firings(IDLE_HZ, pop, 0.1)
    chuff = _firings(IDLE_HZ, struck(wave(8, 0.06), 0.012), 0.1) * noise(_LOOP_S, 300, 1100)
    return levelled(band(putter + 0.5 * chuff, 55, 1500), -21)


@loop()
def mower_running() -> Clip:
    pop = ring(0.009, (2 * FULL_HZ, 1), (4 * FULL_HZ, 1), (335, 0.7), (580, 0.35))
    air = noise(_LOOP_S, 250, 1000) * (1 + 0.45 * wave(FULL_HZ, _LOOP_S))
    return levelled(band(_firings(FULL_HZ, pop, 0.06) + 0.1 * air, 60, 1600), -18)


@loop()
def blades_in_grass() -> Clip:
    stalks = noise(_LOOP_S, 700, 2400) + 0.6 * crackle(_LOOP_S, 1000, 1200, 3600)
    tufts = 1 + 0.18 * noise(_LOOP_S, 2, 9)
    return levelled(stalks * tufts * (1 + 0.4 * wave(FULL_HZ, _LOOP_S)), -23.5)


@one_off()
def pull_cord() -> Clip:
    zipping = noise(0.4, 500, 2200) * (1 + 0.8 * glide(0.4, 25, 70, 95))
    recoil = ring(0.02, (310, 2), (840, 1))
    return levelled(sequence((0, faded(zipping, 0.2, 0.1)), (0.42, recoil)), -22)


@loop()
def trimmer_whine() -> Clip:
    motor = wave(310, 2) + 0.55 * wave(620, 2) + 0.25 * wave(930, 2) + 0.1 * wave(1550, 2)
    line = noise(2, 700, 2200) * (1 + 0.6 * wave(155, 2))
    return levelled(motor * (1 + 0.08 * noise(2, 3, 14)) + 0.4 * wave(155, 2) + 0.3 * line, -23)


@loop()
def reel_clicking() -> Clip:
    """Each blade of the reel passing the bar, over the whisper of its spin."""
    click = ring(0.005, (1250, 1), (2150, 0.7), (3300, 0.4))
    spin = noise(_LOOP_S, 900, 3000) * (1 + 0.7 * wave(REEL_HZ, _LOOP_S))
    return levelled(band(_firings(REEL_HZ, click, 0.12) + 0.05 * spin, 400, 4500), -29)


@loop()
def battery_whine() -> Clip:
    """A clean note over the rush of the blade."""
    note = wave(WHINE_HZ, 2) + 0.35 * wave(2 * WHINE_HZ, 2) + 0.12 * wave(5 * WHINE_HZ, 2)
    rush = noise(2, 180, 900) * (1 + 0.3 * wave(WHINE_HZ / 8, 2))
    return levelled(note * (1 + 0.05 * noise(2, 2, 8)) + 0.7 * rush, -26)


@loop()
def ride_on_thump() -> Clip:
    """One big slow cylinder, and a bonnet that does not quite fit."""
    pop = ring(0.022, (2 * THUMP_HZ, 1), (4 * THUMP_HZ, 0.9), (215, 0.55), (410, 0.25))
    rattle = noise(_LOOP_S, 500, 1400) * (1 + wave(THUMP_HZ / 2, _LOOP_S))
    return levelled(band(_firings(THUMP_HZ, pop, 0.07) + 0.03 * rattle, 45, 1300), -17)


@loop()
def blower_roar() -> Clip:
    gale = noise(_LOOP_S, 450, 2600) * (1 + 0.1 * noise(_LOOP_S, 1, 6))
    return levelled(gale + 0.3 * wave(730, _LOOP_S) + 0.2 * wave(365, _LOOP_S), -23)


@loop()
def roller_rumble() -> Clip:
    """A hollow drum, with a seam that comes round."""
    drum = noise(_LOOP_S, 50, 170) * (1 + 0.3 * wave(1.5, _LOOP_S))
    seam = _firings(2, ring(0.05, (140, 1), (385, 0.5), (910, 0.15)), 0.05)
    return levelled(drum + 1.6 * seam, -25)


@one_off()
def stall_cough() -> Clip:
    """Its last few firings, ever further apart, and the blade knocking to a stop."""
    pop = ring(0.03, (85, 1), (160, 0.9), (300, 0.5))
    chuff = 0.25 * struck(noise(0.15, 250, 1100), 0.03)
    gasps = ((0, 1), (0.07, 0.7), (0.17, 0.9), (0.33, 0.55), (0.58, 0.8))
    firings = ((at_s, gain * part) for at_s, gain in gasps for part in (pop, chuff))
    return levelled(sequence(*firings, (0.8, 0.3 * ring(0.03, (420, 1), (1150, 0.5)))), -16)


@one_off()
def cut_out() -> Clip:
    """A battery mower's two beeps."""
    beep = faded(wave(1320, 0.11), 0.01, 0.02)
    return levelled(sequence((0, beep), (0.18, beep)), -24)


@one_off()
def starter() -> Clip:
    cranking = glide(0.5, 140, 190, 170, 210, harmonics=(1, 0.7, 0.5, 0.4, 0.2))
    return levelled(faded(cranking * (1 + 0.7 * wave(11, 0.5)), 0.02, 0.08), -22)


@loop()
def car_engine() -> Clip:
    hum = wave(62, 2) + 0.8 * wave(124, 2) + 0.45 * wave(186, 2) + 0.2 * wave(310, 2)
    return levelled(hum * (1 + 0.2 * wave(15.5, 2)) + 0.35 * noise(2, 50, 260), -24)


@loop()
def tyres() -> Clip:
    return levelled(noise(_LOOP_S, 90, 600), -27)
