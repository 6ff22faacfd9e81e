"""The lines that are not a client's, from `data/lines.toml`."""

from rules import content
from rules.content import Data


class Script(Data, frozen=True):
    portrait: tuple[str, ...]
    # By topic. `$it` stands for what or whom a line is about.
    noticed: dict[str, tuple[str, ...]]
    # By property: the note that comes with her portrait.
    parcel: dict[str, str]
    # Her call when the cottage is bought, and what she says at the party.
    invitation: str
    toast: str
    early_night: str
    scolding: str
    late: str
    unstuck: str
    asleep_by_day: str
    not_booked_yet: str
    # Her short calls before the game show.
    check_ins: tuple[str, ...]
    # A neighbour's, by "night" and by "morning". In these `$it` is the time.
    complaint: dict[str, str]
    grumpy_notes: tuple[str, ...]
    refreshed: str
    closing_time: str
    # A headline, and the story under it.
    stories: tuple[tuple[str, str], ...]
    sibling_names: tuple[str, ...]
    save_names: tuple[str, ...]


SCRIPT = content.read("lines", Script)
