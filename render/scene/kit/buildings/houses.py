"""A house from outside, in its lot's frame: the front looks down -y at the street."""

import random
from collections.abc import Iterator

from render.scene.kit.buildings.flat_roofed import modern_roofs, motel
from render.scene.kit.buildings.joinery import (
    chimney,
    closed_door,
    gable_roof,
    lantern,
    porthole,
    window,
    window_box,
)
from render.scene.kit.buildings.mansion import grand_roofs
from render.scene.kit.buildings.shops import shop_front
from render.scene.kit.forms.palette import Colour, darker, paler
from render.scene.kit.forms.shape import Finish, Shape, Spot, join
from render.scene.kit.forms.solids import box, card, slab
from rules.ground.geometry import Box
from rules.ground.places import PORCH_ROOF_Z, STOREY_M, House

_DOWNSTAIRS = (Finish.PARLOUR, Finish.PARLOUR, Finish.KITCHEN)
_UPSTAIRS = (Finish.BEDROOM, Finish.BEDROOM, Finish.BEDROOM, Finish.UNLIT)
_ROOFS = {"grand": grand_roofs, "modern": modern_roofs}


def porch_bulb(house: House) -> Spot:
    return house.door_x + (1.4 if house.sign else 0.95), house.box.y0 - 0.24, 2.05


def shutter_colour(house: House) -> Colour | None:
    if house.sign or house.style == "modern":
        return None
    return "teal" if house.roof == "terracotta" else paler(house.roof, 0.1)


def siding(house: House) -> Finish:
    return Finish.BOARDS if house.style in ("gabled", "cottage") else Finish.PLAIN


def front_gable(house: House, ground: Box, z: float, rise: float) -> Shape:
    """A roof over this ground that shows its gable to the street."""
    x0, y0, x1, y1 = ground
    roof = gable_roof(y1 - y0, x1 - x0, rise, house.roof, house.colour)
    return roof.at((x0 + x1) / 2, (y0 + y1) / 2, z, 90)


def chimney_top(house: House, porch: Box) -> Spot:
    """At the end of the roof that is farther from the porch."""
    x0, y0, x1, y1 = house.box
    x = x0 + 1.6 if x1 - porch.x1 > porch.x0 - x0 else x1 - 1.6
    return x, (y0 + y1) / 2 - 0.9, house.eaves_z + 1 + house.rise_m


def roofs(house: House, porch: Box) -> Shape:
    """All that is above the walls, with the porch's roof and light."""
    light = lantern().at(*porch_bulb(house), 180)
    if house.sign:
        return join(shop_front(house, porch), light)
    if house.style in _ROOFS:
        return join(_ROOFS[house.style](house, porch), light)
    x0, y0, x1, y1 = house.box
    middle_x, middle_y, top = (x0 + x1) / 2, (y0 + y1) / 2, house.eaves_z
    rise, porch_x = house.rise_m, (porch.x0 + porch.x1) / 2
    vent = porthole(Finish.BEDROOM).at(0, (x1 - x0) / 2, top + rise * 0.4)
    parts = [
        gable_roof(x1 - x0, y1 - y0, rise, house.roof, house.colour).at(middle_x, middle_y, top),
        chimney(rise).at(*chimney_top(house, porch)[:2], top + 1),
        *(vent.at(middle_x, middle_y, 0, heading) for heading in (90, 270)),
        slab("white", porch, PORCH_ROOF_Z, PORCH_ROOF_Z + 0.22),
        light,
    ]
    if house.storeys > 1:
        bay = Box(middle_x - 2.2, y0 - 0.03, middle_x + 2.2, middle_y)
        return join(
            *parts,
            front_gable(house, porch, PORCH_ROOF_Z + 0.22, 0.65),
            front_gable(house, bay, top, 1.7),
            porthole(Finish.UNLIT).at(middle_x, bay.y0, top + 0.65, 180),
        )
    peak = (porch.x1 - porch.x0) * 0.29
    # Behind the wall it is narrower, or its eaves would hang below the ceilings.
    inset = 0.95
    behind = Box(porch.x0 + inset, y0, porch.x1 - inset, middle_y - 0.5)
    lift = inset * 0.58
    parts.append(front_gable(house, porch._replace(y1=y0 - 0.3), PORCH_ROOF_Z + 0.22, peak))
    parts.append(front_gable(house, behind, PORCH_ROOF_Z + 0.21 + lift, peak - lift))
    if peak > 1.2:
        parts.append(porthole(Finish.PARLOUR).at(porch_x, porch.y0, 2.82 + peak * 0.42, 180))
    for low, high in ((x0, porch.x0), (porch.x1, x1)):
        if high - low > 3.2:
            parts.append(_dormer(house).at((low + high) / 2, y0 + 0.9, top + 0.6))
    return join(*parts)


