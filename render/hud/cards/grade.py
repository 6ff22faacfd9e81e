"""The grade at the door, and why it is what it is."""

from collections.abc import Iterator

from messages.work import JobPaid
from render.easing import ramp
from render.hud.gauges.bar import draw_bar
from render.paper import stationery
from render.paper.canvas import Canvas, Colour
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import GOLD, GREEN, INK, PENCIL, RED
from render.wording import dollars
from rules.grass.grading import GRADES, POINTS, points_for
from rules.ground.places import CLIENTS, PLACES

WIDTH = 320
_LEFT = 20 - WIDTH / 2
_ROW = 27
# Any taller, it is shrunk to keep clear of the subtitles.
_TALLEST = 470
_LABEL = Style(HAND, 20)
_FIGURE = Style(HAND, 20, align=1)
_REMARK = Style(HAND, 18, WIDTH - 54, most_lines=2)
# They come worst first.
_MOST_REMARKS = 5


def score_line(job: JobPaid) -> str:
    """The points in all, and what the next grade up would have taken."""
    points = max(0, sum(points_for(job.marks).values()) - job.penalty)
    better = [(least, grade) for grade, (least, _) in GRADES.items() if least > points]
    return f"{points} points" + (f". {min(better)[1]} takes {min(better)[0]}." if better else "!")


def takings(job: JobPaid) -> Iterator[tuple[str, Colour]]:
    yield (
        f"{dollars(CLIENTS[job.client].pay)} \N{MULTIPLICATION SIGN} {GRADES[job.grade][1]:g}"
        + (f", and a {dollars(job.tip)} tip" if job.tip else ""),
        PENCIL,
    )
    change = job.reputation_change
    late = ": you were late" * job.late
    yield (
        f"Reputation {f'{change:+}' if change else 'unchanged'}{late}",
        (RED if change < 0 or job.late else PENCIL),
    )


def draw_grade(canvas: Canvas, job: JobPaid, age_s: float) -> None:
    """It hangs from the origin."""
    remarks = [(words, canvas.measure(words, _REMARK)[1]) for words in job.remarks[:_MOST_REMARKS]]
    rows = len(POINTS) + bool(job.penalty)
    height = 230 + rows * _ROW + sum(tall + 3 for _, tall in remarks)
    with canvas.at(0, 0, zoom=min(1.0, _TALLEST / height)):
        with canvas.at(0, height / 2):
            stationery.paper(canvas, WIDTH, height, lift=5)
        _write_up(canvas, job, remarks, age_s)


def _write_up(canvas: Canvas, job: JobPaid, remarks: list[tuple[str, float]], age_s: float) -> None:
    stationery.tape(canvas, 0)
    canvas.write(PLACES[job.client].title, _LEFT, 42, Style(MARKER, 29, WIDTH - 40, 1), INK)
    y = 76
    for row, (name, points) in enumerate(points_for(job.marks).items()):
        full = ramp(age_s, row * 0.2, row * 0.2 + 0.6) * points / POINTS[name]
        canvas.write(name.capitalize(), _LEFT, y, _LABEL, INK)
        draw_bar(canvas, -46, y - 1, 118, full, GREEN)
        canvas.write(f"{points}/{POINTS[name]}", -_LEFT, y, _FIGURE, PENCIL)
        y += _ROW
    if job.penalty:
        canvas.write("Mishaps", _LEFT, y, _LABEL, RED)
        canvas.write(f"-{job.penalty}", -_LEFT, y, _FIGURE, RED)
        y += _ROW
    canvas.box(0, y - 11, WIDTH - 40, 1.5, PENCIL.faded(0.5))
    canvas.write(score_line(job), -_LEFT, y + 7, Style(MARKER, 20, align=1), INK)
    y += 26
    for words, tall in remarks:
        canvas.box(_LEFT + 3, y + 10, 5, 5, PENCIL, radius=3)
        canvas.write(words, _LEFT + 14, y + tall / 2, _REMARK, INK)
        y += tall + 3
    canvas.write(f"+{dollars(job.pay)}", _LEFT, y + 36, Style(MARKER, 44), GREEN)
    for row, (words, colour) in enumerate(takings(job)):
        canvas.write(words, _LEFT, y + 79 + row * 25, Style(HAND, 19), colour)
    stamped = ramp(age_s, 1.1, 1.35)
    with canvas.at(104, y + 30, turn=-10, zoom=2 - stamped, alpha=stamped):
        canvas.doodle("ring", 0, 0, 80, RED)
        canvas.write(job.grade, 0, 5, Style(MARKER, 54, align=0.5), RED)
        if job.grade == "S":
            canvas.doodle("star", 38, -30, 32, GOLD)
