"""The page on which clients who have rung are given a slot of the week."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from messages.work import Book, Unbook
from messages.world import World
from render.paper.canvas import WHITE, Canvas
from render.paper.lettering import PLAIN, PRINT, Style
from render.paper.spots import Spot, Spots
from render.paper.widgets import Button
from render.screens.computer import look
from render.screens.computer.look import BAD, BOLD, BOTTOM, FAINT, GOOD, LEFT, RIGHT, TEXT, TOP
from render.screens.computer.page import Page
from render.screens.computer.week_grid import FOOT, GRID_LEFT, Seat, draw_week, seats_of
from render.screens.menus import Menus
from render.screens.reading.weather import in_words, period_at
from render.screens.sheet import Question
from render.sound.soundscape import Cue
from render.wording import counted, dollars, mid_sentence
from rules.business.bookings import DAYS_AHEAD, Enquiry
from rules.business.week import kind_of
from rules.calendar import clock_face, weekday
from rules.grass.plot import plot_of
from rules.ground.places import CLIENTS, PLACES

_LIST_WIDTH = GRID_LEFT - LEFT - 12
_LIST_TOP = TOP + 30
_TALL_ROW = 56
_NOBODY = "Nobody is waiting. Clients ring during the day, and more of them as your name spreads."


class Caller(NamedTuple):
    """The name of a row in the list."""

    client: str


class Bookings(Page):
    title = "Bookings"

    def __init__(self, menus: Menus, world: Callable[[], World], spots: Spots) -> None:
        super().__init__(menus, world, spots)
        # The client whom a pick of a free slot books.
        self.chosen: str | None = None
        # Booked here, and not yet in the world.
        self._asked_for: str | None = None

    @property
    def tab(self) -> str:
        waiting = len(self._world().work.enquiries)
        return f"{self.title} ({waiting})" if waiting else self.title

    def lay_out(self) -> list[Spot]:
        waiting = [enquiry.client for enquiry in self._waiting()]
        if self.chosen not in waiting:
            booked_here, self._asked_for = self._asked_for, None
            self.chosen = next(iter(waiting), None)
            if booked_here:
                self.begin()
        tall = min(_TALL_ROW, (FOOT - _LIST_TOP - 4) / max(1, len(waiting)))
        rows = (
            Spot(
                Caller(client),
                LEFT + _LIST_WIDTH / 2,
                _LIST_TOP + 2 + (row + 0.5) * tall,
                _LIST_WIDTH - 4,
                tall,
                partial(self._choose, client),
            )
            for row, client in enumerate(waiting)
        )
        seats = seats_of(self._world()).items()
        return [*rows, *(Spot(seat, *box, partial(self._pick, seat)) for seat, box in seats)]

    def begin(self) -> None:
        """The focus goes to the first slot that the chosen client could be reached by."""
        if not (client := self.chosen):
            return
        world = self._world()
        there_by = world.clock.day, world.clock.minute + world.minutes_to(client)
        last_day = world.clock.day + DAYS_AHEAD
        free = takewhile(lambda slot: slot[0] <= last_day, world.diary.free_slots(client))
        slot = next((slot for slot in free if slot >= there_by), None)
        self._spots.focus = Seat(*slot) if slot else Caller(client)

    def stepped(self, was: Hashable) -> None:
        """The list is entered at the chosen client, and a step within it chooses."""
        if isinstance(now := self._spots.focus, Caller) and self.chosen:
            self.chosen = now.client if isinstance(was, Caller) else self.chosen
            self._spots.focus = Caller(self.chosen)

    def status(self) -> tuple[str, bool]:
        """What a pick would do, or why it would not, and which of the two that is."""
        focus = self._spots.focus
        if isinstance(focus, Caller):
            return f"Enter or click: find a slot for {mid_sentence(focus.client)}.", True
        if not isinstance(focus, Seat):
            return "", True
        if reason := self._why_not(focus):
            return reason, False
        period = period_at(self._world().seed, focus.day, focus.minute)
        when = f"{weekday(focus.day)} at {clock_face(focus.minute)}"
        when += f" ({in_words(period)}, {period.temperature_c}°)"
        if focus.client:
            return f"Enter or click: cancel {mid_sentence(focus.client)}, {when}.", True
        return f"Enter or click: book {mid_sentence(self.chosen or '')} for {when}.", True

    def draw(self, canvas: Canvas) -> None:
        canvas.write("Waiting for a date", LEFT, TOP + 12, look.HEADING, TEXT)
        middle = LEFT + _LIST_WIDTH / 2
        look.sunken(canvas, middle, (_LIST_TOP + FOOT) / 2, _LIST_WIDTH, FOOT - _LIST_TOP)
        waiting = {enquiry.client: enquiry for enquiry in self._waiting()}
        for spot in self._spots.all:
            if isinstance(spot.name, Caller):
                self._draw_row(canvas, spot, waiting[spot.name.client])
        if not waiting:
            canvas.doodle("phone", middle, -110, 56, look.GREY)
            canvas.paragraph(_NOBODY, middle, -64, Style(PLAIN, 18, 190, align=0.5), FAINT)
        draw_week(canvas, self._world(), self.chosen, self._spots.focus)
        self._draw_particulars(canvas, waiting)

    def _waiting(self) -> list[Enquiry]:
        """The least patient first."""
        return sorted(self._world().work.enquiries, key=lambda enquiry: enquiry.day)

    def _choose(self, client: str) -> None:
        self.chosen = client
        self.begin()

    def _why_not(self, seat: Seat) -> str | None:
        world = self._world()
        if seat.client:
            return world.diary.why_not_cancel(seat.client)
        if not self.chosen:
            return "There is nobody to book just now."
        return world.diary.why_not_book(self.chosen, seat.day, seat.minute, world.work.enquiries)

    def _pick(self, seat: Seat) -> None:
        if self._why_not(seat):
            self._menus.play(Cue.REFUSED)
        elif seat.client:
            self._ask_to_cancel(seat.client)
        elif self.chosen:
            self._asked_for = self.chosen
            self._menus.send(Book(self._world().me, self.chosen, seat.day, seat.minute))

    def _ask_to_cancel(self, client: str) -> None:
        def cancel() -> None:
            self._menus.send(Unbook(self._world().me, client))
            question.close()

        heading, words = f"Cancel {mid_sentence(client)}?", "They will wait for another date."
        question = Question(self._menus, heading, words, Button("Cancel it", cancel), "Keep it")
        self._menus.open(question)

    def _draw_row(self, canvas: Canvas, spot: Spot, enquiry: Enquiry) -> None:
        client, roomy = enquiry.client, spot.height > 44
        chosen, left = client == self.chosen, spot.x - spot.width / 2 + 10
        if chosen:
            canvas.box(spot.x, spot.y, spot.width, spot.height, look.NAVY)
        canvas.box(spot.x, spot.y + spot.height / 2, spot.width, 1, look.GREY)
        y, last_day = spot.y - 10 * roomy, not enquiry.days_left(self._world().clock.day)
        name = Style(PRINT, 18, spot.width - 72, most_lines=1)
        colour = WHITE if chosen else BAD if last_day else TEXT
        canvas.write(PLACES[client].title, left, y, name, colour)
        pay, right = dollars(CLIENTS[client].pay), left + spot.width - 20
        canvas.write(pay, right, y, BOLD._replace(align=1), WHITE if chosen else GOOD)
        if roomy:
            words = f"{'nights, ' if CLIENTS[client].night else ''}{self._patience(enquiry)}"
            style = Style(PLAIN, 16, spot.width - 20, most_lines=1)
            canvas.write(words, left, y + 22, style, WHITE if chosen else FAINT)

    def _patience(self, enquiry: Enquiry) -> str:
        days = enquiry.days_left(self._world().clock.day)
        return f"waits {counted(days, 'more day')}" if days else "gives up tonight"

    def _draw_particulars(self, canvas: Canvas, waiting: dict[str, Enquiry]) -> None:
        """Of the client under the focus, or else of the chosen one."""
        focus, room = self._spots.focus, RIGHT - LEFT - 24
        client = (isinstance(focus, Caller | Seat) and focus.client) or self.chosen
        look.sunken(canvas, 0, FOOT + 40, RIGHT - LEFT, 64, look.PALE)
        if client:
            facts = [
                PLACES[client].title,
                dollars(CLIENTS[client].pay),
                f"{self._world().minutes_to(client)} minutes away",
                f"{plot_of(client).area_m2} m² of lawn",
                self._patience(waiting[client]) if client in waiting else "booked",
            ]
            canvas.write(
                "   ·   ".join(facts), LEFT + 12, FOOT + 27, Style(PRINT, 19, room, 1), TEXT
            )
            canvas.write(
                CLIENTS[client].note, LEFT + 12, FOOT + 53, Style(PLAIN, 19, room, 1), TEXT
            )
        words, works = self.status()
        canvas.write(
            words, LEFT, BOTTOM - 32, Style(PRINT, 19, room, 1), look.NAVY if works else BAD
        )
        if isinstance(focus, Seat):
            note = f"{weekday(focus.day)}: {kind_of(focus.day).note}"
            canvas.write(note, LEFT, BOTTOM - 8, Style(PLAIN, 17, room, 1), FAINT)
