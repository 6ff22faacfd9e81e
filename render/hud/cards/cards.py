"""What slides in for a moment: a polaroid, a job sheet, a grade, a cheer, the name of the day."""

import math
from collections.abc import Callable

from messages.work import JobPaid
from render.easing import Notice, ramp
from render.hud.cards.briefing import draw_grumble, draw_job_sheet, draw_letter
from render.hud.cards.grade import draw_grade
from render.hud.cards.replay import Replay
from render.hud.speech import reading_s
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BRIGHTS, DUSK, INK, PAPER, RED
from rules.business.bookings import Booking
from rules.calendar import weekday
from rules.saving import POLAROID_SHOW_S

_FLASH_S = 0.3
_GRADE_S = 16.0
_JOB_SHEET_S = 11.0
_CHEER_S = 3.0
_DAY_S = 3.0
_FAILURE_S = 12.0
_PETALS = 18


class Cards:
    def __init__(self) -> None:
        # The photo, if there is one, and its caption.
        self.polaroid: Notice[tuple[bytes | None, str]] = Notice(rate=11)
        self.failure: Notice[str] = Notice()
        self.grade: Notice[JobPaid] = Notice()
        self._replay: Replay | None = None
        self.job_sheet: Notice[Booking] = Notice()
        self.letter: Notice[str] = Notice()
        self.grumble: Notice[str] = Notice()
        self.cheer: Notice[str] = Notice()
        self.day: Notice[int] = Notice(rate=3.5)

    def saved(self, pixels: bytes | None, day: int) -> None:
        self.failure.keep(None)
        self.polaroid.show((pixels, f"Day {day}, {weekday(day)}"), POLAROID_SHOW_S)

    def save_failed(self, error: str) -> None:
        self.failure.show(error, _FAILURE_S)

    def arrived(self, job: Booking | None) -> None:
        """What was being read at the last place is put away."""
        for notice in (self.grade, self.letter, self.grumble, self.job_sheet):
            notice.keep(None)
        if job:
            self.job_sheet.show(job, _JOB_SHEET_S)

    def unwrapped(self, note: str) -> None:
        self.grumble.keep(None)
        self.letter.show(note, reading_s(note) + 3)

    def grumbled_at(self, note: str) -> None:
        self.letter.keep(None)
        self.grumble.show(note, reading_s(note) + 3)

    def paid(self, job: JobPaid, replay: Replay | None) -> None:
        self.job_sheet.keep(None)
        self.grade.show(job, _GRADE_S)
        self._replay = replay

    def finished(self) -> None:
        self.cheer.show("Every last blade!", _CHEER_S)

    def woke(self, day: int) -> None:
        self.day.show(day, _DAY_S)

    def pass_time(self, seconds: float) -> None:
        read = self.grade, self.job_sheet, self.letter, self.grumble
        for notice in (self.polaroid, self.failure, self.cheer, self.day, *read):
            notice.age_s += seconds

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.width, canvas.height
        if (shown := self.day.shown(canvas.dt)) and (day := self.day.content):
            with canvas.at(width / 2, height * 0.3 + (1 - shown) * 14, turn=-2, alpha=shown):
                _banner(canvas, weekday(day), 84)
                with canvas.at(0, 66):
                    _banner(canvas, f"Day {day}", 34)
        if (shown := self.cheer.shown(canvas.dt)) and self.cheer.content:
            with canvas.at(width / 2, height * 0.3, turn=-3, zoom=0.7 + 0.3 * shown, alpha=shown):
                _petals(canvas, self.cheer.age_s)
                _banner(canvas, self.cheer.content, 60)
        _slide_in(canvas, self.job_sheet, draw_job_sheet)
        _slide_in(canvas, self.letter, draw_letter)
        _slide_in(canvas, self.grumble, draw_grumble)
        if (shown := self.grade.shown(canvas.dt)) and self.grade.content:
            # It keeps to the left of the crosshair, however narrow the window.
            zoom, age_s = min(1.0, width / 1280), self.grade.age_s + canvas.dt
            with canvas.at((shown - 1) * 160, height / 2 - 250, zoom=zoom, alpha=shown):
                if self._replay:
                    with canvas.at(492, 104, turn=3):
                        self._replay.draw(canvas, self.grade.age_s)
                with canvas.at(176, 0, turn=-1.5):
                    draw_grade(canvas, self.grade.content, age_s)
        elif self._replay:
            self._replay = None
        if (shown := self.failure.shown(canvas.dt)) and self.failure.content:
            with canvas.at(width - 230 + (1 - shown) * 120, height - 150, alpha=shown):
                _failure(canvas, self.failure.content)
        if (shown := self.polaroid.shown(canvas.dt)) and self.polaroid.content:
            pixels, caption = self.polaroid.content
            flash = 1 - ramp(self.polaroid.age_s + canvas.dt, 0, _FLASH_S)
            canvas.box(width, height, 620, 620, WHITE.faded(flash), radius=310, soft=130)
            slid = (1 - shown) * 260 if self.polaroid.due else 0
            with canvas.at(width - 140 + slid, height - 136, turn=4 + slid / 14, alpha=shown):
                top = stationery.polaroid(canvas, 216, 206, pixels)
                canvas.write(caption, 0, top + 25, Style(HAND, 21, 196, 1, align=0.5), INK)


def _slide_in[T](canvas: Canvas, notice: Notice[T], draw: Callable[[Canvas, T], None]) -> None:
    if (shown := notice.shown(canvas.dt)) and notice.content:
        with canvas.at(192 - (1 - shown) * 160, canvas.height / 2, turn=-2, alpha=shown):
            draw(canvas, notice.content)


def _banner(canvas: Canvas, words: str, size: float) -> None:
    style = Style(MARKER, size, align=0.5)
    canvas.write(words, size / 32, size / 20, style, DUSK.faded(0.75))
    canvas.write(words, 0, 0, style, PAPER)


def _petals(canvas: Canvas, age_s: float) -> None:
    out = 1 - math.exp(-3.5 * age_s)
    for number in range(_PETALS):
        angle, reach = number * 2.4, (0.6 + number % 4 * 0.16) * out
        x, y = math.cos(angle) * 340 * reach, math.sin(angle) * 140 * reach + 14 * age_s**2
        with canvas.at(x, y, turn=number * 50 + age_s * 90):
            shape = "flower" if number % 2 else "star"
            canvas.doodle(shape, 0, 0, 30, BRIGHTS[number % len(BRIGHTS)])


def _failure(canvas: Canvas, error: str) -> None:
    style = Style(HAND, 21, 360, most_lines=6)
    tall = canvas.measure(error, style)[1]
    stationery.paper(canvas, 400, tall + 76)
    canvas.write("Not saved!", -180, -tall / 2 - 6, Style(MARKER, 27), RED)
    canvas.write(error, -180, 20, style, INK)
