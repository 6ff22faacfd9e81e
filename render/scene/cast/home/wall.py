"""What moves indoors: the portrait's eyes, the cuckoo clock and the clock radio."""

import math
from itertools import chain

import numpy as np

from messages.kinds import HOST
from render.scene.cast.figures import Models, Parts
from render.scene.cast.home import radio
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, Spot, placing
from render.scene.kit.indoors import keepsakes
from render.scene.shot import Shot
from rules.ground.geometry import Pose
from rules.ground.places import Place
from rules.ground.things import PORTRAIT

_HOUR_S = 3600
_OFF_THE_WALL_M = 0.055
# From farther outside the house than this, none of it can be made out.
_SEEN_FROM_M = 5.0


def show(picture: Picture, place: Place, watched: Spot | None) -> None:
    models, shot = picture.models, picture.shot
    if not place.house.box.grown(_SEEN_FROM_M).holds(shot.eye.x, shot.eye.y):
        return
    for prop in place.props:
        if prop.kind == "portrait":
            picture.add(_portrait_eyes(models, _hung(prop.at), watched, shot), prop.at)
        elif prop.kind == "cuckoo":
            picture.add(_cuckoo_works(models, _hung(prop.at), shot), prop.at)
        elif prop.kind == "clock_radio":
            picture.add(radio.works(picture, _hung(prop.at)), prop.at)
    if shot.place in shot.world.household.hung:
        # The one that she posted. A fixture is a little off its wall, and faced by its stand.
        fixture = place.fixture(PORTRAIT, HOST)
        front = Pose(*fixture.at[:2], (fixture.stand.heading + 180) % 360)
        frame = _hung(Pose(*front.ahead(-_OFF_THE_WALL_M), front.heading))
        eyes = _portrait_eyes(models, frame, watched, shot)
        picture.add(chain([(models(keepsakes.portrait), frame)], eyes), front)


def _hung(pose: Pose) -> Floats:
    return placing(*pose.point, 0, pose.heading)


def _portrait_eyes(models: Models, frame: Floats, watched: Spot | None, shot: Shot) -> Parts:
    """With nobody to watch, the pupils lie where gravity leaves them."""
    for x, y, z in keepsakes.PORTRAIT_EYES:
        look = np.array([0.0, 0.0, -0.6])
        if watched:
            look = frame[:3, :3].T @ (watched - frame[:3, 3]) - (x, y, z)
            look *= 1.7 / (np.linalg.norm(look) or 1)
        across, up = look[::2] / max(1.0, math.hypot(*look[::2])) * keepsakes.PUPIL_TRAVEL_M
        yield models(keepsakes.pupil), frame @ placing(x + across, y, z + up)
    if shot.wink:
        x, y, z = keepsakes.PORTRAIT_EYES[0]
        lid = frame @ placing(x, y, z + 0.056)
        lid[:3, 2] *= shot.wink
        yield models(keepsakes.eyelid), lid


def _cuckoo_works(models: Models, case: Floats, shot: Shot) -> Parts:
    # Seen from the front, a model's +x is on the left, so clockwise is a negative roll.
    for length, turn_s in ((0.06, 12 * _HOUR_S), (0.092, _HOUR_S)):
        hand = placing(*keepsakes.CLOCK_DIAL, roll=-360 * shot.second / turn_s)
        yield models(keepsakes.clock_hand, length), case @ hand
    sway = 13 * math.sin(shot.time_s * math.tau)
    yield models(keepsakes.pendulum), case @ placing(*keepsakes.PENDULUM_PIVOT, roll=sway)
    if shot.cuckoo:
        x, y, z = keepsakes.CUCKOO_DOOR
        yield (
            models(keepsakes.cuckoo_bird),
            case @ placing(x, y + 0.26 * shot.cuckoo, z, 0, -20 * shot.cuckoo),
        )
