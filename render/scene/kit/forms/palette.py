"""The colours of the toy suburb. Data files use these names."""

Rgb = tuple[int, int, int]
Colour = str | Rgb

PALETTE: dict[str, Rgb] = {
    "white": (248, 245, 236),
    "cream": (244, 230, 198),
    "butter": (250, 221, 136),
    "peach": (247, 190, 152),
    "rose": (232, 164, 164),
    "lilac": (204, 180, 226),
    "sky": (150, 198, 228),
    "mint": (158, 216, 190),
    "sage": (170, 192, 146),
    "brick": (188, 98, 76),
    "terracotta": (212, 106, 74),
    "slate": (100, 114, 146),
    "charcoal": (82, 86, 102),
    "moss": (84, 130, 116),
    "cocoa": (136, 98, 84),
    "plum": (136, 84, 116),
    "red": (224, 68, 60),
    "orange": (246, 146, 54),
    "yellow": (252, 204, 66),
    "green": (72, 166, 104),
    "teal": (52, 150, 156),
    "blue": (70, 128, 214),
    "navy": (58, 74, 122),
    "violet": (150, 108, 214),
    "pink": (250, 160, 192),
    "gold": (226, 176, 66),
    "pine": (214, 170, 112),
    "wood": (176, 122, 76),
    "walnut": (118, 78, 56),
    "bark": (124, 92, 70),
    "soil": (106, 78, 60),
    "sand": (240, 214, 156),
    "stone": (200, 196, 190),
    "paving": (222, 210, 190),
    "asphalt": (112, 114, 126),
    "steel": (186, 194, 204),
    "silver": (231, 220, 232),
    "black": (42, 42, 52),
    "glass": (126, 176, 212),
    "lamplight": (255, 226, 160),
    "turf": (122, 182, 70),
    "leaf": (98, 170, 70),
    "lime": (156, 196, 70),
    "hedge": (66, 138, 72),
    "fir": (52, 122, 92),
    "amber": (232, 160, 64),
    "fair": (248, 200, 168),
    "tan": (214, 156, 114),
    "brown": (156, 104, 74),
}


def rgb(colour: Colour) -> Rgb:
    return PALETTE[colour] if isinstance(colour, str) else colour


def blend(colour: Colour, other: Colour, share: float) -> Rgb:
    red, green, blue = (
        round(mine + (theirs - mine) * share)
        for mine, theirs in zip(rgb(colour), rgb(other), strict=True)
    )
    return red, green, blue


def darker(colour: Colour, share: float = 0.2) -> Rgb:
    return blend(colour, "black", share)


def paler(colour: Colour, share: float = 0.4) -> Rgb:
    return blend(colour, "white", share)
