"""Which polaroids share a page."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

from msgspec import Meta

from rules.album.captions import Caption

POLAROIDS_A_PAGE = 4

Page = Annotated[tuple[Caption, ...], Meta(min_length=1, max_length=POLAROIDS_A_PAGE)]


def pages_of(captions: Iterable[Caption]) -> list[Page]:
    """Each day starts a fresh page. A new polaroid never moves an old one to another page."""
    days = (tuple(day) for _, day in groupby(captions, lambda caption: caption.day_shown))
    return [
        day[first : first + POLAROIDS_A_PAGE]
        for day in days
        for first in range(0, len(day), POLAROIDS_A_PAGE)
    ]
