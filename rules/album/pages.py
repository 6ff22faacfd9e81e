"""Which polaroids share a page."""

import math
from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

from msgspec import Meta

from rules.album.captions import Caption

POLAROIDS_A_PAGE = 4

Page = Annotated[tuple[Caption, ...], Meta(min_length=1, max_length=POLAROIDS_A_PAGE)]


def pages_of(captions: Iterable[Caption]) -> list[Page]:
    """Each day starts a fresh page, and is shared out evenly among as few as will hold it."""
    days = (tuple(day) for _, day in groupby(captions, lambda caption: caption.day_shown))
    return [
        page for day in days for page in shared_out(day, math.ceil(len(day) / POLAROIDS_A_PAGE))
    ]


def shared_out(captions: tuple[Caption, ...], runs: int) -> list[tuple[Caption, ...]]:
    """In order, in that many runs of about the same length."""
    count = len(captions)
    return [captions[run * count // runs : (run + 1) * count // runs] for run in range(runs)]
