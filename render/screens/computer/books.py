"""The company's books: the ledger, the next bills, and what the town thinks."""

from messages.world import World
from render.paper.canvas import Canvas
from render.paper.lettering import HEAVY, PLAIN, PRINT, Style
from render.screens.computer import look
from render.screens.computer.look import BAD, BOTTOM, FAINT, GOOD, HEADING, LEFT, RIGHT, TEXT, TOP
from render.screens.computer.page import Page
from render.wording import dollars
from rules.business.reputation import MOST_REPUTATION
from rules.business.wares import LEDGER_ENTRIES, WARES, bills_on, next_bills_day
from rules.calendar import weekday
from rules.ground.places import CLIENTS

_LEDGER_WIDTH = 560
_SIDE_LEFT = LEFT + _LEDGER_WIDTH + 24
_SIDE = Style(PLAIN, 19, RIGHT - _SIDE_LEFT, most_lines=3)


def prospects(world: World) -> list[str]:
    """What would bring new clients, without saying who they are."""
    reputation, clients = world.work.reputation, CLIENTS.values()
    needed = min((one.reputation for one in clients if one.reputation > reputation), default=None)
    lines = [
        f"Somebody new will ring once it is {needed}."
        if needed
        else "The whole town knows your name."
    ]
    lacking = (one for one in clients if one.needs not in (None, *world.purse.owned))
    if keenest := min(lacking, key=lambda one: one.reputation, default=None):
        ware = WARES[keenest.needs or ""].title
        if keenest.reputation <= reputation:
            lines.append(f"Somebody would ring now, if you had {ware}.")
        else:
            lines.append(f"Some clients ring only if you also have {ware}.")
    return lines


class Books(Page):
    title = "The books"

    def draw(self, canvas: Canvas) -> None:
        world = self._world()
        _draw_ledger(canvas, world)
        money, day = world.purse.money, next_bills_day(world.clock.day)
        canvas.write("In the tin", _SIDE_LEFT, TOP + 12, HEADING, TEXT)
        large = Style(HEAVY, 52, _SIDE.width, most_lines=1)
        canvas.write(dollars(money), _SIDE_LEFT, TOP + 62, large, BAD if money < 0 else GOOD)
        canvas.write("Next bills", _SIDE_LEFT, TOP + 136, HEADING, TEXT)
        when = "tomorrow" if day == world.clock.day + 1 else f"on {weekday(day)}"
        bills = f"{dollars(bills_on(day, world.work.difficulty))}, taken {when} morning."
        canvas.write(bills, _SIDE_LEFT, TOP + 166, _SIDE, TEXT)
        _draw_reputation(canvas, world, TOP + 232)


def _draw_ledger(canvas: Canvas, world: World) -> None:
    canvas.write("Ledger, newest first", LEFT, TOP + 12, HEADING, TEXT)
    middle, top = LEFT + _LEDGER_WIDTH / 2, TOP + 30
    look.sunken(canvas, middle, (top + BOTTOM) / 2, _LEDGER_WIDTH, BOTTOM - top)
    tall = (BOTTOM - top - 4) / LEDGER_ENTRIES
    if not world.purse.ledger:
        canvas.write("Nothing in, nothing out.", middle, 40, Style(PLAIN, 20, align=0.5), FAINT)
    for row, entry in enumerate(world.purse.ledger[::-1][:LEDGER_ENTRIES]):
        y = top + 2 + (row + 0.5) * tall
        if row % 2:
            canvas.box(middle, y, _LEDGER_WIDTH - 4, tall, GOOD.faded(0.09))
        canvas.write(f"Day {entry.day}", LEFT + 14, y, Style(PLAIN, 17, 72, most_lines=1), FAINT)
        canvas.write(entry.what, LEFT + 92, y, Style(PLAIN, 19, 350, most_lines=1), TEXT)
        sum_ = f"{'+' if entry.dollars > 0 else ''}{dollars(entry.dollars)}"
        colour, right = GOOD if entry.dollars > 0 else BAD, LEFT + _LEDGER_WIDTH - 14
        canvas.write(sum_, right, y, Style(PRINT, 19, 100, 1, 1), colour)


def _draw_reputation(canvas: Canvas, world: World, y: float) -> None:
    reputation, width = world.work.reputation, _SIDE.width
    canvas.write(f"Reputation: {reputation} of {MOST_REPUTATION}", _SIDE_LEFT, y, HEADING, TEXT)
    look.bar(canvas, _SIDE_LEFT, y + 34, width, reputation / MOST_REPUTATION, look.TEAL)
    for client in CLIENTS.values():
        x = _SIDE_LEFT + 4 + (width - 8) * client.reputation / MOST_REPUTATION
        canvas.doodle(
            "phone", x, y + 60, 16, look.TEAL if client.reputation <= reputation else look.EDGE
        )
    y += 82
    for line in prospects(world):
        y = canvas.paragraph(line, _SIDE_LEFT, y, _SIDE, TEXT) + 8
    advice = "Good grades raise it. Lateness and broken things dent it."
    canvas.paragraph(advice, _SIDE_LEFT, y, _SIDE, FAINT)
