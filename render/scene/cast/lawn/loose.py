"""The loose things on a lawn, in one mesh, and the arrows that the highlight hangs over them."""

import math

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Finish, Shape, join, placing
from render.scene.kit.occasional.litter import arrow, keep_off, loose_thing
from rules.grass.loose import LOOSE_KINDS, Loose

# A thing sinks this far into the grass, and rests on what is left.
_SINKS_MM = 70
_ARROW_Z = 0.62


def _strewn(things: tuple[Loose, ...], lifts_mm: tuple[int, ...]) -> Shape:
    shapes = []
    for thing, lift_mm in zip(things, lifts_mm, strict=True):
        shape = loose_thing(thing.piece.look, thing.index, wrecked=thing.state == "wrecked")
        shape = shape.finished(Finish.MARKED) if thing.can_be_picked_up else shape
        # Each lies its own way, roughly towards the street.
        heading = 180 + 70 * math.sin(thing.x * 37 + thing.y * 11)
        shapes.append(shape.at(thing.x, thing.y, 0.015 + lift_mm / 1000, heading))
    return join(*shapes)


def _signposted(things: tuple[Loose, ...]) -> Shape:
    lying = (thing for thing in things if thing.state == "lying")
    marks = ((arrow() if t.can_be_picked_up else keep_off()).at(t.x, t.y, _ARROW_Z) for t in lying)
    return join(*marks)


def show(picture: Picture) -> None:
    shot, sward = picture.shot, picture.stage.sward
    things = tuple(
        thing
        for thing in shot.world.hazards.loose
        if thing.place == shot.place and thing.state != "buried"
    )
    if not things or not sward:
        return
    lifts_mm = tuple(
        0
        if LOOSE_KINDS[thing.kind].rooted
        else max(0, int(sward.heights[sward.plot.cell_near(thing.x, thing.y)]) - _SINKS_MM)
        for thing in things
    )
    picture.add_batch(_strewn, things, lifts_mm)
    if shot.highlight:
        picture.add_batch(_signposted, things, matrix=placing(z=0.06 * math.sin(shot.time_s * 5)))
