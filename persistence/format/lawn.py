"""`lawns/<place>.lawn`: one flat CBOR map, deflated by zlib, whose checksum guards it."""

import io
import zlib

import cbor2
from msgspec.structs import asdict

from persistence.format.document import DamagedError, checked
from rules.grass.lawn import MAX_SIDE_CELLS, LawnMemory

# Three bytes a cell and a short heading, whether on disk or inflated.
MOST_BYTES = 3 * MAX_SIDE_CELLS**2 + 4096
# The first byte of a CBOR map of 0 to 23 entries.
_SMALL_MAPS = range(0xA0, 0xB8)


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
        return checked(_flat_map(inflated), LawnMemory)
    except (zlib.error, cbor2.CBORDecodeError) as error:
        raise DamagedError(f"it is not a lawn ({error})") from error


def _flat_map(data: bytes) -> dict[str, object]:
    """Read entry by entry: decoded whole, three megabytes of empty arrays would take a hundred."""
    if not data or data[0] not in _SMALL_MAPS:
        raise DamagedError("it is not a map")
    stream = io.BytesIO(data[1:])
    # A depth of nothing also refuses every tag.
    decoder = cbor2.CBORDecoder(stream, max_depth=0, allow_indefinite=False)
    entries = range(_SMALL_MAPS.index(data[0]))
    fields = {checked(decoder.decode(), str): decoder.decode() for _ in entries}
    if len(fields) < len(entries) or stream.read(1):
        raise DamagedError("a key is repeated, or something follows the lawn")
    return fields
