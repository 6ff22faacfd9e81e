"""An answer about the album as it crosses the network, and how fast it may. No I/O."""

from collections.abc import Iterator

from msgspec.structs import replace

from messages.album import (
    AlbumListed,
    AlbumPhotoFetched,
    AlbumRequest,
    FetchAlbumPhoto,
    ListAlbum,
    ListStory,
    StoryListed,
)
from messages.errands import Answer, Declined
from net.frames import FrameError
from net.photos import from_jpeg, to_jpeg
from net.protocol import PHOTO_PIECE_BYTES, AlbumSaid, AlbumShut, PhotoPiece

# A photo is about 30 KiB. One that is far larger goes as a blank polaroid.
MOST_PHOTO_BYTES = 256 * 1024
# For each guest, so 400 KiB a second at most, with the game's news in between.
PIECE_EVERY_S = 0.02
# A guest asks one thing at a time, so one with this many waiting is no honest game.
MOST_ASKED = 4


def pieces_of(answer: Answer) -> Iterator[AlbumSaid]:
    match answer:
        case AlbumListed() | StoryListed():
            yield replace(answer, ticket=0)
        case AlbumPhotoFetched(pixels=pixels):
            jpeg = to_jpeg(pixels) if pixels else b""
            jpeg = jpeg if len(jpeg) <= MOST_PHOTO_BYTES else b""
            for start in range(0, max(1, len(jpeg)), PHOTO_PIECE_BYTES):
                end = start + PHOTO_PIECE_BYTES
                yield PhotoPiece(jpeg[start:end], last=end >= len(jpeg))
        case _:
            yield AlbumShut()


class Awaited:
    """The answer to one request, while its pieces come in."""

    def __init__(self, request: AlbumRequest) -> None:
        self.request = request
        self._jpeg = bytearray()

    def take(self, said: AlbumSaid) -> Answer | None:
        """None until it is whole. Raises FrameError."""
        ticket = self.request.ticket
        match self.request, said:
            case _, AlbumShut():
                return Declined(ticket, "The host's album cannot be read just now.")
            case (ListAlbum(), AlbumListed() as listed) | (ListStory(), StoryListed() as listed):
                return replace(listed, ticket=ticket)
            case FetchAlbumPhoto(), PhotoPiece(jpeg=jpeg, last=last):
                self._jpeg += jpeg
                if len(self._jpeg) > MOST_PHOTO_BYTES:
                    raise FrameError("too large a photo")
                return AlbumPhotoFetched(ticket, from_jpeg(bytes(self._jpeg))) if last else None
            case _:
                raise FrameError("not what was asked for")
