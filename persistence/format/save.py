"""`save.json`: the whole game but the grass, of which it has only the names of the lawns."""

from collections.abc import Collection, Sequence
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from messages.saves import SavedGame
from persistence.format.document import DamagedError, Document, checked, render
from persistence.format.migrations import VERSION, migrated
from rules.business.wares import SUPPLIES, WARES
from rules.grass.lawn import LawnMemory
from rules.grass.tools import TOOL_KINDS
from rules.ground.places import CLIENTS, LAWNS
from rules.saving import clean_name

FILE = "save.json"


# Other fields fall back on their defaults. If these did, a misspelt key would be a fresh game.
class _Clock(Struct):
    day: int
    minute: float


class _Purse(Struct):
    money: int


class _Lawns(Struct):
    lawns: list[str]


class _Essentials(Struct):
    clock: _Clock
    purse: _Purse
    lawns: _Lawns


def encode(game: SavedGame, saved_at: datetime) -> bytes:
    parts = msgspec.to_builtins(with_lawns(game, {}))
    parts["lawns"]["lawns"] = sorted(game.lawns.lawns)
    document = {"version": VERSION, "saved_at": saved_at, **parts}
    # A save that would not load must not push a good one down the backups.
    decode(document)
    return render(document)


def decode(document: Document) -> tuple[SavedGame, list[str]]:
    """The game without its grass, and the places whose lawn files belong to it."""
    document = migrated(document)
    places = checked(document, _Essentials).lawns.lawns
    game = checked({**document, "lawns": {**document["lawns"], "lawns": {}}}, SavedGame)
    # JSON can spell half a character, which no later save could write.
    render(game)
    _each_once(places, "lawn", LAWNS)
    _each_once(game.hazards.strewn, "lawn", LAWNS)
    _each_once(game.shed.tools_along, "tool", TOOL_KINDS)
    _each_once([*game.shed.wear], "tool", TOOL_KINDS)
    _each_once(game.purse.owned, "thing to own", WARES.keys() - SUPPLIES)
    _each_once(
        [job.client for job in (*game.work.bookings, *game.work.enquiries)], "booking", CLIENTS
    )
    _each_once([*game.work.served], "client", CLIENTS)
    try:
        if game.purse.company:
            clean_name(game.purse.company)
        siblings = tuple(map(clean_name, game.session.siblings))
        name = clean_name(game.name)
    except ValueError as error:
        raise DamagedError(str(error).lower().rstrip(".")) from error
    return replace(game, name=name, session=replace(game.session, siblings=siblings)), places


def with_lawns(game: SavedGame, lawns: dict[str, LawnMemory]) -> SavedGame:
    return replace(game, lawns=replace(game.lawns, lawns=lawns))


def _each_once(names: Sequence[str], what: str, known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise DamagedError(f"there is no {what} called {name[:40]!r}")
        if names.count(name) > 1:
            raise DamagedError(f"the {what} {name!r} is there twice")
