"""What slides in for a moment: a save's polaroid, a job's grade, a cheer, the day's name."""

import math

from messages.work import JobPaid
from render.easing import Notice, ramp
from render.paper import stationery
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import BRIGHTS, DUSK, GOLD, GREEN, INK, PAPER, PENCIL, RED, RULE
from render.wording import dollars
from rules.calendar import weekday
from rules.grass.grading import POINTS, points_for
from rules.ground.places import PLACES
from rules.saving import POLAROID_SHOW_S

_FLASH_S = 0.3
_GRADE_S = 9.0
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
        self.cheer: Notice[str] = Notice()
        self.day: Notice[int] = Notice(rate=3.5)

    def saved(self, pixels: bytes | None, day: int) -> None:
        self.failure.keep(None)
        self.polaroid.show((pixels, f"Day {day}, {weekday(day)}"), POLAROID_SHOW_S)

    def save_failed(self, error: str) -> None:
        self.failure.show(error, _FAILURE_S)

    def paid(self, job: JobPaid) -> None:
        self.grade.show(job, _GRADE_S)

    def finished(self) -> None:
        self.cheer.show("Every last blade!", _CHEER_S)

    def woke(self, day: int) -> None:
        self.day.show(day, _DAY_S)

    def pass_time(self, seconds: float) -> None:
        for notice in (self.polaroid, self.failure, self.grade, self.cheer, self.day):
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
        if (shown := self.grade.shown(canvas.dt)) and self.grade.content:
            with canvas.at(196 - (1 - shown) * 160, height / 2, turn=-2, alpha=shown):
                _grade(canvas, self.grade.content, self.grade.age_s + canvas.dt)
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


def _grade(canvas: Canvas, job: JobPaid, age_s: float) -> None:
    stationery.paper(canvas, 320, 340, lift=5)
    stationery.tape(canvas, -170)
    canvas.write(PLACES[job.client].title, -134, -124, Style(MARKER, 30, 268, most_lines=1), INK)
    for row, (name, points) in enumerate(points_for(job.marks).items()):
        y, full = -76 + row * 36, ramp(age_s, row * 0.2, row * 0.2 + 0.6) * points / POINTS[name]
        canvas.write(name.capitalize(), -134, y, Style(HAND, 21), INK)
        canvas.box(14, y, 96, 10, RULE, radius=5)
        canvas.box(-34 + 48 * full, y, 96 * full, 10, GREEN, radius=5)
        canvas.write(f"{points}/{POINTS[name]}", 136, y, Style(HAND, 21, align=1), PENCIL)
    canvas.write(f"+{dollars(job.pay)}", -134, 100, Style(MARKER, 48), GREEN)
    if job.late:
        canvas.write("…but late.", -134, 140, Style(HAND, 20), RED)
    stamped = ramp(age_s, 1.1, 1.35)
    with canvas.at(82, 108, turn=-10, zoom=2 - stamped, alpha=stamped):
        canvas.doodle("ring", 0, 0, 104, RED)
        canvas.write(job.grade, 0, 5, Style(MARKER, 68, align=0.5), RED)
        if job.grade == "S":
            canvas.doodle("star", 44, -38, 36, GOLD)


def _failure(canvas: Canvas, error: str) -> None:
    style = Style(HAND, 21, 360, most_lines=6)
    tall = canvas.measure(error, style)[1]
    stationery.paper(canvas, 400, tall + 76)
    canvas.write("Not saved!", -180, -tall / 2 - 6, Style(MARKER, 27), RED)
    canvas.write(error, -180, 20, style, INK)
