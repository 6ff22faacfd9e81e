"""The morning paper, from the paper kid's hand to the mat."""

import math

from messages.kinds import HOST
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import placing
from render.scene.kit.outdoors.garden import newspaper
from rules.calendar import SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.ground.places import Place
from rules.ground.things import PAPER
from rules.town.hours import PAPER_FLIES_S, PAPER_LANDS_MINUTE
from rules.town.traffic.lanes import NEAR_LANE_Y

_BOUNCE_S = 12
_HAND_Z = 1.2
# Low enough to pass under a porch's roof.
_ARC_M = 2.2
_SKID_M = 0.3
_LIES_HEADING = 155


def show(picture: Picture, place: Place) -> None:
    landed_s = picture.shot.second - PAPER_LANDS_MINUTE * SECONDS_PER_MINUTE
    if landed_s < -PAPER_FLIES_S:
        return
    x, y, _ = place.fixture(PAPER, HOST).at
    to_go, bouncing = max(0, -landed_s / PAPER_FLIES_S), min(1, max(0, 1 - landed_s / _BOUNCE_S))
    x += (place.house.door_x - x) * to_go
    y += (NEAR_LANE_Y - y) * to_go - _SKID_M * bouncing**2
    z = _HAND_Z * to_go + 4 * _ARC_M * to_go * (1 - to_go) + 0.12 * math.sin(math.pi * bouncing)
    heading = _LIES_HEADING + 900 * to_go + 50 * bouncing**2
    paper = placing(x, y, z + 0.02, heading, 0, 360 * to_go)
    picture.add([(picture.models(newspaper), paper)], Pose(x, y), z + 1)
