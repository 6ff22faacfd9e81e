"""How figures and places are written for the player."""

from messages.world import World
from rules.ground.places import HOME, PLACES
from rules.saving import WORTH_A_WARNING_S, SavePoint

_SAVED_AT = {
    SavePoint.INTRO: "when you moved in",
    SavePoint.BED: "in bed",
    SavePoint.PORTRAIT: "at grandma's portrait",
}


def dollars(money: int) -> str:
    return f"{'-' if money < 0 else ''}${abs(money):,}"


def mid_sentence(place: str) -> str:
    title = PLACES[place].title
    return title[0].lower() + title[1:] if place == HOME or title.startswith("The ") else title


def door_of(place: str) -> str:
    name = mid_sentence(place)
    return f"{name}' door" if name.endswith("s") else f"{name}'s door"


def unsaved_warning(world: World) -> str | None:
    """What leaving now would lose, or None where it is not worth asking."""
    saved = world.last_save
    since_s = int(world.clock.played_s - (saved.played_s if saved else 0))
    if since_s < WORTH_A_WARNING_S and (saved is None or saved.money == world.work.money):
        return None
    if saved is None:
        return "This game has never been saved. All of it is lost."
    count, unit = (since_s // 60, "minute") if since_s >= 60 else (since_s, "second")
    ago = f"{count} {unit}{'' if count == 1 else 's'} ago"
    where = _SAVED_AT.get(saved.reason) or f"at {door_of(saved.place)}"
    return f"Last saved {ago}, {where}. What happened since is lost."
