"""The lots that a town is known by, as `data/landmarks.toml` describes them."""

from rules import content
from rules.content import Data
from rules.ground.places import Border, Ground, House, Patch, Prop


class Landmark(Data, frozen=True):
    ground: Ground = "turf"
    house: House | None = None
    borders: tuple[Border, ...] = ()
    patches: tuple[Patch, ...] = ()
    props: tuple[Prop, ...] = ()


LANDMARKS = tuple(content.read("landmarks", dict[str, Landmark]).values())
