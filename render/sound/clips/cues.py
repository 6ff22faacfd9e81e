"""The sounds that mark a moment."""

from collections.abc import Callable
from enum import Enum, auto

from render.sound.clips.music import birthday_tune, farewell_tune, tine
from render.sound.clips.stock import one_off
from render.sound.clips.synthesis import (
    Clip,
    band,
    crackle,
    faded,
    glide,
    levelled,
    noise,
    ring,
    sequence,
    struck,
    wave,
)

# From one call of the cuckoo to the next.
CUCKOO_CALL_S = 0.9
MOST_CALLS = 12
_STONE_FLIES_S = 0.55


class Cue(Enum):
    CLICK = auto()
    CUCKOO = auto()
    KNOCK = auto()
    DOORBELL = auto()
    CASH = auto()
    PHONE = auto()
    YAWN = auto()
    FINISHED = auto()
    LOAD = auto()
    CAR_DOOR = auto()
    WINK = auto()
    MENU_MOVE = auto()
    MENU_PICK = auto()
    PAGE = auto()
    BIRTHDAY = auto()
    FAREWELL = auto()
    CRUMPLE = auto()
    REFUSED = auto()
    CLANG = auto()
    GLASS = auto()
    CRUNCH = auto()
    BABY = auto()
    TILL = auto()
    PICK_UP = auto()
    SCRIBBLE = auto()
    DONE = auto()
    RATTLE = auto()
    BEEP = auto()


def _snap(low_hz: float, high_hz: float) -> Clip:
    return struck(noise(0.06, low_hz, high_hz), 0.008)


def _click() -> Clip:
    gears = glide(0.7, 150, 205, 200, 195, 170, harmonics=(0.5, 1, 0.6, 0.5, 0.3, 0.2))
    whirr = (gears + 0.6 * noise(0.7, 900, 2800)) * (1 + 0.3 * wave(32, 0.7))
    return sequence(
        (0, _snap(1400, 5000)),
        (0.07, 1.2 * _snap(700, 3500)),
        (0.22, 0.11 * faded(whirr, 0.05, 0.1)),
        (0.9, 0.4 * _snap(500, 2000)),
    )


def _cuckoo() -> Clip:
    def pipe(hz: float, seconds: float) -> Clip:
        tone = glide(seconds, 0.98 * hz, hz, hz, 0.98 * hz, harmonics=(1, 0.08, 0.12))
        return faded(tone + 0.05 * noise(seconds, hz, 3 * hz), 0.03, seconds / 2)

    return sequence((0, pipe(698, 0.2)), (0.26, pipe(565, 0.34)))


def _knock() -> Clip:
    rap = sequence((0, ring(0.03, (165, 1), (310, 0.9), (620, 0.5))), (0, 0.3 * _snap(500, 2200)))
    return sequence((0, rap), (0.19, 0.85 * rap), (0.37, rap))


def _cash() -> Clip:
    coins = struck(crackle(0.4, 90, 3000, 6500), 0.12)
    bell = ring(0.22, (2093, 1), (2637, 0.6), (5250, 0.2))
    return sequence((0, _snap(400, 2500)), (0.06, 0.25 * coins), (0.13, bell))


def _phone() -> Clip:
    gongs = ring(0.09, (1040, 1), (2480, 0.45)), ring(0.09, (1290, 1), (3050, 0.35))
    return sequence(*((start_s + n / 32, gongs[n % 2]) for start_s in (0, 0.95) for n in range(20)))


def _yawn() -> Clip:
    voice = glide(1.5, 250, 330, 320, 260, 200, 165, harmonics=(1, 0.7, 0.6, 0.35, 0.15, 0.08))
    breath = voice + 0.3 * noise(1.5, 500, 1800)
    mouth_open = faded(band(breath, 600, 1300), 0.45, 0.9)
    return mouth_open + 0.35 * faded(band(breath, 150, 400), 1.0, 0.35)


def _finished() -> Clip:
    return sequence(*((0.11 * n, tine(note, 0.3)) for n, note in enumerate((72, 76, 79, 84))))


def _load() -> Clip:
    clunk = ring(0.05, (98, 1), (225, 0.8), (470, 0.5), (1130, 0.25))
    return sequence((0, clunk), (0, 0.4 * _snap(400, 2400)), (0.13, 0.4 * clunk))


def _car_door() -> Clip:
    thud = ring(0.055, (72, 1), (135, 0.9), (260, 0.5))
    panel = struck(noise(0.25, 120, 700), 0.04)
    return sequence((0, 0.25 * _snap(900, 3500)), (0.04, thud), (0.04, 0.4 * panel))


def _wink() -> Clip:
    return sequence((0, 0.6 * faded(glide(0.09, 700, 1400), 0.02, 0.03)), (0.09, tine(93, 0.1)))


def _crumple() -> Clip:
    paper = crackle(0.7, 1100, 900, 4500) * (1 + 0.5 * wave(6, 0.7))
    return faded(paper, 0.04, 0.3)


def _refused() -> Clip:
    return sequence((0, tine(58, 0.04)), (0.12, tine(54, 0.06)))


def _clang() -> Clip:
    deck = ring(0.07, (610, 1), (1490, 0.9), (2330, 0.7), (3710, 0.4))
    whistle = 0.15 * faded(glide(0.35, 2600, 1500), 0.03, 0.25)
    return sequence((0, 0.3 * _snap(1200, 5000)), (0, deck), (0.05, whistle))


