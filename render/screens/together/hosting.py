"""What a host can do about guests, in the room and in the pause menu alike."""

from collections.abc import Callable
from functools import partial

from messages.errands import Quit
from messages.kinds import HOST, Message
from messages.room import HandOver
from messages.together import OpenGame
from messages.world import World
from render.paper.widgets import Button
from render.screens.menus import Menus
from render.screens.sheet import Question, Sheet
from render.wording import leaving_warning

_COPIED_S = 5.0


class GameSheet(Sheet):
    """A sheet about the game that is loaded, whose rows follow whoever comes and goes."""

    def __init__(self, menus: Menus, world: Callable[[], World]) -> None:
        super().__init__(menus)
        self._world = world
        self._copied_for_s = 0.0
        self.update()

    def pass_time(self, seconds: float) -> None:
        self._copied_for_s -= seconds

    def leave(self, how: Message) -> None:
        """Asks first if anything or anybody would be lost."""
        if warning := leaving_warning(self._world()):
            heading = "Quit?" if isinstance(how, Quit) else "Back to the menu?"
            leave = Button("Leave", lambda: self.menus.send(how))
            for earlier in self.menus.screens[self.menus.screens.index(self) + 1 :]:
                self.menus.close(earlier)
            self.menus.open(Question(self.menus, heading, warning, leave, "Stay"))
        else:
            self.menus.send(how)

    def hosting_rows(self, opening: str) -> list[Button]:
        """`opening` is what opening the game is called here."""
        door = self.menus.door
        if door.invite is None:
            return [Button(opening, lambda: self.ask(OpenGame))]
        copied = self._copied_for_s > 0
        detail = "Copied! Paste it to your friend." if copied else f"Address: {door.address}"
        return [
            Button("Invite a friend", partial(self._copy, door.invite), detail=detail),
            *(
                Button(f"Hand over {seat.name}", partial(self._hand_over, number, seat.name))
                for number, seat in enumerate(self._world().room.seats)
                if seat.player and not seat.connected
            ),
        ]

    def _copy(self, invite: bytes) -> None:
        self.menus.copy(invite.decode())
        self._copied_for_s = _COPIED_S

    def _hand_over(self, number: int, name: str) -> None:
        def agreed() -> None:
            self.menus.send(HandOver(HOST, number))
            question.close()

        words = f"The next newcomer plays {name}, instead of whoever did before."
        yes = Button("Hand over", agreed)
        question = Question(self.menus, f"Hand over {name}?", words, yes, "Keep their place")
        self.menus.open(question)
