"""`polaroid.png`, and the name of its copy in the album."""

import io
import zlib
from datetime import datetime

from PIL import Image, PngImagePlugin

from messages.saves import SavedGame
from rules.saving import PHOTO_SIZE

FILE = "polaroid.png"
MOST_BYTES = 2 * 1024 * 1024


def album_name(game: SavedGame, saved_at: datetime) -> str:
    """Sorts in the order taken, and holds all that a caption needs."""
    when = f"day-{game.clock.day}.minute-{int(game.clock.minute)}"
    return f"{saved_at:%Y%m%d-%H%M%S-%f}.{when}.{game.session.place}.{game.point}.png"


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
