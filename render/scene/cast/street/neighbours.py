"""The neighbours who are out of doors."""

import math
from functools import partial

from render.scene.cast.figures import standing
from render.scene.cast.picture import Picture
from render.scene.cast.street import acts, gardens
from render.scene.cast.street.manners import giving_way, glance, hold_open
from render.scene.cast.strides import STRIDE_M
from rules.calendar import BEATS_PER_S
from rules.ground.geometry import Point, Pose
from rules.ground.pastimes import WALKS_END_X, Pastime
from rules.ground.places import FAR_KERB_Y, FAR_LOTS_Y, NEAR_KERB_Y
from rules.sky import Weather
from rules.town.routines import CHILDREN, Outing, Step, out_at

# Farther off than this, a person is one mesh out of a few poses, and so one draw.
_JOINTED_WITHIN_M = 13.0
_CHILD_SIZE = 0.7
_DOOR_OPEN_WITHIN_M = 1.1
_PAVEMENTS = ((NEAR_KERB_Y, 0.0), (FAR_LOTS_Y, FAR_KERB_Y))
_HALF_A_BODY_M = 0.25
# With a dog or a mower out in front.
_RADIUS_M = 2.4
# Of their wait at the kerb, children spend this much before they are served.
_SERVED_AFTER = 0.55


def show(picture: Picture) -> None:
    shot, world = picture.shot, picture.shot.world
    out = out_at(world.seed, world.clock.day, shot.place, shot.second)
    x, y, _ = picture.camera.at.tolist()
    others = (s.pose for s in world.siblings if s.place == shot.place and s.number != shot.me)
    lying = (tool.pose for tool in world.tools if tool.place == shot.place and tool.holder is None)
    in_the_way = [*((pose.y, pose.x) for pose in (*lying, *others)), (y, x)] if out else []
    out = [(outing, step._replace(pose=_aside(step.pose, in_the_way))) for outing, step in out]
    for outing, step in out:
        _person(picture, outing, step)
        if math.dist(step.pose.point, outing.garden.door.point) < _DOOR_OPEN_WITHIN_M:
            hold_open(picture, outing.garden.door)
    gardens.show(picture, [(outing, step.pose) for outing, step in out if step.walked_m is None])


def _aside(pose: Pose, in_the_way: list[Point]) -> Pose:
    """But never off the pavement."""
    for low, high in _PAVEMENTS:
        if low < pose.y < high:
            y = giving_way(pose.y, pose.x, in_the_way)
            low, high = min(pose.y, low + _HALF_A_BODY_M), max(pose.y, high - _HALF_A_BODY_M)
            return Pose(pose.x, min(high, max(low, y)), pose.heading)
    return pose


def _act(outing: Outing, step: Step, second: float) -> acts.Act:
    if outing.pastime is Pastime.ICE_CREAM and outing.done_by(second) > _SERVED_AFTER:
        return acts.LICKING
    if outing.pastime is Pastime.BINS and step.homeward:
        return acts.PLAIN
    return acts.act_for(outing.pastime, walking=step.walked_m is not None)


def _person(picture: Picture, outing: Outing, step: Step) -> None:
    shot, camera, (pose, walked_m, _) = picture.shot, picture.camera, step
    if not camera.view.reaches(pose.x, pose.y, 1, _RADIUS_M):
        return
    act = _act(outing, step, shot.second)
    role = acts.Role(
        outing.looks, act, walked_m is not None, shot.world.sky.weather is Weather.RAIN
    )
    size = _CHILD_SIZE if outing.looks in CHILDREN else 1.0
    if walked_m is None:
        waves = (shot.second - outing.arrives_s) / BEATS_PER_S * act.per_s
    else:
        waves = walked_m / (STRIDE_M * size * max(0.75, act.stride))
    wave = math.sin(waves * math.tau)
    # A few pixels high at the end of the street, they dwindle to none.
    size *= min(1.0, max(0.01, (WALKS_END_X - abs(pose.x)) / 3))
    feet = standing(pose)
    feet[:3, :3] *= size
    if math.dist(pose.point, camera.at[:2]) < _JOINTED_WITHIN_M * size:
        turn = 0 if role.walking else glance(pose, camera, 40)
        jointed = acts.acting(partial(picture.models, acts.shape_of), role, wave, turn)
        parts = [(mesh, feet @ matrix) for mesh, matrix in jointed]
    else:
        parts = [(picture.recent(acts.in_one_piece, role, acts.stepped(wave)), feet)]
    picture.add(parts, pose, _RADIUS_M)
    picture.add_footing(feet, 0.55, 0.5, 1.7 * size)
