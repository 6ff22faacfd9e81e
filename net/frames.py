"""Messages as bytes, with no I/O.

A stream begins with `GREETING`. Then each message is CBOR, deflated with the ones before it as its
dictionary, and cut into frames: a byte that says whether more follow, three of length, the payload.
"""

import io
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

import cbor2
import msgspec

from rules.grass.tools import TOOL_KINDS
from rules.ground.places import PLACES

FRAME_BYTES = 64 * 1024
# Goes up with any change to what is sent, or to how a stroke cuts.
_PROTOCOL = 2
_MAGIC = b"grandmas-lawn"
# Two games whose lawns or tools differ would cut different grass.
_VERSION = zlib.crc32(msgspec.msgpack.encode((_PROTOCOL, PLACES, TOOL_KINDS))).to_bytes(4)
GREETING = _MAGIC + _VERSION

_LAST, _MORE = 0, 1
_HEADER_BYTES = 4
_DEEPEST = 10


class FrameError(Exception):
    """The peer sent what no honest game would."""


class StrangeGreetingError(FrameError):
    """The peer is not this game at all."""


class OtherVersionError(FrameError):
    pass


class _NoTags(Mapping[int, Any]):
    """cbor2 looks here before it tries its own decoders, so no tag ever reaches one."""

    def __getitem__(self, tag: int) -> NoReturn:
        raise FrameError(f"CBOR tag {tag}")

    def __iter__(self) -> Iterator[int]:
        return iter(())

    def __len__(self) -> int:
        return 0


class Framer:
    def __init__(self) -> None:
        self._deflater = zlib.compressobj(wbits=-zlib.MAX_WBITS)

    def frames(self, message: object) -> bytes:
        return self.frames_of(cbor2.dumps(msgspec.to_builtins(message, builtin_types=(bytes,))))

    def frames_of(self, cbor: bytes) -> bytes:
        data = self._deflater.compress(cbor) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        framed = bytearray()
        for start in range(0, len(data), FRAME_BYTES):
            piece = data[start : start + FRAME_BYTES]
            framed.append(_MORE if start + FRAME_BYTES < len(data) else _LAST)
            framed += len(piece).to_bytes(_HEADER_BYTES - 1) + piece
        return bytes(framed)


class Deframer[M]:
    """Takes only the messages of `schema`, each of at most `most_bytes`, packed or unpacked."""

    def __init__(self, schema: Any, most_bytes: int) -> None:  # noqa: ANN401 - a union
        self._schema, self._most_bytes = schema, most_bytes
        self._inflater = zlib.decompressobj(wbits=-zlib.MAX_WBITS)
        self._greeted = False
        self._unread, self._packed = bytearray(), bytearray()

    def feed(self, data: bytes | bytearray) -> None:
        self._unread += data

    def next(self) -> M | None:
        """None until a whole message has come. Raises FrameError."""
        if not self._greeted and not self._read_greeting():
            return None
        while len(self._unread) >= _HEADER_BYTES:
            kind, length = self._unread[0], int.from_bytes(self._unread[1:_HEADER_BYTES])
            if kind != _LAST and (kind, length) != (_MORE, FRAME_BYTES):
                raise FrameError("not a frame")
            if length > min(FRAME_BYTES, self._most_bytes - len(self._packed)):
                raise FrameError("too long a frame")
            if len(self._unread) < _HEADER_BYTES + length:
                break
            self._packed += self._unread[_HEADER_BYTES : _HEADER_BYTES + length]
            del self._unread[: _HEADER_BYTES + length]
            if kind == _LAST:
                packed, self._packed = self._packed, bytearray()
                return self._decode(packed)
        return None

    def _read_greeting(self) -> bool:
        if not _MAGIC.startswith(self._unread[: len(_MAGIC)]):
            raise StrangeGreetingError
        if len(self._unread) >= len(GREETING):
            if not self._unread.startswith(GREETING):
                raise OtherVersionError
            del self._unread[: len(GREETING)]
            self._greeted = True
        return self._greeted

    def _decode(self, packed: bytearray) -> M:
        try:
            cbor = self._inflater.decompress(packed, self._most_bytes + 1)
            if len(cbor) > self._most_bytes or self._inflater.eof:
                raise FrameError("too long a message")
            stream = io.BytesIO(cbor)
            plain = cbor2.load(
                stream,
                semantic_decoders=_NoTags(),
                max_depth=_DEEPEST,
                allow_indefinite=False,
                allow_duplicate_keys=False,
                strict_hashable_types=True,
            )
            if stream.tell() != len(cbor):
                raise FrameError("bytes after the message")
            return msgspec.convert(plain, self._schema, builtin_types=(bytes,))
        except (zlib.error, cbor2.CBORDecodeError, msgspec.ValidationError) as error:
            # Not the error's text, which can quote what was sent.
            raise FrameError(type(error).__name__) from None
