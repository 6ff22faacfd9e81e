"""How each room is papered, floored and lit."""

from dataclasses import dataclass, replace

from render.scene.kit.forms.palette import Colour, paler
from render.scene.kit.forms.shape import Finish
from rules.ground.places import House, Room


@dataclass(frozen=True)
class Decor:
    paper: Colour
    dado: Colour
    curtains: Colour | None
    light: Finish
    floor: Colour = "wood"
    flooring: Finish = Finish.PLANKS
    walling: Finish = Finish.STRIPES
    beams: bool = False
    # Every other tile of a chequered floor.
    tiles: Colour | None = None


_DECOR = {
    "hall": Decor(paler("peach", 0.25), "white", "rose", Finish.PARLOUR),
    "living room": Decor(paler("sage", 0.2), "cream", "rose", Finish.PARLOUR),
    "kitchen": Decor(
        paler("butter"),
        "mint",
        "red",
        Finish.KITCHEN,
        "white",
        Finish.PLAIN,
        tiles=paler("teal", 0.3),
    ),
    "bedroom": Decor(paler("sky", 0.3), "white", "yellow", Finish.BEDROOM, "pine"),
    "garage": Decor("sand", "moss", None, Finish.UNLIT, "stone", Finish.PLAIN, Finish.BOARDS, True),
    "shop": Decor("cream", paler("green", 0.25), None, Finish.PARLOUR, "pine", beams=True),
}


def _boarded(
    name: str, paper: Colour, dado: Colour, curtains: Colour, tiles: Colour | None = None
) -> Decor:
    return replace(
        _DECOR[name],
        paper=paper,
        dado=dado,
        curtains=curtains,
        tiles=tiles,
        walling=Finish.BOARDS,
        beams=True,
    )


def _plastered(name: str, paper: Colour, curtains: Colour, tiles: Colour | None = None) -> Decor:
    floor, flooring = ("white", Finish.PLAIN) if tiles else ("sand", Finish.PLANKS)
    return Decor(
        paper, paper, curtains, _DECOR[name].light, floor, flooring, Finish.PLAIN, tiles=tiles
    )


_BY_STYLE = {
    ("cottage", "hall"): _boarded("hall", "cream", "sky", "red"),
    ("cottage", "living room"): _boarded("living room", paler("pine", 0.3), "wood", "red"),
    ("cottage", "kitchen"): _boarded(
        "kitchen", "white", "butter", "blue", paler("terracotta", 0.3)
    ),
    ("cottage", "bedroom"): _boarded("bedroom", "cream", "sage", "sky"),
    ("modern", "hall"): _plastered("hall", "white", "gold", "steel"),
    ("modern", "living room"): _plastered("living room", paler("teal", 0.35), "gold"),
    ("modern", "kitchen"): _plastered("kitchen", "white", "orange", "charcoal"),
    ("modern", "bedroom"): _plastered("bedroom", paler("lilac", 0.3), "plum"),
}


def decor_of(house: House, room: Room) -> Decor:
    return _BY_STYLE.get((house.style, room.name), _DECOR[room.name])
