"""The model for each kind of prop that a place's data may name."""

from collections.abc import Callable

from render.scene.kit.buildings.joinery import closed_door
from render.scene.kit.forms.shape import Shape
from render.scene.kit.indoors import furniture, keepsakes
from render.scene.kit.outdoors import garden, plants
from rules.ground.places import Prop

# Each takes a colour, or has one of its own.
MODELS: dict[str, Callable[..., Shape]] = {
    "armchair": furniture.armchair,
    "bed": furniture.bed,
    "bench": garden.bench,
    "bin": garden.bin_,
    "birdbath": garden.birdbath,
    "bookcase": furniture.bookcase,
    "chair": furniture.chair,
    "closed_door": closed_door,
    "counter": furniture.counter,
    "cuckoo": keepsakes.cuckoo,
    "desk": furniture.desk,
    "doghouse": garden.doghouse,
    "dresser": furniture.dresser,
    "flamingo": garden.flamingo,
    "floor_lamp": furniture.floor_lamp,
    "fridge": furniture.fridge,
    "gnome": garden.gnome,
    "mailbox": garden.mailbox,
    "mat": garden.mat,
    "nightstand": furniture.nightstand,
    "photographs": keepsakes.photographs,
    "picture": keepsakes.picture,
    "plant": plants.potted_plant,
    "portrait": keepsakes.portrait,
    "fir": plants.fir,
    "poplar": plants.poplar,
    "round_tree": plants.round_tree,
    "post": garden.post,
    "rug": furniture.rug,
    "runner": furniture.runner,
    "sandpit": garden.sandpit,
    "shelves": furniture.shelves,
    "sofa": furniture.sofa,
    "table": furniture.table,
    "television": furniture.television,
    "tree": plants.tree,
    "tricycle": garden.tricycle,
    "workbench": furniture.workbench,
}


def prop_shape(prop: Prop) -> Shape:
    given = {"colour": prop.colour, "text": prop.text}
    shape = MODELS[prop.kind](**{name: value for name, value in given.items() if value})
    return shape.scaled(prop.scale).at(*prop.at.point, 0, prop.at.heading)
