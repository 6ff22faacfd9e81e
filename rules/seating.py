"""Which sibling a guest plays."""

from collections.abc import Sequence

from rules.ground.walking import MAX_SIBLINGS


def seat_for(player: str, players: Sequence[str]) -> int | None:
    """The one they had before, a free one, or a new one. The first is always the host's."""
    guests = list(enumerate(players))[1:]
    theirs, free = ([n for n, by in guests if by == wanted] for wanted in (player, ""))
    number = [*theirs, *free, len(players)][0]
    return number if number < MAX_SIBLINGS else None
