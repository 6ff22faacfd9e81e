"""The note that says someone is at the door. It takes only its own two keys and its own clicks."""

from messages.together import AnswerKnock
from render.easing import Notice
from render.paper import stationery
from render.paper.canvas import Area, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DEEP_GREEN, INK, RED
from render.player.presses import Input, Pointed, Press
from render.screens.menus import Menus
from render.sound.soundscape import Cue

_WIDTH, _HEIGHT = 570, 50
_WHO = Style(HAND, 23, 270, most_lines=1)
_ANSWER = Style(MARKER, 21)
# Whether it lets them in, its key, its words, its colour, its middle and its width.
_ANSWERS = ((True, "Y", "Let in", DEEP_GREEN, 66, 108), (False, "N", "Turn away", RED, 202, 144))
_KEYS = {Press.YES: True, Press.NO: False}


class StrangerNote:
    def __init__(self, menus: Menus) -> None:
        self._menus = menus
        self._words: Notice[str] = Notice()
        self.areas: dict[bool, Area] = {}

    def handle(self, happened: Input) -> bool:
        """Whether this answered the knock."""
        admit = _KEYS.get(happened) if isinstance(happened, Press) else None
        if isinstance(happened, Pointed) and happened.clicked:
            under = (yes for yes, area in self.areas.items() if area.holds(happened.x, happened.y))
            admit = next(under, None)
        if admit is None or not self._menus.door.strangers:
            return False
        self._menus.play(Cue.MENU_PICK)
        # A stranger who has given up meanwhile needs no answer, and the note is already gone.
        self._menus.ask(lambda ticket: AnswerKnock(ticket, admit), lambda _: None)
        return True

    def draw(self, canvas: Canvas) -> None:
        strangers = self._menus.door.strangers
        more = f" (+{len(strangers) - 1})" if len(strangers) > 1 else ""
        self._words.keep(f"{strangers[0]} is knocking{more}" if strangers else None)
        if not (shown := self._words.shown(canvas.dt)) or not self._words.content:
            return
        with canvas.at(canvas.width / 2, canvas.height - 34 + (1 - shown) * 50, alpha=shown):
            stationery.sticky_note(canvas, _WIDTH, _HEIGHT)
            canvas.write(self._words.content, 16 - _WIDTH / 2, 2, _WHO, INK)
            for admit, key, words, colour, x, width in _ANSWERS:
                with canvas.at(x, 0):
                    self.areas[admit] = canvas.area(width, _HEIGHT)
                    stationery.keys(canvas, key, 4 - width / 2, -1)
                    canvas.write(words, 38 - width / 2, 2, _ANSWER, colour)
