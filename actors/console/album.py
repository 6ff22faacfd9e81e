"""The album as the console reads it: captions, without their photos."""

import re
from functools import partial

from actors.console.legs import Legs
from actors.console.player import CannotError, Player
from actors.console.reports import Report
from messages.album import AlbumListed, ListAlbum
from rules.album.captions import Caption, day_title
from rules.calendar import weekday
from rules.ground.things import ALBUM


async def newest_pages(player: Player) -> Report:
    return _report(await player.ask(ListAlbum, AlbumListed), from_page=1)


async def turn_to(player: Player, legs: Legs, word: str | None) -> Report:
    """Opens the album, if it is not open yet."""
    if word is not None and not re.fullmatch("[1-9][0-9]{0,8}", word):
        raise CannotError(f"PAGE must be a whole number from 1, not {word!r}.")
    if player.reading != ALBUM:
        await legs.use(ALBUM)
    if word is None:
        return await newest_pages(player)
    page = int(word)
    listed = await player.ask(partial(ListAlbum, last_page=page), AlbumListed)
    if page > listed.page_count:
        raise CannotError(f"The album has no page {page}: its last is {listed.page_count}.")
    return _report(listed, from_page=page)


def _report(listed: AlbumListed, from_page: int) -> Report:
    captions = [
        _caption_report(number, caption)
        for number, page in enumerate(listed.pages, listed.first_page)
        for caption in page
        if number >= from_page
    ]
    counts = {"count": listed.polaroids, "pages": listed.page_count}
    return {"album": counts | {"captions": captions[::-1]}}


def _caption_report(page: int, caption: Caption) -> Report:
    return {
        "number": caption.number,
        "page": page,
        "day": caption.day,
        "weekday": weekday(caption.day),
        "minute": caption.minute,
        "place": caption.place,
        "reason": caption.occasion,
        "photo": not caption.blank,
        "caption": f"{day_title(caption.day_shown)}. {caption.deed}. {caption.when_and_where}.",
    }
