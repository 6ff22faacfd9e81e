"""What the neighbours' pastimes set going, and what they leave behind: washing, smoke, bins."""

import math

import numpy as np

from render.scene.cast.figures import standing
from render.scene.cast.picture import Picture
from render.scene.kit.buildings.houses import chimney_top
from render.scene.kit.forms.shape import Spot, placing
from render.scene.kit.moving import belongings
from render.scene.kit.outdoors import chores, garden
from render.scene.passes.specks import dots, ovals
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.geometry import Pose
from rules.ground.pastimes import Pastime
from rules.town.hours import LUNCH_MINUTES
from rules.town.routines import NEAREST_LOTS, Outing, gardens_round, outings_of

_PUFFS = np.linspace(0, 1, 16, endpoint=False, dtype=np.float32)[:, None]
_SCATTER = np.random.default_rng(3).uniform(-1, 1, (len(_PUFFS), 3)).astype(np.float32)
_PUFF_S = 6.0
_SMOKE_RISES = np.array([1.8, 0.4, 5.5], np.float32)
_BUBBLE_S = 9.0
_BUBBLES_DRIFT = np.array([2.0, 2.5, 3.6])
_THROW_S, _THROW_M = 1.25, 2.3
_HANDS_Z = 1.2
# From the child's hands, and how long it takes to get up there.
_KITE_AT = np.array([-3.0, -9.0, 8.5])
_KITE_CLIMBS_S = 6.0
_BOWS = np.linspace(0.2, 1, 6)[:, None]


def show(picture: Picture, staying: list[tuple[Outing, Pose]]) -> None:
    """`staying` are those who are at their spots."""
    shot = picture.shot
    for outing, spot in staying:
        match outing.pastime:
            case Pastime.GRILL:
                coals = *outing.garden.barbecue.point, chores.GRILL_Z
                _smoke(picture, coals, outing.arrives_s, outing.turns_s)
            case Pastime.KITE:
                _kite(picture, outing, spot)
            case Pastime.WATER:
                _shower(picture, spot)
            case Pastime.BUBBLES:
                _bubbles(picture, outing, spot)
            case _:
                pass
    if len(players := [spot for outing, spot in staying if outing.pastime is Pastime.CATCH]) == 2:
        _ball(picture, *players)
    if int(shot.second / SECONDS_PER_MINUTE) in LUNCH_MINUTES:
        lunch_s = (m * SECONDS_PER_MINUTE for m in (LUNCH_MINUTES.start, LUNCH_MINUTES.stop))
        from_s, until_s = lunch_s
        for plan, front in gardens_round(shot.place)[:NEAREST_LOTS]:
            x, y, z = chimney_top(plan.house, plan.porch)
            _smoke(picture, (*front.beside(x, y), z), from_s, until_s)
    _left_out(picture)


def _left_out(picture: Picture) -> None:
    shot, hung, line = picture.shot, 0.0, None
    for outing in outings_of(shot.world.seed, shot.world.clock.day, shot.place):
        if shot.second < outing.arrives_s:
            continue
        if outing.pastime is Pastime.BINS and (spot := outing.route.spot):
            at = Pose(*spot.ahead(0.6))
            picture.add([(picture.models(garden.bin_, "green"), standing(at))], at)
        elif outing.pastime in (Pastime.PEG, Pastime.UNPEG):
            line, done = outing.garden.washing_line, outing.done_by(shot.second)
            hung += min(1.0, done * 2) if outing.pastime is Pastime.PEG else -done
    if line and (count := math.ceil(hung * chores.WASHING)):
        breeze = 12 + 9 * math.sin(shot.time_s * 1.7) + 4 * math.sin(shot.time_s * 4.1)
        rope = placing(*line.point, chores.LINE_Z, line.heading, -breeze)
        picture.add([(picture.models(chores.washing, count), rope)], line, 2.6)


