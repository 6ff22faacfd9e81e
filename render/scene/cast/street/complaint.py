"""A neighbour who has been woken, and the note that follows."""

import math
from functools import cache

import numpy as np
from msgspec.structs import replace

from render.scene.cast.figures import figure, spots_on
from render.scene.cast.picture import Picture
from render.scene.glazing import Window, best_window
from render.scene.kit.buildings.joinery import lit_opening
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.occasional.notices import paper_aeroplane, shout
from render.scene.passes.lamps import Lighting, lamp_table, lighting_of
from render.scene.passes.specks import dots
from render.scene.town.piece import Lamp
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.neighbours import HOUSEHOLDS, neighbours_of
from rules.ground.people import Looks
from rules.town.affairs import NOTE_TAKES_MINUTES, Grumble, note_spot
from rules.town.noise import LEANS_OUT_MINUTES

NIGHTCAP = ("nightcap",)
_LEANING_MINUTES = 0.3
_SIZE = 1.3
_FLIGHT_MINUTES = 2.0
# The aeroplane lines up this far before the porch, low enough to pass under its roof.
_APPROACH = np.array([0, -7.0, 1.6])
_LANDS_HEADING = 20
_TRAIL = np.linspace(0.012, 0.12, 10)[:, None]


def in_nightwear(place: str, neighbour: int) -> Looks:
    looks = HOUSEHOLDS[neighbours_of(place)[neighbour][0]].looks
    hairdo = "bald" if looks.hairdo == "bald" else "short"
    wears = tuple(worn for worn in looks.wears if worn in ("beard", "moustache"))
    return replace(looks, top="blue", outfit="stripes", hairdo=hairdo, wears=wears)


@cache
def _lamp_at(window: Window) -> Lighting:
    x, y, z = window.middle
    lamp = Lamp(*Pose(x, y, window.heading).ahead(2.4), z + 0.4, 4.0)
    return lighting_of(np.array([x, y, z, 0, 0, 0], np.float32), lamp_table([lamp]))


def show(picture: Picture) -> None:
    shot, affairs = picture.shot, picture.shot.world.affairs
    day, minute = shot.world.clock.day, shot.second / SECONDS_PER_MINUTE
    if (grumble := affairs.shouting_at(shot.place, minute)) and grumble.day == day:
        _leaning_out(picture, grumble, minute - grumble.minute)
    if note := affairs.note_at(shot.place):
        to_go = 0 if note.note_has_come(day, minute) else note.minute + NOTE_TAKES_MINUTES - minute
        if to_go < _FLIGHT_MINUTES:
            _note(picture, note, 1 - to_go / _FLIGHT_MINUTES)


def _leaning_out(picture: Picture, grumble: Grumble, since: float) -> None:
    models, camera, time_s = picture.models, picture.camera, picture.shot.time_s
    window = best_window(grumble.place, grumble.neighbour)
    (x, y, z), (eye_x, eye_y, _) = window.middle, camera.at.tolist()
    out = min(1.0, since / _LEANING_MINUTES, (LEANS_OUT_MINUTES - since) / _LEANING_MINUTES)
    toward = heading_to((x, y), (eye_x, eye_y))
    turn = max(-70, min(70, turn_between(window.heading, toward)))
    frame = placing(x, y, z, window.heading)
    hips = frame @ placing(0, 0.5 * out - 0.55, 0.05 - window.height / 2, turn * 0.3, -38 * out)
    hips[:3, :3] *= _SIZE
    shake = math.sin(time_s * 15)
    hands = spots_on(hips, ((-0.34, 0.3, 0.15), (0.48, 0.12 + 0.14 * shake, 0.5 + 0.55 * out)))
    looks = in_nightwear(grumble.place, grumble.neighbour)
    sleeper = figure(
        models, looks, hips, bend=(-10, 0), nod=30, turn=turn * 0.7, hands=hands, worn=NIGHTCAP
    )
    gap_m = math.dist((x, y), (eye_x, eye_y))
    over = Pose(*Pose(x, y, window.heading).ahead(0.9), toward)
    bubble = placing(*over.ahead(1.2), z + 0.85, toward, 0, 4 * shake)
    # As large on the screen from across the street as from next door.
    bubble[:3, :3] *= out * (0.8 + gap_m * 0.07)
    parts = [(models(lit_opening, window.width), frame), *sleeper, (models(shout), bubble)]
    if picture.add(parts, Pose(x, y), z + 3, _lamp_at(window)):
        glow = np.array([0.5, 0.36, 0.12, 0]) * (0.3 + 0.5 * picture.light.night)
        picture.specks.append(dots(camera, spots_on(frame, ((0, 0.4, 0),)), 2.0, glow))


def _glide(note: Grumble, shares: Floats) -> Floats:
    end = np.array(note_spot(note.place))
    x, y, z = (window := best_window(note.place, note.neighbour)).middle
    start = np.array([*Pose(x, y, window.heading).ahead(0.8), z + 0.4])
    thrown = (start + end + _APPROACH) / 2 + (0, 0, 3)
    rest = 1 - shares
    pulls = rest**3, 3 * rest**2 * shares, 3 * rest * shares**2, shares**3
    return np.hstack(pulls) @ np.array([start, thrown, end + _APPROACH, end])


def _note(picture: Picture, note: Grumble, flown: float) -> None:
    if flown < 1:
        here, *trail = path = _glide(note, np.vstack([[flown], flown - _TRAIL]).clip(0))
        x, y, z = here.tolist()
        flying = placing(x, y, z, heading_to(trail[0][:2], (x, y)), -8, 25 * math.sin(flown * 14))
        flying[:3, :3] *= 1 + 1.5 * (1 - flown)
        picture.specks.append(dots(picture.camera, path[1:], 0.06, (1 - _TRAIL * 7) * 0.7, 2))
    else:
        x, y, z = note_spot(note.place)
        flying = placing(x, y, z - 0.06, _LANDS_HEADING, 0, 22)
    picture.add([(picture.models(paper_aeroplane), flying)], Pose(x, y), z + 1)
