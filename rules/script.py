"""The lines that are not a client's, from `data/lines.toml`."""

from rules import content
from rules.ground.places import Data


class Script(Data, frozen=True):
    portrait: tuple[str, ...]
    early_night: str
    scolding: str
    late: str
    sibling_names: tuple[str, ...]
    save_names: tuple[str, ...]


SCRIPT = content.read("lines", Script)
