"""The model for each kind of prop that a place's data may name."""

from collections.abc import Callable

from render.scene.kit.buildings import landmarks
from render.scene.kit.buildings.joinery import closed_door
from render.scene.kit.forms.shape import Shape
from render.scene.kit.indoors import displays, furniture, keepsakes, wares
from render.scene.kit.outdoors import garden, plants
from rules.ground.places import Prop

# Each takes a colour, or has one of its own.
MODELS: dict[str, Callable[..., Shape]] = {
    "album_table": furniture.album_table,
    "armchair": furniture.armchair,
    "bandstand": landmarks.bandstand,
    "bed": furniture.bed,
    "bench": garden.bench,
    "bin": garden.bin_,
    "birdbath": garden.birdbath,
    "bookcase": furniture.bookcase,
    "bunting": wares.bunting,
    "calendar": keepsakes.calendar,
    "chair": furniture.chair,
    "chapel": landmarks.chapel,
    "closed_door": closed_door,
    "counter": furniture.counter,
    "cuckoo": keepsakes.cuckoo,
    "desk": furniture.desk,
    "display": displays.display,
    "doghouse": garden.doghouse,
    "dresser": furniture.dresser,
    "fir": plants.fir,
    "flagpole": landmarks.flagpole,
    "flamingo": garden.flamingo,
    "floor_lamp": furniture.floor_lamp,
    "fridge": furniture.fridge,
    "fuel_pumps": landmarks.fuel_pumps,
    "gnome": garden.gnome,
    "goods": wares.goods,
    "mailbox": garden.mailbox,
    "mat": garden.mat,
    "newspaper": garden.newspaper,
    "nightstand": furniture.nightstand,
    "parasol": garden.parasol,
    "photographs": keepsakes.photographs,
    "picture": keepsakes.picture,
    "plant": plants.potted_plant,
    "plant_stand": wares.plant_stand,
    "pond": landmarks.pond,
    "poplar": plants.poplar,
    "portrait": keepsakes.portrait,
    "post": garden.post,
    "round_tree": plants.round_tree,
    "rug": furniture.rug,
    "runner": furniture.runner,
    "sacks": wares.sacks,
    "sandpit": garden.sandpit,
    "shelves": furniture.shelves,
    "showpiece": displays.showpiece,
    "sign": landmarks.sign,
    "sofa": furniture.sofa,
    "swing": garden.swing,
    "table": furniture.table,
    "television": furniture.television,
    "till": wares.till,
    "tool_wall": wares.tool_wall,
    "tree": plants.tree,
    "tricycle": garden.tricycle,
    "van_board": displays.van_board,
    "water_tower": landmarks.water_tower,
    "wheelbarrow": wares.wheelbarrow,
    "workbench": furniture.workbench,
}


def prop_shape(prop: Prop) -> Shape:
    given = {"colour": prop.colour, "text": prop.text}
    shape = MODELS[prop.kind](**{name: value for name, value in given.items() if value})
    return shape.scaled(prop.scale).at(*prop.at.point, 0, prop.at.heading)
