"""This machine's settings."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

_Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(Struct, frozen=True):
    # Vertical, in degrees.
    field_of_view: Annotated[float, Meta(ge=50, le=110)] = 68.0
    master_volume: _Volume = 0.8
    voices_volume: _Volume = 1.0
    effects_volume: _Volume = 1.0
    ambience_volume: _Volume = 1.0
    music_volume: _Volume = 1.0
    # The words of what is said aloud, and a few for each sound that tells something.
    subtitles: bool = True
    captions: bool = True
    mouse_look_speed: Annotated[float, Meta(ge=0.1, le=5)] = 1.0
    invert_y: bool = False
    # On "auto", a GPU gets high grass and anti-aliasing, and software gets medium and none.
    grass_detail: Literal["auto", "low", "medium", "high"] = "auto"
    anti_aliasing: Literal["auto", "on", "off"] = "auto"
