"""What is read on arriving: a job's sheet, or the note that came in a parcel."""

from render.hud.gauges.pattern import draw_pattern
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import GREEN, INK, PENCIL, RED, RULE
from render.wording import dollars
from rules.business.bookings import Booking
from rules.calendar import clock_face
from rules.ground.places import CLIENTS, PLACES

WIDTH = 330
STRIPES = {
    "any": "Straight stripes, any way you like",
    "along": "Stripes along the street",
    "towards": "Stripes from the street to the house",
    "chequer": "Two rounds, the second across the first",
}
_LEFT = 22 - WIDTH / 2
_WORDS = Style(HAND, 22, WIDTH - 44)
_RULE_GAP = 22 * 1.22


def draw_job_sheet(canvas: Canvas, job: Booking) -> None:
    client = CLIENTS[job.client]
    tall = canvas.measure(client.note, _WORDS)[1]
    height = tall + 196
    top = -height / 2
    stationery.paper(canvas, WIDTH, height, lift=5)
    stationery.tape(canvas, top)
    title = Style(MARKER, 30, WIDTH - 44, most_lines=1)
    canvas.write(PLACES[job.client].title, _LEFT, top + 44, title, INK)
    when = f"Booked for {clock_face(job.minute)}" + ": you are late" * bool(job.late)
    canvas.write(when, _LEFT, top + 74, Style(HAND, 19), RED if job.late else PENCIL)
    canvas.write(dollars(client.pay), -_LEFT, top + 74, Style(MARKER, 22, align=1), GREEN)
    canvas.write(client.note, _LEFT, top + 98 + tall / 2, _WORDS, INK)
    with canvas.at(_LEFT + 30, -top - 48):
        draw_pattern(canvas, client.pattern, 52)
        canvas.write(STRIPES[client.pattern], 44, 0, Style(MARKER, 20, WIDTH - 120, 2), INK)


def draw_letter(canvas: Canvas, words: str) -> None:
    tall = canvas.measure(words, _WORDS)[1]
    height = tall + 96
    top = -height / 2
    stationery.paper(canvas, WIDTH, height, lift=5)
    for line in range(round(tall / _RULE_GAP) + 1):
        canvas.box(0, top + 62 + line * _RULE_GAP, WIDTH - 20, 1.2, RULE)
    stationery.tape(canvas, top)
    canvas.write(words, _LEFT, top + 38 + tall / 2, _WORDS, INK)
    canvas.doodle("heart", -_LEFT - 10, -top - 28, 22, RED)
