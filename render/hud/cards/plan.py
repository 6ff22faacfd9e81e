"""A lot as a bird sees it, painted flat, with its real lawn showing through."""

import numpy as np
from PIL import Image, ImageDraw

from render.scene.kit.forms.palette import Colour, darker, paler, rgb
from rules.grass.lawn import CLUMP, HEIGHT, LAY, SHORT_MM, TRACES, cells_from
from rules.grass.plot import CELL_M, NO_GRASS, plot_of
from rules.ground.geometry import Box, Point
from rules.ground.places import FAR_KERB_Y, NEAR_KERB_Y, PLACES, PROP_KINDS, Prop
from rules.saving import PHOTO_SIZE

_MARGIN_M = 1.0
# Pillow's shapes have hard edges, so the lot is painted this much too large and shrunk.
_OVERSIZE = 2
_SHADOW = (28, 40, 84, 80)
# Of a thing's height: where its shadow falls.
_SHADOW_LEAN = (0.22, -0.16)
# Leaves let the work under them show.
_LEAVES_ALPHA = 175
_GROUNDS = {
    "turf": darker("turf", 0.12),
    "bark": "bark",
    "gravel": "stone",
    "asphalt": "asphalt",
    "parking": "asphalt",
    "drive": "stone",
    "porch": "pine",
    "deck": "pine",
    "wildflowers": "lime",
    "flowers": "soil",
    "water": "sky",
}
_BLOOMS = ("pink", "yellow", "white", "violet", "red")
_BORDERS = {"fence": "white", "hedge": "hedge", "wall": "brick"}
_PROPS = {
    "greenhouse": paler("glass"),
    "fountain": "sky",
    "pond": "sky",
    "sandpit": "sand",
    "gnome": "red",
    "flamingo": "pink",
    "shrub": "hedge",
    "topiary": "hedge",
    "vegetables": "soil",
    "doghouse": "brick",
    "bench": "wood",
}

_TALL = np.array((56, 112, 54))
_PALE, _DARK = np.array((178, 220, 104)), np.array((108, 170, 66))
_STRAW = (226, 214, 130)


def _grass_colours() -> bytes:
    """A palette: 128 lays of cut grass, pale one way and dark the other, then tufts, then straw."""
    facing = np.cos(np.arange(128) / 128 * 2 * np.pi - np.pi / 4)
    cut = _DARK + (_PALE - _DARK) * (0.5 + 0.7 * facing).clip(0, 1)[:, None]
    cut[0] = (_DARK + _PALE) / 2
    tufts = _TALL * np.linspace(0.82, 1.22, 127)[:, None]
    return np.vstack([cut, tufts, _STRAW]).astype(np.uint8).tobytes()


