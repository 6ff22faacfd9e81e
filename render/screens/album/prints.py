"""The few photos that are held in memory, and the fetching of them."""

from collections.abc import Iterable
from functools import partial

from messages.album import AlbumPhotoFetched, FetchAlbumPhoto
from messages.errands import Answer
from render.easing import Eased
from render.screens.menus import Menus
from rules.album.captions import Caption

# So that whoever leafs quickly leaves no queue of photos that nobody will see.
_ASKED_AT_ONCE = 3
_DEVELOP_RATE = 7.0


class Prints:
    def __init__(self, menus: Menus) -> None:
        self._menus = menus
        self._wanted: list[int] = []
        self._asked: set[int] = set()
        # By number. None is a photo that does not read.
        self._pixels: dict[int, bytes | None] = {}
        self._developed: dict[int, Eased] = {}

    def want(self, captions: Iterable[Caption]) -> None:
        """These, soonest first. All others are let go."""
        self._wanted = [caption.number for caption in captions if not caption.blank]
        for number in self._pixels.keys() - self._wanted:
            del self._pixels[number], self._developed[number]
        self._fetch()

    def pixels(self, caption: Caption) -> bytes | None:
        return self._pixels.get(caption.number)

    def is_coming(self, caption: Caption) -> bool:
        return not caption.blank and caption.number not in self._pixels

    def develop(self, in_sight: Iterable[Caption], dt: float) -> None:
        """A photo eases in if it arrives in sight, and is ready if it came before its page."""
        seen = {caption.number for caption in in_sight}
        for number, developed in self._developed.items():
            developed.value = developed.towards(1, dt) if number in seen else 1

    def developed(self, caption: Caption) -> float:
        return self._developed[caption.number].value if caption.number in self._developed else 0

    def _fetch(self) -> None:
        for number in self._wanted:
            if len(self._asked) < _ASKED_AT_ONCE and number not in {*self._pixels, *self._asked}:
                self._asked.add(number)
                request = partial(FetchAlbumPhoto, number=number)
                self._menus.ask(request, partial(self._arrived, number))

    def _arrived(self, number: int, answer: Answer) -> None:
        self._asked.remove(number)
        if number in self._wanted:
            self._pixels[number] = answer.pixels if isinstance(answer, AlbumPhotoFetched) else None
            self._developed[number] = Eased(rate=_DEVELOP_RATE)
        self._fetch()