def _glass() -> Clip:
    """It waits for the stone to get there."""
    smash = 0.5 * struck(noise(0.5, 2200, 7000), 0.08)
    pieces = ((0.0, 3150), (0.09, 4420), (0.2, 2710), (0.27, 5230), (0.41, 3680), (0.58, 4790))
    tinkles = (
        (_STONE_FLIES_S + at_s, (1 - at_s) * ring(0.05, (hz, 1), (1.51 * hz, 0.4)))
        for at_s, hz in pieces
    )
    return sequence((_STONE_FLIES_S, smash), *tinkles)


def _crunch() -> Clip:
    splinters = struck(crackle(0.45, 700, 500, 3000), 0.14)
    return sequence((0, 3 * ring(0.05, (190, 1), (430, 0.7))), (0, splinters))


def _baby() -> Clip:
    def wail(seconds: float, hz: float) -> Clip:
        pitches = 0.8 * hz, 1.1 * hz, 1.08 * hz, hz, 0.7 * hz
        voice = glide(seconds, *pitches, harmonics=(0.6, 1, 0.9, 0.4, 0.3, 0.25))
        return faded(voice * (1 + 0.2 * wave(24, seconds)), 0.06, seconds / 3)

    return sequence((0, wail(0.3, 430)), (0.42, wail(1.0, 470)), (1.65, wail(1.2, 500)))


def _till() -> Clip:
    keys = ((0.09 * n, 0.4 * _snap(700, 2800)) for n in range(3))
    drawer = 0.15 * faded(noise(0.25, 200, 1200), 0.05, 0.05)
    bell = ring(0.3, (1568, 1), (3920, 0.35))
    return sequence(*keys, (0.32, bell), (0.36, drawer), (0.6, 0.6 * ring(0.03, (150, 1))))


def _pick_up() -> Clip:
    rustle = 0.2 * faded(noise(0.12, 900, 3000), 0.03, 0.06)
    return sequence((0, rustle), (0.06, faded(glide(0.1, 420, 760), 0.01, 0.06)))


def _scribble() -> Clip:
    return faded(noise(0.5, 1500, 4500) * (1 + 0.9 * glide(0.5, 7, 12, 8)), 0.03, 0.12)


def _rattle() -> Clip:
    """A handle is tried twice, and the door knocks against its bolt."""
    latch = ring(0.012, (1650, 1), (2900, 0.6))
    jolt = sequence((0, 0.6 * latch), (0.03, ring(0.03, (130, 1), (290, 0.7), (740, 0.4))))
    return sequence(*((at_s, jolt) for at_s in (0, 0.11, 0.21, 0.55, 0.65, 0.77)))


# Each with its loudness in dB. Bright sounds and those heard often are set lower.
_RECIPES: dict[Cue, tuple[Callable[[], Clip], float]] = {
    Cue.CLICK: (_click, -21),
    Cue.CUCKOO: (_cuckoo, -18),
    Cue.KNOCK: (_knock, -17),
    Cue.DOORBELL: (lambda: sequence((0, tine(76, 0.25)), (0.32, tine(72, 0.35))), -20),
    Cue.CASH: (_cash, -20),
    Cue.PHONE: (_phone, -20),
    Cue.YAWN: (_yawn, -20),
    Cue.FINISHED: (_finished, -16),
    Cue.LOAD: (_load, -17),
    Cue.CAR_DOOR: (_car_door, -17),
    Cue.WINK: (_wink, -22),
    Cue.MENU_MOVE: (lambda: tine(77, 0.015), -28),
    Cue.MENU_PICK: (lambda: sequence((0, tine(77, 0.03)), (0.06, tine(84, 0.05))), -23),
    Cue.PAGE: (lambda: faded(noise(0.4, 500, 3200), 0.14, 0.24), -24),
    Cue.BIRTHDAY: (birthday_tune, -19),
    Cue.FAREWELL: (farewell_tune, -19),
    Cue.CRUMPLE: (_crumple, -23),
    Cue.REFUSED: (_refused, -21),
    Cue.CLANG: (_clang, -16),
    Cue.GLASS: (_glass, -17),
    Cue.CRUNCH: (_crunch, -18),
    Cue.BABY: (_baby, -18),
    Cue.TILL: (_till, -19),
    Cue.PICK_UP: (_pick_up, -22),
    Cue.SCRIBBLE: (_scribble, -24),
    Cue.RATTLE: (_rattle, -18),
    Cue.BEEP: (lambda: faded(wave(1000, 0.35), 0.01, 0.02), -24),
    Cue.DONE: (lambda: sequence((0, tine(72, 0.08)), (0.1, tine(79, 0.16))), -20),
}


@one_off(Cue)
def cue_clip(cue: Cue) -> Clip:
    recipe, db = _RECIPES[cue]
    return levelled(recipe(), db)


def clip_for(cue: Cue, calls: int = 1) -> Clip:
    """Only the cuckoo counts its calls."""
    if cue is not Cue.CUCKOO or calls <= 1:
        return cue_clip(cue)
    return sequence(*((n * CUCKOO_CALL_S, cue_clip(cue)) for n in range(min(calls, MOST_CALLS))))
