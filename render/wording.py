"""How figures, places and people are written for the player."""

from collections.abc import Iterable, Sequence

from messages.kinds import HOST
from messages.world import World
from render.company import others
from rules.business.week import kind_of
from rules.calendar import clock_face, weekday
from rules.ground.places import HOME, PLACES
from rules.saving import WORTH_A_WARNING_S, SavePoint

_SAVED_AT = {
    SavePoint.INTRO: "when you moved in",
    SavePoint.BED: "in bed",
    SavePoint.PORTRAIT: "at grandma's portrait",
}


def dollars(money: int) -> str:
    return f"{'-' if money < 0 else ''}${abs(money):,}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(count: int, unit: str) -> str:
    return f"{count} {unit}{'' if count == 1 else 's'}"


def day_name(day: int, today: int) -> str:
    return {today: "Today", today + 1: "Tomorrow"}.get(day) or weekday(day)


def quiet_until(day: int, minute: float) -> str:
    """When the quiet hours that are on now will be over."""
    ends = kind_of(day).quiet_until_minute
    return f"until {clock_face(ends)}" if minute < ends else "until morning"


def mid_sentence(place: str) -> str:
    title = PLACES[place].title
    return title[0].lower() + title[1:] if place == HOME or title.startswith("The ") else title


def _whose(place: str) -> str:
    name = mid_sentence(place)
    if not PLACES[place].client:
        return name
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def at_place(place: str) -> str:
    return "at home" if place == HOME else f"at {_whose(place)}"


def to_place(place: str) -> str:
    return "home" if place == HOME else f"to {_whose(place)}"


def listed(things: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def is_or_are(things: Sequence[str]) -> str:
    return "is" if len(things) == 1 else "are"


def names(world: World, siblings: Iterable[int]) -> str:
    return listed([world.siblings[number].name for number in siblings])


def leaving_warning(world: World) -> str | None:
    """What a host should know before leaving. A guest has nothing to lose."""
    if world.me != HOST:
        return None
    guests = listed([guest.name for guest in others(world)])
    sent_home = guests and f"{guests} will be sent back to the title."
    return " ".join(filter(None, (unsaved_warning(world), sent_home))) or None


def unsaved_warning(world: World) -> str | None:
    """What leaving now would lose, or None where it is not worth asking."""
    saved = world.last_save
    since_s = int(world.clock.played_s - (saved.played_s if saved else 0))
    if since_s < WORTH_A_WARNING_S and (saved is None or saved.money == world.purse.money):
        return None
    if saved is None:
        return "This game has never been saved. All of it is lost."
    count, unit = (since_s // 60, "minute") if since_s >= 60 else (since_s, "second")
    ago = f"{counted(count, unit)} ago"
    where = _SAVED_AT.get(saved.reason) or f"{at_place(saved.place)} door"
    return f"Last saved {ago}, {where}. What happened since is lost."
