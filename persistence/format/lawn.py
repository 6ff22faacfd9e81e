"""`lawns/<place>.lawn`: one flat CBOR map, deflated by zlib, whose checksum guards it."""

import io
import zlib
from collections import defaultdict
from typing import NoReturn

import cbor2
from msgspec.structs import asdict

from persistence.format.document import DamagedError, checked
from rules.grass.lawn import MAX_SIDE_CELLS, LawnMemory

# Two bytes a cell and a short heading, whether on disk or inflated.
MOST_BYTES = 2 * MAX_SIDE_CELLS**2 + 4096


def file_of(place: str) -> str:
    return f"lawns/{place}.lawn"


def encode(lawn: LawnMemory) -> bytes:
    return zlib.compress(cbor2.dumps(asdict(lawn)), level=1)


def decode(data: bytes) -> LawnMemory:
    inflater = zlib.decompressobj()
    try:
        inflated = inflater.decompress(data, MOST_BYTES)
        if not inflater.eof or inflater.unused_data:
            raise DamagedError("it is cut short, or longer than any lawn")
        stream = io.BytesIO(inflated)
        fields = cbor2.CBORDecoder(
            stream,
            semantic_decoders=defaultdict(lambda: _refuse_tag),
            max_depth=1,
            allow_indefinite=False,
            allow_duplicate_keys=False,
            strict_hashable_types=True,
        ).decode()
    except (zlib.error, cbor2.CBORDecodeError) as error:
        raise DamagedError(f"it is not a lawn ({error})") from error
    if stream.read(1):
        raise DamagedError("something follows the lawn")
    return checked(fields, LawnMemory)


def _refuse_tag(*_: object) -> NoReturn:
    raise cbor2.CBORDecodeError("a lawn has no tags")
