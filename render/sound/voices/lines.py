"""Every line that is spoken, and the recorded phrases that it is made of.

A line is looked up and never read out, so nothing that a player types can name a file.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from messages.grandma import GRANDMA
from render.sound.voices.cast import CAST, HANK, HOST, NEIGHBOURS, SIBLINGS
from rules.album.story import ENDING
from rules.business.wares import SUPPLIES, WARES
from rules.grass.loose import LOOSE_KINDS
from rules.ground.places import CLIENTS, PROPERTIES
from rules.script import SCRIPT
from rules.town import radio
from rules.town.backseat import QUARRELS

_BLANK = "$it"
_CLIENTS = tuple(client.name for client in CLIENTS.values())
_WARES = tuple(ware.title for name, ware in WARES.items() if name not in (*SUPPLIES, *PROPERTIES))
_FINDS = tuple(
    piece.title.replace("grandma's", "my")
    for kind in LOOSE_KINDS.values()
    if kind.buried
    for piece in kind.pieces
)
# By topic, all that can fill the blank in one of grandma's lines.
_FILLERS = {
    **dict.fromkeys(("late", "no_show", "proud", "ashamed"), _CLIENTS),
    "bought": _WARES,
    "found": _FINDS,
    "first_night": tuple(WARES[name].title for name in PROPERTIES),
}
# What she says in place of anything else, such as a name that was typed.
_STAND_INS = {
    "window": "you",
    "absent": "that child",
    "stranger": "darling",
    "company": "that name",
    "noise": "that hour",
}
_ANY_STAND_IN = "dear"


class Phrase(NamedTuple):
    voice: str
    words: str

    @property
    def take(self) -> str:
        """The name of its recording, which changes with the words and with the voice's recipe."""
        return f"{self.voice}-{crc32(repr((tuple(CAST[self.voice]), self.words)).encode()):08x}"


class _Form(NamedTuple):
    """A line with a blank, and what is said for each thing in the blank. None is for any other."""

    before: str
    after: str
    said: dict[str | None, tuple[str, ...]]


def _whole_lines() -> Iterator[tuple[str, Iterable[str]]]:
    noticed = (line for lines in SCRIPT.noticed.values() for line in lines if _BLANK not in line)
    yield GRANDMA, (*SCRIPT.portrait, *noticed, *SCRIPT.check_ins, SCRIPT.scolding)
    yield GRANDMA, (SCRIPT.invitation, SCRIPT.toast, ENDING.for_harold)
    yield from ((GRANDMA, remarks) for remarks in ENDING.remarks.values())
    for place, client in CLIENTS.items():
        yield place, (*client.lines.values(), SCRIPT.late, SCRIPT.not_booked_yet)
    yield HANK, (SCRIPT.closing_time,)
    yield HOST, radio.sentences()


def _spliced(line: str, fillers: Iterable[str]) -> _Form:
    """A comma keeps the voice up at the end of a piece."""
    before, after = line.split(_BLANK)
    opening = (f"{before.strip()},",) if before else ()
    stop = after[0] if after[0] in ".!?" else ","
    rest = (closing,) if (closing := after.lstrip(".!?, ")) else ()
    return _Form(before, after, {it: (*opening, it + stop, *rest) for it in fillers})


def _standing_in(line: str, stand_in: str) -> _Form:
    before, after = line.split(_BLANK)
    said = before + stand_in + after if stand_in else before.rstrip(", ") + after.lstrip(", ")
    return _Form(before, after, {None: (said,)})


def _telling_the_time(line: str) -> _Form:
    before, after = line.split(_BLANK)
    said: dict[str | None, tuple[str, ...]] = {}
    for hour in range(24):
        for minute in range(60):
            past = "o'clock" if not minute else f"oh {minute}" if minute < 10 else minute
            opening = f"{before}{(hour - 1) % 12 + 1},"
            said[f"{hour}:{minute:02}"] = opening, f"{past}!", after.lstrip("! ")
    return _Form(before, after, said)


def _script() -> tuple[frozenset[Phrase], dict[str, list[_Form]]]:
    whole = {Phrase(voice, line) for voice, lines in _whole_lines() for line in lines}
    forms: dict[str, list[_Form]] = {voice: [] for voice in CAST}
    for topic, lines in SCRIPT.noticed.items():
        forms[GRANDMA] += (
            _spliced(line, _FILLERS[topic])
            if topic in _FILLERS
            else _standing_in(line, _STAND_INS.get(topic, _ANY_STAND_IN))
            for line in lines
            if _BLANK in line
        )
    complaints = [*map(_telling_the_time, SCRIPT.complaint.values())]
    forms |= dict.fromkeys(NEIGHBOURS, complaints)
    retorts = [line for quarrel in QUARRELS for line in quarrel]
    by_name = [_standing_in(line, "") for line in retorts if _BLANK in line]
    whole |= {Phrase(voice, line) for voice in SIBLINGS for line in retorts if _BLANK not in line}
    forms |= dict.fromkeys(SIBLINGS, by_name)
    return frozenset(whole), forms


_WHOLE, _FORMS = _script()


def phrases_of(voice: str, line: str) -> tuple[Phrase, ...]:
    """None if that is no line of theirs: it is then only a subtitle."""
    if Phrase(voice, line) in _WHOLE:
        return (Phrase(voice, line),)
    for before, after, said in _FORMS.get(voice, ()):
        if line.startswith(before) and line.endswith(after):
            it = line.removeprefix(before).removesuffix(after)
            return tuple(Phrase(voice, words) for words in said.get(it) or said.get(None, ()))
    return ()


def all_phrases() -> set[Phrase]:
    return {*_WHOLE} | {
        Phrase(voice, words)
        for voice, theirs in _FORMS.items()
        for form in theirs
        for said in form.said.values()
        for words in said
    }
