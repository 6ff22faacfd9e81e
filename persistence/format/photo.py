"""`polaroid.png`, and the name of its copy in the album."""

import io
import re
import zlib
from datetime import datetime

import msgspec
from PIL import Image, PngImagePlugin

from messages.saves import SavedGame
from rules.album.captions import Caption
from rules.saving import PHOTO_SIZE

FILE = "polaroid.png"
MOST_BYTES = 2 * 1024 * 1024

_ALBUM_NAME = re.compile(
    r"\d{8}-\d{6}-\d{6}\.day-(\d{1,7})\.minute-(\d{1,4})\.(\w+)\.(\w+)\.(png|blank)", re.ASCII
)


def album_name(game: SavedGame, saved_at: datetime, *, blank: bool) -> str:
    """Sorts in the order taken, and holds all that a caption needs."""
    when = f"day-{game.clock.day}.minute-{int(game.clock.minute)}"
    occasion = "birthday" if game.session.spot == "grandma" else game.point
    kind = "blank" if blank else "png"
    return f"{saved_at:%Y%m%d-%H%M%S-%f}.{when}.{game.session.place}.{occasion}.{kind}"


def caption_in(name: str, number: int) -> Caption | None:
    """None for a name that the game did not give."""
    if not (found := _ALBUM_NAME.fullmatch(name)):
        return None
    day, minute, place, occasion, kind = found.groups()
    fields = number, int(day), int(minute), place, occasion, kind == "blank"
    try:
        return msgspec.convert(fields, Caption)
    except msgspec.ValidationError:
        return None


def encode(pixels: bytes) -> bytes | None:
    """None if the pixels are not a photo."""
    try:
        image = Image.frombytes("RGB", PHOTO_SIZE, pixels)
    except ValueError:
        return None
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return png.getvalue()


def decode(png: bytes) -> bytes | None:
    try:
        # Not `Image.open`, which warns of a huge picture before its size can be refused.
        with PngImagePlugin.PngImageFile(io.BytesIO(png)) as image:
            # Decoding skips the checksums, and would show half a photo.
            image.verify()
        with PngImagePlugin.PngImageFile(io.BytesIO(png)) as image:
            return image.convert("RGB").tobytes() if image.size == PHOTO_SIZE else None
    except Exception:
        # Pillow's parser raises many kinds of error, and none is worth more than a blank polaroid.
        return None
