"""Looking through the album of the save that is being played: a guest sees the host's.

A polaroid is only ever asked for by its number, so no request can name a file.
"""

from typing import Annotated

from msgspec import Meta

from messages.errands import Answer, Request
from rules.album.captions import Caption, Number
from rules.album.pages import Page
from rules.album.story import MOST_PICTURES

PAGES_A_LISTING = 8

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class ListAlbum(Request, frozen=True):
    """That page and those just before it. With none, or one past the end, the newest."""

    last_page: Number | None = None


class AlbumListed(Answer, frozen=True):
    polaroids: _Count
    page_count: _Count
    first_page: Number
    pages: Annotated[tuple[Page, ...], Meta(max_length=PAGES_A_LISTING)]


class ListStory(Request, frozen=True):
    """The pictures of the ending. It is answered after every save point that came before it."""


class StoryListed(Answer, frozen=True):
    polaroids: _Count
    story: Annotated[tuple[Caption, ...], Meta(max_length=MOST_PICTURES)]


class FetchAlbumPhoto(Request, frozen=True):
    number: Number


class AlbumPhotoFetched(Answer, frozen=True):
    """RGB at `PHOTO_SIZE`, top row first, or None where there is no photo that reads."""

    pixels: bytes | None


AlbumRequest = ListAlbum | ListStory | FetchAlbumPhoto