class Plan:
    def __init__(self, place: str) -> None:
        self._place, self._plot = place, plot_of(place)
        xs, ys = self._plot.xs, self._plot.ys
        lawn = Box(float(xs[0]), float(ys[0]), float(xs[-1]), float(ys[-1])).grown(_MARGIN_M)
        width, height = PHOTO_SIZE
        self._pixels_a_m = min(width / (lawn.x1 - lawn.x0), height / (lawn.y1 - lawn.y0))
        # Most of any height to spare goes to the house, and not to the road.
        spare_m = height / self._pixels_a_m - (lawn.y1 - lawn.y0)
        self._middle = (lawn.x0 + lawn.x1) / 2, (lawn.y0 + lawn.y1) / 2 + spare_m / 5
        self._tufts = np.random.default_rng(0).integers(128, 255, self._plot.zones.shape, np.uint8)
        self._palette = _grass_colours()
        self._lot = self._paint_lot()

    def pixel(self, x: float, y: float) -> Point:
        """From the top left. The street is at the bottom."""
        return (
            PHOTO_SIZE[0] / 2 + (x - self._middle[0]) * self._pixels_a_m,
            PHOTO_SIZE[1] / 2 - (y - self._middle[1]) * self._pixels_a_m,
        )

    def picture(self, bands: tuple[bytes, ...]) -> bytes:
        """RGB at PHOTO_SIZE."""
        cells = cells_from(self._place, bands)
        lays = cells[..., LAY]
        shades = np.where(
            cells[..., HEIGHT] > SHORT_MM, self._tufts, np.maximum(lays // 2, lays > 0)
        )
        shades[cells[..., TRACES] & CLUMP > 0] = 255
        grass = Image.fromarray(shades[::-1])
        grass.putpalette(self._palette)
        picture = Image.new("RGB", PHOTO_SIZE)
        self._lay(picture, grass.convert("RGB"), 1)
        picture.paste(self._lot, mask=self._lot)
        return picture.tobytes()

    def _lay(self, onto: Image.Image, cells: Image.Image, zoom: int) -> None:
        """Stretches a picture with a pixel for each cell over where the lawn lies."""
        x, y = self._plot.first_column * CELL_M, self._plot.first_row * CELL_M
        lawn = Box(x, y, x + cells.width * CELL_M, y + cells.height * CELL_M)
        left, top, right, bottom = (round(side) * zoom for side in self._sides(lawn, 1))
        size = right - left, bottom - top
        onto.paste(cells.resize(size, Image.Resampling.BILINEAR), (left, top))

    def _sides(self, box: Box, zoom: int = _OVERSIZE) -> list[float]:
        return [side * zoom for side in (*self.pixel(box.x0, box.y1), *self.pixel(box.x1, box.y0))]

    def _paint_lot(self) -> Image.Image:
        """With a hole where the grass is."""
        size = PHOTO_SIZE[0] * _OVERSIZE, PHOTO_SIZE[1] * _OVERSIZE
        lot = Image.new("RGB", size, rgb(_GROUNDS["turf"]))
        self._paint_ground(ImageDraw.Draw(lot))
        hole, bare = Image.new("L", size, 255), self._plot.zones[::-1] == NO_GRASS
        self._lay(hole, Image.fromarray(bare.astype(np.uint8) * 255), _OVERSIZE)
        lot.putalpha(hole.point([0] * 200 + [255] * 56))
        for paint in (self._paint_shadows, self._paint_solids, self._paint_leaves):
            layer = Image.new("RGBA", size)
            paint(ImageDraw.Draw(layer))
            lot.alpha_composite(layer)
        return lot.reduce(_OVERSIZE)

    def _paint_ground(self, draw: ImageDraw.ImageDraw) -> None:
        place, dice = PLACES[self._place], np.random.default_rng(1)
        for box, ground in (
            (place.lot, place.ground),
            (Box(-99, -99, 99, 0), "paving"),
            (Box(-99, FAR_KERB_Y, 99, NEAR_KERB_Y), "asphalt"),
            *((patch.box, patch.kind) for patch in place.patches),
        ):
            draw.rectangle(self._sides(box), rgb(_GROUNDS.get(ground, "paving")))
            if ground.endswith("flowers"):
                count = round((box.x1 - box.x0) * (box.y1 - box.y0) * 7)
                for n, (x, y) in enumerate(dice.uniform(box[:2], box[2:], (count, 2)).tolist()):
                    bloom = rgb(_BLOOMS[n % len(_BLOOMS)] if n % 2 else "leaf")
                    draw.ellipse(self._sides(Box(x, y, x, y).grown(0.13)), bloom)

    def _paint_shadows(self, draw: ImageDraw.ImageDraw) -> None:
        place = PLACES[self._place]
        draw.rectangle(self._sides(_cast(place.house.box, place.house.eaves_z + 2)), _SHADOW)
        for border in place.borders:
            draw.rectangle(self._sides(_cast(border.box, border.height)), _SHADOW)
        for prop in place.props:
            for crown, z in _crowns(prop):
                draw.ellipse(self._sides(_cast(crown, z)), _SHADOW)
            if PROP_KINDS[prop.kind].solid:
                self._blob(draw, _cast(prop.box, 1.0), _SHADOW)

    def _paint_solids(self, draw: ImageDraw.ImageDraw) -> None:
        place = PLACES[self._place]
        for border in place.borders:
            colour = border.colour or _BORDERS[border.kind]
            draw.rounded_rectangle(self._sides(border.box.grown(0.04)), 6, rgb(colour))
        for prop in place.props:
            if (kind := PROP_KINDS[prop.kind]).solid:
                colour = "bark" if kind.crown else _PROPS.get(prop.kind, prop.colour or "cream")
                self._blob(draw, prop.box, rgb(colour), darker(colour, 0.3))
        roof, eaves = place.house.roof, place.house.box.grown(0.3)
        draw.rectangle(self._sides(eaves), rgb(roof), darker(roof, 0.3), 3)
        for y in np.arange(eaves.y0, eaves.y1, 0.45).tolist():
            draw.line(self._sides(eaves._replace(y0=y, y1=y)), darker(roof, 0.15), 2)

    def _paint_leaves(self, draw: ImageDraw.ImageDraw) -> None:
        for prop in PLACES[self._place].props:
            leaves: Colour = prop.colour or "leaf"
            for crown, _ in sorted(_crowns(prop), key=lambda crown: crown[1]):
                fill, edge = (*rgb(leaves), _LEAVES_ALPHA), darker(leaves, 0.25)
                draw.ellipse(self._sides(crown), fill, edge, 2)

    def _blob(
        self,
        draw: ImageDraw.ImageDraw,
        box: Box,
        fill: tuple[int, ...],
        edge: tuple[int, ...] | None = None,
    ) -> None:
        """What is as deep as it is wide is taken to be round."""
        square = abs((box.x1 - box.x0) - (box.y1 - box.y0)) < 0.15
        (draw.ellipse if square else draw.rectangle)(self._sides(box), fill, edge, 2)


def _crowns(prop: Prop) -> list[tuple[Box, float]]:
    """Each clump of a tree's leaves, and how high it is."""
    crowns = []
    for right, forward, z, radius, _ in PROP_KINDS[prop.kind].crown:
        x, y = prop.at.beside(right * prop.scale, forward * prop.scale)
        crowns.append((Box(x, y, x, y).grown(radius * prop.scale), z * prop.scale))
    return crowns


def _cast(box: Box, height: float) -> Box:
    x, y = (lean * height for lean in _SHADOW_LEAN)
    return Box(box.x0 + x, box.y0 + y, box.x1 + x, box.y1 + y)
