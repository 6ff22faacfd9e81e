"""The tools on the ground and in the hand, and the can that feeds them."""

import math

from messages.tools import Stalled
from render.scene.cast.figures import spots_on, standing, tool_mesh
from render.scene.cast.lawn import spray
from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.moving.tools import REEL_AXLE_Z, fuel_can, reel, tool_model
from rules.grass.tools import REEL_MOWER, Tool, blade_pose
from rules.ground.geometry import Pose
from rules.ground.places import Place
from rules.ground.things import FUEL_CAN
from rules.ground.walking import Sibling

_REEL_DEG_PER_M = 500


def show_lying(picture: Picture, place: Place) -> None:
    here = [tool for tool in picture.shot.world.tools if tool.place == picture.shot.place]
    for tool in here:
        if tool.lies_about:
            lift, pitch, roll = tool_model(tool.name).at_rest
            _show(picture, tool, tool.pose, placing(z=lift, pitch=pitch, roll=roll))
    if any(tool.kind.burns_petrol for tool in here):
        spot = place.spots[FUEL_CAN]
        if picture.add([(picture.models(fuel_can), standing(spot))], spot):
            picture.add_footing(standing(spot), 0.25, 0.36, 0.35)


def show_held(picture: Picture, tool: Tool, holder: Sibling, pose: Pose) -> Floats:
    """Returns the matrix of its model."""
    shot, model, blade = picture.shot, tool_model(tool.name), blade_pose(pose, tool.kind)
    mine = holder.number == shot.me
    working = (shot.working if mine else holder.working) and tool.runs
    # The roller has nothing in it to shake.
    shudder = (working and tool.kind.does != "roll") * math.sin(shot.time_s * 75)
    lift = 0 if working or tool.kind.wheeled else 0.1
    carried = placing(y=-model.short_m, z=lift + 0.0012 * shudder, roll=0.1 * shudder)
    held = _show(picture, tool, blade, carried)
    if working:
        stroke = shot.world.blades.get(holder.number)
        load = shot.load if mine else min(1.0, stroke.effort.load) if stroke else 0
        if tool.kind.does == "blow":
            picture.specks.append(spray.blown(picture, held))
        elif load > 0.01 and tool.kind.does != "roll":
            picture.specks.append(spray.clippings(picture, blade, tool.kind.width_m, load))
        if tool.wear.damaged:
            picture.specks.append(spray.wisps(picture, spots_on(held, (model.exhaust,))[0]))
    for event, age_s in shot.lately:
        if isinstance(event, Stalled) and event.sibling == holder.number:
            picture.specks.append(spray.puff(picture, spots_on(held, (model.exhaust,))[0], age_s))
    return held


def _show(picture: Picture, tool: Tool, blade: Pose, held: Floats) -> Floats:
    ground, models = standing(blade), picture.models
    matrix = ground @ held
    if not picture.add([(tool_mesh(models, tool), matrix)], blade):
        return matrix
    if tool.name == REEL_MOWER:
        rolled_m = float(ground[:2, 3] @ ground[:2, 1])
        spin = placing(z=REEL_AXLE_Z, pitch=-rolled_m * _REEL_DEG_PER_M)
        picture.add([(models(reel), ground @ spin)], blade)
    if tool.kind.ridden:
        picture.add_footing(ground @ placing(y=-0.3), 1.1, 1.7, 0.8)
    elif tool.kind.wheeled:
        picture.add_footing(ground, max(0.62, tool.kind.width_m * 0.8), 0.7, 0.43)
    else:
        picture.add_footing(ground @ placing(y=held[1, 3]), 0.25, 0.29, 0.18)
    return matrix
