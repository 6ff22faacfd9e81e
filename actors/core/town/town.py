"""The Town actor."""

from typing import assert_never

from msgspec.structs import replace

from messages.clock import DayStarted, MinuteStruck
from messages.kinds import Post
from messages.purse import PurseView
from messages.saves import PartHandedIn, SavedGame, SaveGame
from messages.siblings import SiblingView, Thought
from messages.tools import ToolsView
from messages.town import (
    Complaint,
    DrinkLemonade,
    NoteRead,
    ReadNote,
    Tipped,
    TownView,
    WorldEvent,
)
from messages.work import ClientSpoke, JobPaid, WorkView
from rules.grass.tools import Tool, blade_pose, held_by
from rules.ground.places import CLIENTS
from rules.ground.walking import Sibling
from rules.home.household import homes_of
from rules.script import SCRIPT
from rules.town import noise
from rules.town.affairs import LEMONADE_MAKING_MINUTES, LEMONADE_TIP, Affairs, Grumble, Lemonade
from rules.town.hours import LUNCH_MINUTES, happenings, is_quiet

TownMail = (
    MinuteStruck
    | SiblingView
    | ToolsView
    | WorkView
    | PurseView
    | ReadNote
    | DrinkLemonade
    | JobPaid
    | DayStarted
    | SaveGame
)


class Town:
    """The town: keeps its hours, listens for engines in the quiet ones, and makes lemonade."""

    def __init__(self, post: Post, game: SavedGame) -> None:
        self._post = post
        self._day, self._minute = game.clock.day, int(game.clock.minute)
        self._siblings: dict[int, Sibling] = {}
        self._tools: tuple[Tool, ...] = ()
        self._running: tuple[str, ...] = ()
        self._homes = homes_of(game.purse.owned)
        # How much of the neighbours' patience each place has used up.
        self._tried: dict[str, int] = {}
        self._change(game.affairs)

    def receive(self, message: TownMail) -> None:
        affairs = self._affairs
        match message:
            case SiblingView(sibling=sibling):
                self._siblings[sibling.number] = sibling
            case ToolsView(tools=tools):
                self._tools = tools
            case WorkView(running=running):
                self._running = running
            case PurseView(owned=owned):
                self._homes = homes_of(owned)
            case MinuteStruck(minute=minute):
                self._minute = minute
                for what, due in happenings(self._day, minute, minute):
                    self._post(WorldEvent(what, self._day, due))
                self._listen()
                self._make_lemonade()
            case ReadNote(sibling=number, place=place):
                note = affairs.note_at(place)
                assert note, "only a note that is there can be read"
                unread = tuple(other for other in affairs.notes if other is not note)
                self._change(replace(affairs, notes=unread))
                self._post(NoteRead(number, noise.note_about(note.day, note.minute)))
            case DrinkLemonade(sibling=number):
                self._post(Thought(SCRIPT.refreshed, (number,)))
                self._tip()
            case JobPaid(client=client):
                if affairs.lemonade and affairs.lemonade.place == client:
                    self._tip()
            case DayStarted(day=day):
                self._day, self._tried = day, {}
                self._change(Affairs(notes=affairs.notes))
            case SaveGame():
                self._post(PartHandedIn(affairs))
            case _:
                assert_never(message)

    def _listen(self) -> None:
        """Patience comes back as slowly as an idling engine wears it out."""
        tried = {place: used - 1 for place, used in self._tried.items() if used > 1}
        for sibling in self._siblings.values() if is_quiet(self._day, self._minute) else ():
            if (neighbour := self._disturbed_by(sibling)) is not None:
                place = sibling.place
                used = self._tried.get(place, 0) + (noise.WORKING_WEARS if sibling.working else 1)
                tried[place] = min(noise.PATIENCE, max(used, tried.get(place, 0)))
                if tried[place] == noise.PATIENCE:
                    self._complain(sibling, neighbour)
        self._tried = tried

    def _disturbed_by(self, sibling: Sibling) -> int | None:
        if not (tool := held_by(sibling.number, self._tools)):
            return None
        source_db = noise.loudness_db(tool, working=sibling.working)
        engine = blade_pose(sibling.pose, tool.kind).point
        return noise.who_is_disturbed(sibling.place, engine, source_db)

    def _complain(self, sibling: Sibling, neighbour: int) -> None:
        affairs, place = self._affairs, sibling.place
        last = affairs.grumble_at(place)
        if last and self._minute < last.minute + noise.COMPLAINS_AGAIN_MINUTES:
            return
        grumble = Grumble(place, neighbour, self._day, self._minute)
        grumbles = (*(other for other in affairs.grumbles if other is not last), grumble)
        written = (grumble,) if place in self._homes and not affairs.note_at(place) else ()
        self._change(replace(affairs, grumbles=grumbles, notes=(*affairs.notes, *written)))
        self._post(Complaint(sibling.number, place, neighbour, noise.complaint_at(self._minute)))

    def _make_lemonade(self) -> None:
        """One client a day, the first with a job under way at lunchtime."""
        made = self._minute - LEMONADE_MAKING_MINUTES in LUNCH_MINUTES[:-LEMONADE_MAKING_MINUTES]
        awake = [place for place in self._running if not CLIENTS[place].night]
        if made and awake and not self._affairs.lemonade:
            place = awake[0]
            self._change(replace(self._affairs, lemonade=Lemonade(place, self._minute)))
            here = (n for n, one in self._siblings.items() if one.connected and one.place == place)
            client = CLIENTS[place]
            self._post(ClientSpoke(client.name, client.lines["lemonade"], tuple(here)))

    def _tip(self) -> None:
        """Whoever forgets the glass is handed what was under it at the door."""
        if (lemonade := self._affairs.lemonade) and not lemonade.drunk:
            self._change(replace(self._affairs, lemonade=replace(lemonade, drunk=True)))
            self._post(Tipped(lemonade.place, LEMONADE_TIP))

    def _change(self, affairs: Affairs) -> None:
        self._affairs = affairs
        self._post(TownView(affairs))
