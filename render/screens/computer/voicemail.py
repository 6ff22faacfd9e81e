"""The calls that nobody was free to take."""

from messages.grandma import GRANDMA
from render.paper.canvas import Canvas
from render.paper.lettering import PLAIN, PRINT, Style
from render.screens.computer import look
from render.screens.computer.look import BOTTOM, FAINT, LEFT, RIGHT, TEXT, TOP
from render.screens.computer.page import Page
from rules.calendar import clock_face, weekday
from rules.ground.places import CLIENTS

_ROW = 82
_NOTHING = "No messages. A call that comes while everyone is mowing or asleep is kept here."


class Voicemail(Page):
    title = "Voicemail"

    @property
    def tab(self) -> str:
        kept = len(self._world().phone.voicemail)
        return f"{self.title} ({kept})" if kept else self.title

    def draw(self, canvas: Canvas) -> None:
        look.sunken(canvas, 0, (TOP + BOTTOM) / 2, RIGHT - LEFT, BOTTOM - TOP)
        newest = self._world().phone.voicemail[::-1][: int((BOTTOM - TOP) // _ROW)]
        if not newest:
            canvas.doodle("phone", 0, -20, 90, look.GREY)
            canvas.write(_NOTHING, 0, 70, Style(PLAIN, 20, 440, align=0.5), FAINT)
        for row, call in enumerate(newest):
            with canvas.at(LEFT, TOP + 4 + (row + 0.5) * _ROW):
                hers = call.caller == GRANDMA
                canvas.doodle(
                    "heart" if hers else "phone", 38, 0, 38, look.BAD if hers else look.TEAL
                )
                name = "Grandma" if hers else CLIENTS[call.caller].name
                canvas.write(name, 72, -12, Style(PRINT, 20, 200, most_lines=1), TEXT)
                when = f"{weekday(call.day)}, {clock_face(call.minute)}"
                canvas.write(when, 72, 14, Style(PLAIN, 17), FAINT)
                canvas.write(call.line, 280, 0, Style(PLAIN, 19, 680, most_lines=3), TEXT)
                canvas.box(RIGHT, _ROW / 2, RIGHT - LEFT - 24, 1, look.GREY)