def _dormer(house: House) -> Shape:
    ground = Box(-0.75, 0, 0.75, 2.6)
    return join(
        slab(house.colour, ground, 0, 1.25).finished(Finish.BOARDS),
        front_gable(house, ground, 1.25, 0.55),
        window(1.1, Finish.BEDROOM, None).scaled(0.62).at(0, 0, -0.2, 180),
    )


def corner_boards(ground: Box, height: float) -> Shape:
    x0, y0, x1, y1 = ground.grown(0.035)
    corners = [(x, y, 0) for x in (x0, x1) for y in (y0, y1)]
    return box("white", (0.22, 0.22, height)).scattered(corners)


def _spread(low: float, high: float, spacing: float) -> Iterator[float]:
    count = int((high - low) / spacing)
    return (low + (high - low) * (i + 0.5) / count for i in range(count))


def solid_house(house: House, porch: Box) -> Shape:
    """A house that nobody goes into."""
    if house.style == "motel":
        return motel(house, porch)
    dice = random.Random(f"{house.colour} {house.roof}")
    x0, y0, x1, y1 = house.box
    top, shutters = house.eaves_z, shutter_colour(house)
    pane_m = 1.8 if house.sign else 1.0
    blooms = dice.choice(("red", "pink", "yellow"))
    parts = [
        slab(house.colour, house.box, 0.35, top).only(slice(4)).finished(siding(house)),
        slab("stone", house.box.grown(0.04), 0, 0.35),
        corner_boards(house.box.grown(-0.07), top),
        closed_door(house.door).at(house.door_x, y0 - 0.03, 0.05, 180),
        roofs(house, porch),
    ]
    for x in (*_spread(x0, house.door_x - 1.2, 2.1), *_spread(house.door_x + 1.2, x1, 2.1)):
        parts.append(
            window(pane_m, dice.choice(_DOWNSTAIRS), shutters, draped=not house.sign).at(
                x, y0, 0, 180
            )
        )
        if not porch.x0 < x < porch.x1:
            parts.append(window_box(1.1, blooms).at(x, y0, 0, 180))
    for storey in range(house.storeys):
        z = storey * STOREY_M
        if storey:
            parts.append(slab("white", house.box.grown(0.03), z - 0.1, z + 0.06).only(slice(4)))
            for x in _spread(x0, x1, 2.6):
                parts.append(window(1.0, dice.choice(_UPSTAIRS), shutters).at(x, y0, z, 180))
        for y in _spread(y0, y1, 3.4):
            for x, heading in ((x0, 270), (x1, 90)):
                light = dice.choice(_UPSTAIRS if storey else (*_DOWNSTAIRS, Finish.BEDROOM))
                parts.append(window(1.1, light, None).at(x, y, z, heading))
    return join(*parts)


def closed_garage(house: House, ground: Box) -> Shape:
    middle, width = (ground.x0 + ground.x1) / 2, ground.x1 - ground.x0
    door = join(
        card("white", width - 0.7, 2.3, (0, 0.02, 0)),
        card(darker("white", 0.1), width - 1.0, 2.15, (0, 0.04, 0)).finished(Finish.SHINGLES),
        card("glass", 0.45, 0.25).scattered([(x, 0.06, 1.7) for x in (-0.7, 0, 0.7)]),
    )
    # On the side away from the house, where it overlooks next door.
    x, heading = (ground.x0, 270) if middle < house.box.x0 else (ground.x1, 90)
    return join(
        window(1.1, Finish.BEDROOM, None).at(x, ground.y0 + 1.1, 0.3, heading),
        slab(house.colour, ground, 0, 2.7).finished(Finish.BOARDS),
        front_gable(house, ground, 2.7, 1.1),
        door.at(middle, ground.y0, 0, 180),
    )
