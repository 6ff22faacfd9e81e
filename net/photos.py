"""A polaroid's photo, small enough to send."""

import io

from PIL import Image, JpegImagePlugin

from rules.saving import PHOTO_SIZE


def to_jpeg(pixels: bytes) -> bytes:
    jpeg = io.BytesIO()
    Image.frombytes("RGB", PHOTO_SIZE, pixels).save(jpeg, "JPEG", quality=82)
    return jpeg.getvalue()


def from_jpeg(jpeg: bytes) -> bytes | None:
    try:
        with JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)) as image:
            return image.convert("RGB").tobytes() if image.size == PHOTO_SIZE else None
    except Exception:
        # Pillow's parser raises many kinds of error, and none is worth more than a blank polaroid.
        return None
