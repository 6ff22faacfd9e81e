"""The clock radio's figures, and how it looks when it is playing."""

import math

from render.scene.cast.figures import Parts
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.indoors import radio
from rules.calendar import SECONDS_PER_MINUTE, clock_face
from rules.town.hours import RADIO_MINUTES

_QUAVERS = 3
_QUAVER_S = 2.4


def works(picture: Picture, case: Floats) -> Parts:
    models, shot = picture.models, picture.shot
    minute = int(shot.second / SECONDS_PER_MINUTE)
    digits = clock_face(minute).replace(":", "")
    for digit, spot in zip(digits[::-1], radio.FIGURES[::-1], strict=False):
        yield models(radio.figure, digit), case @ placing(*spot)
    if minute not in RADIO_MINUTES:
        return
    yield models(radio.lit_dial), case
    x, y, z = radio.SPEAKER
    for number in range(_QUAVERS):
        age = (shot.time_s / _QUAVER_S + number / _QUAVERS) % 1
        drift = -0.25 * age + 0.05 * math.sin(age * 9 + number)
        note = case @ placing(x + drift, y + 0.05 + 0.2 * age, z + 0.5 * age, roll=drift * 60)
        note[:3, :3] *= 0.05 + math.sin(math.pi * age) ** 0.5
        yield models(radio.quaver), note
