"""Reads one save's album. Captions come from the files' names, so only a photo shown is opened."""

from functools import cached_property

from persistence import slot, swap
from persistence.format import photo
from persistence.shelf import Shelf
from rules.album.captions import Caption
from rules.album.pages import Page, pages_of
from rules.album.story import story_of


class Album:
    """As it was when first looked at: make another after a save. Listing may raise OSError."""

    def __init__(self, shelf: Shelf, save_id: str) -> None:
        self._disk = shelf.disk
        plain = shelf.folder / save_id
        # A swap that was cut short leaves photos in either.
        self._folders = plain / swap.ALBUM, swap.marked(plain, swap.COMMITTED) / swap.ALBUM

    @cached_property
    def _polaroids(self) -> list[tuple[str, Caption]]:
        entries = (
            entry for folder in self._folders for entry in self._disk.entries(folder).items()
        )
        found: list[tuple[str, Caption]] = []
        for name in sorted({name for name, is_folder in entries if not is_folder}):
            if caption := photo.caption_in(name, len(found) + 1):
                found.append((name, caption))
        return found

    def __len__(self) -> int:
        return len(self._polaroids)

    @cached_property
    def pages(self) -> list[Page]:
        return pages_of(caption for _, caption in self._polaroids)

    @cached_property
    def story(self) -> tuple[Caption, ...]:
        return story_of([caption for _, caption in self._polaroids])

    def photo(self, number: int) -> bytes | None:
        if not 1 <= number <= len(self):
            return None
        name, _ = self._polaroids[number - 1]
        for folder in self._folders:
            if png := slot.read_png(self._disk, folder / name):
                return photo.decode(png)
        return None
