"""Whoever answers the door: a client, who comes and goes, or Hank, who locks up."""

import math

from render.scene.cast.figures import figure, spots_on, standing, walker
from render.scene.cast.picture import Extra, Picture
from render.scene.cast.street.manners import giving_way, greeter, hold_open
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving.belongings import jug
from render.scene.kit.moving.people import HIP_Z
from render.scene.kit.occasional import notices
from render.scene.kit.outdoors.chores import stool
from render.scene.shot import Shot
from rules.business.week import kind_of
from rules.calendar import SECONDS_PER_MINUTE, clock_face
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.people import Client
from rules.ground.places import WALL_THICKNESS, Place
from rules.town.affairs import LEMONADE_CARRYING_MINUTES, lemonade_spot
from rules.town.doorstep import LEMONADE_SERVED_MINUTES, client_is_out
from rules.town.hours import is_locked

_TO_THE_STREET = 180
_INDOORS_M = 0.45
_TRAY = (0, 0.42, 0.98)
# Beside the stool, so that they set the tray down in front of them.
_SERVES_FROM_M = 0.5
_PORCH_Z = 0.05


def wanted_out(shot: Shot) -> bool:
    world = shot.world
    here = (s for s in world.siblings if s.connected and s.place == shot.place)
    callers = [(shot.pose if s.number == shot.me and shot.pose else s.pose).point for s in here]
    minute = shot.second / SECONDS_PER_MINUTE
    return client_is_out(shot.place, minute, world.work.bookings, callers, world.affairs.lemonade)


def show(picture: Picture, place: Place) -> None:
    if place.client:
        _client(picture, place, place.client)
    if keeper := place.shopkeeper:
        shot = picture.shot
        locked = is_locked(shot.place, shot.world.clock.day, shot.second / SECONDS_PER_MINUTE)
        _shop_door(picture, place, locked=locked)
        if not locked:
            parts = greeter(picture.models, keeper.looks, keeper.at, picture.camera, shot.time_s)
            picture.add_person(Extra(parts, keeper.at))


def _shop_door(picture: Picture, place: Place, *, locked: bool) -> None:
    house = place.house
    hours = " - ".join(map(clock_face, kind_of(picture.shot.world.clock.day).store_minutes))
    width = next(gap.width for gap in house.walls[0].openings if gap.kind == "door")
    door = Pose(house.door_x, house.box.y0 - WALL_THICKNESS / 2, _TO_THE_STREET)
    if locked:
        part = picture.models(notices.shut_doors, house.door, width, hours), standing(door)
    else:
        window = standing(door) @ placing(-width / 2 - 2.2, 0.08, 2.08)
        part = picture.models(notices.open_sign, hours), window
    picture.add([part], door, 4)


def _client(picture: Picture, place: Place, client: Client) -> None:
    shot, models, out = picture.shot, picture.models, picture.stepped_out
    lemonade = shot.world.affairs.lemonade
    lemonade = lemonade if lemonade and lemonade.place == shot.place else None
    since = shot.second / SECONDS_PER_MINUTE - lemonade.minute if lemonade else math.inf
    carrying = since < LEMONADE_CARRYING_MINUTES
    x, y, z = lemonade_spot(shot.place)
    if not client.night:
        things = [(models(stool, z), placing(x, y))]
        if lemonade and not carrying:
            things.append((models(jug, not lemonade.drunk), placing(x, y, z, _TO_THE_STREET)))
        picture.add(things, Pose(x, y))
    if not out:
        return
    door = Pose(place.house.door_x, place.house.box.y0, _TO_THE_STREET)
    # They make for the stool, and step back to their own spot once the tray is down.
    serving = _share(min(since * 3, LEMONADE_SERVED_MINUTES - since))
    goal = _between(client.at, Pose(x + _SERVES_FROM_M, y, 270), serving)
    pose = _through(door, goal, out, leaving=not wanted_out(shot))
    if out == 1:
        eye_x, eye_y, _ = picture.camera.at.tolist()
        pose = Pose(giving_way(pose.x, pose.y * 2, [(eye_x, eye_y * 2)]), pose.y, pose.heading)
    if out < 1 or serving:
        hold_open(picture, door)
    swing = math.sin(shot.time_s * 9) * 0.5 * (out < 1 or (not carrying and serving > 0))
    if carrying:
        lowered = _share((since - LEMONADE_CARRYING_MINUTES) * 2 + 1)
        drop = lowered * (_TRAY[2] + _PORCH_Z - z)
        tray = standing(pose) @ placing(0, _TRAY[1] + lowered * 0.08, _TRAY[2] - drop + 0.03)
        hips = standing(pose) @ placing(z=HIP_Z, pitch=-28 * lowered)
        hands = spots_on(tray, ((-0.23, 0, 0), (0.23, 0, 0)))
        bend = (28 * lowered, 0) if lowered else None
        person = figure(models, client.looks, hips, swing=swing, bend=bend, hands=hands)
        parts = [(models(jug, True), tray), *person]
    elif out < 1 or serving:
        parts = walker(models, client.looks, pose, swing)
    else:
        parts = greeter(models, client.looks, pose, picture.camera, shot.time_s)
    picture.add_person(Extra(parts, pose))


def _share(value: float) -> float:
    return min(1.0, max(0.0, value))


def _between(start: Pose, end: Pose, share: float) -> Pose:
    x, y = (at + (to - at) * share for at, to in zip(start.point, end.point, strict=True))
    return Pose(x, y, (start.heading + turn_between(start.heading, end.heading) * share) % 360)


def _through(door: Pose, goal: Pose, share: float, *, leaving: bool) -> Pose:
    """Straight out of the door in the first half, and across the porch in the second."""
    step = Pose(door.x, goal.y, door.heading)
    if share < 0.5:
        inside = Pose(*door.ahead(-_INDOORS_M), door.heading)
        pose, back = _between(inside, step, share * 2), 0.0
    else:
        pose, back = _between(step, goal, share * 2 - 1), heading_to(goal.point, door.point)
    return Pose(*pose.point, back) if leaving and share < 1 else pose