def _smoke(picture: Picture, source: Spot, from_s: float, until_s: float) -> None:
    """It climbs from the first second, and has thinned away by the last."""
    second, light = picture.shot.second, picture.light
    if not picture.camera.view.reaches(*source[:2], source[2] + 3, 4):
        return
    burnt, left = (
        (to - at) / BEATS_PER_S / _PUFF_S for at, to in ((from_s, second), (second, until_s))
    )
    age = (burnt + _PUFFS) % 1
    middles = source + (_SMOKE_RISES * age ** (1.6, 1, 1) + _SCATTER * age * 0.45)
    cover = 0.8 * (1 - age) * (age < burnt) * min(1.0, left)
    ink = np.array([*(light.colours[1] + light.colours[0] * 0.6).clip(max=0.97), 1]) * cover
    picture.specks.append(dots(picture.camera, middles, 0.25 + 0.95 * age, ink, 1.9))


def _ball(picture: Picture, *players: Pose) -> None:
    one, other = (np.array(player.point) for player in players)
    throws, flown = divmod(picture.shot.second / BEATS_PER_S / _THROW_S, 1)
    share = 0.07 + 0.86 * (1 - flown if throws % 2 else flown)
    x, y = (one + (other - one) * share).tolist()
    z = _HANDS_Z + 4 * _THROW_M * flown * (1 - flown)
    spinning = placing(x, y, z, 0, flown * 90, share * 400)
    picture.add([(picture.models(belongings.beach_ball), spinning)], Pose(x, y), 3.5)


def _kite(picture: Picture, flier: Outing, spot: Pose) -> None:
    second, camera = picture.shot.second, picture.camera
    flown_s, left_s = (
        (second - flier.arrives_s) / BEATS_PER_S,
        (flier.turns_s - second) / BEATS_PER_S,
    )
    paid_out = min(1.0, min(flown_s, left_s) / _KITE_CLIMBS_S)
    hands = np.array([*spot.ahead(0.35), 1.05])
    swoop = math.sin(flown_s * 0.9)
    line = (_KITE_AT + np.array([swoop * 1.6, 0, math.cos(flown_s * 1.8) * 0.6])) * paid_out
    x, y, z = (hands + line).tolist()
    sail = placing(x, y, z, 0, -15, -24 * math.cos(flown_s * 0.9))
    sail[:3, :3] *= 0.3 + 0.7 * paid_out
    picture.add([(picture.models(belongings.kite), sail)], Pose(x, y), z + 2)
    flutter = np.sin(flown_s * 4 - _BOWS * 6) * _BOWS * (0.3, 0, 0)
    bows = np.array([x, y, z]) + (flutter + _BOWS * (-0.8, 0, -2.2) - (0, 0, 0.9)) * paid_out
    picture.specks.append(dots(camera, bows, 0.14 * paid_out, (1, 0.3, 0.25, 1), 4))
    across = np.cross(line, camera.forward)
    across *= 0.03 / (np.linalg.norm(across) or 1)
    picture.specks.append(ovals(hands + line / 2, across, line * 0.52, (0.8, 0.8, 0.8, 0.8), 4))


def _bubbles(picture: Picture, child: Outing, spot: Pose) -> None:
    second, camera = picture.shot.second, picture.camera
    blown = (second - child.arrives_s) / BEATS_PER_S / _BUBBLE_S
    age = (blown + _PUFFS) % 1
    drift = (_BUBBLES_DRIFT + _SCATTER * (2.2, 1, 1.2)) * age + np.sin(
        age * 9 + _SCATTER * 9
    ) * 0.15
    middles = np.array([*spot.ahead(0.35), 1.0]) + drift
    left = min(1.0, (child.turns_s - second) / BEATS_PER_S)
    radii = (0.26 + 0.1 * _SCATTER[:, 1:2]) * (age * 8).clip(max=1) * (age < blown) * left
    film = np.hstack([0.36 + _SCATTER * 0.14, np.full_like(age, 0.3)])
    shine = middles + (camera.up - camera.right) * radii * 0.4
    picture.specks.append(dots(camera, middles, radii, film, 7))
    picture.specks.append(dots(camera, shine, radii * 0.35, 0.9, 2))


def _shower(picture: Picture, spot: Pose) -> None:
    age = (picture.shot.time_s * 1.8 + _PUFFS) % 1
    drops = (0.26, 0.94, 1.2) + age * (0, 0.5, 0) - age**2 * (0, 0, 1.1) + _SCATTER * age * 0.12
    feet = standing(spot)
    middles = drops @ feet[:3, :3].T + feet[:3, 3]
    picture.specks.append(dots(picture.camera, middles, 0.05, (0.7, 0.85, 1, 0.8), 2))
