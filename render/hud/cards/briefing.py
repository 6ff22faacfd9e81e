"""What is read on arriving: a job's sheet, the note in a parcel, or a neighbour's."""

from render.hud.gauges.pattern import draw_pattern
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import HAND, MARKER, Style
from render.paper.stationery import DUSK, GREEN, INK, PENCIL, RED, RULE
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


def draw_grumble(canvas: Canvas, words: str) -> None:
    """In marker pen, pressed hard, under a frown."""
    style = Style(MARKER, 22, WIDTH - 44)
    tall = canvas.measure(words, style)[1]
    height = tall + 112
    top = -height / 2
    with canvas.at(0, 0, turn=5):
        stationery.paper(canvas, WIDTH, height, lift=5)
        canvas.doodle("creases", 0, 0, min(WIDTH, height) * 0.9, PENCIL.faded(0.16))
        canvas.write("DO YOU MIND", _LEFT, top + 38, Style(MARKER, 30), RED)
        for drop, slant in (58, -2), (64, 1):
            canvas.line((_LEFT - 3, top + drop), (_LEFT + 205, top + drop + slant), 2.5, RED)
        canvas.write(words, _LEFT, top + 84 + tall / 2, style, DUSK)
        with canvas.at(-_LEFT - 24, top + 42, turn=8):
            canvas.doodle("ring", 0, 0, 52, RED)
            for side in (-1, 1):
                canvas.line((side * 13, -12), (side * 4, -7), 2.5, RED)
                canvas.disc(side * 8, -2, 5, RED)
            with canvas.at(0, 10, turn=180):
                canvas.doodle("smile", 0, 0, 24, RED)
