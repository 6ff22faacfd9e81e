"""What is on the radio. It follows from the clock and the seed, so every sibling hears the same."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import Template
from typing import NamedTuple

from rules import content
from rules.business.paper import paper_for
from rules.calendar import BEATS_PER_S, MINUTES_PER_DAY, SECONDS_PER_MINUTE, WEEKDAYS, weekday
from rules.content import Data
from rules.ground.vehicles import Trip
from rules.script import SCRIPT
from rules.sky import Weather, next_change, temperature_c, weather_at
from rules.town.hours import RADIO_MINUTES

# The jingle and all that is said take real seconds. A programme's times are game seconds.
JINGLE_S = 2.0
# The kitchen's first bulletin waits for the cuckoo, and its second is for late risers.
_KITCHEN_BULLETIN_MINUTES = (RADIO_MINUTES.start + 4, RADIO_MINUTES.start + 34)
_RIDE_BULLETIN_S = 20
# On a ride the music between the weather and the news is left to the back seat.
RIDE_MUSIC_S = range(13 * BEATS_PER_S, 27 * BEATS_PER_S)
_DEGREES = range(7, 29)
_TIMES_OF_DAY = {"morning": 12 * 60, "afternoon": 18 * 60, "evening": 48 * 60}


class _Words(Data, frozen=True):
    greeting: str
    today: str
    temperature: str
    news: str
    sign_off: str
    steady: str
    now: dict[Weather, str]
    later: dict[Weather, str]
    hours: dict[int, str]


_WORDS = content.read("radio", _Words)


class Item(NamedTuple):
    """A sentence from the host, or with no words the jingle. Between items there is music."""

    starts_s: int
    ends_s: int
    words: str


def saying_s(words: str) -> int:
    """Game seconds enough to say that aloud, and draw breath."""
    # A digit stands for a whole word, and a stop for a pause.
    longer = sum(letter.isdigit() or letter in ",.!?" for letter in words)
    return round((0.6 + 0.06 * len(words) + 0.35 * longer) * BEATS_PER_S)


def _filled(words: str, **blanks: object) -> str:
    return Template(words).substitute(blanks)


class _Bulletin:
    """Grows a sentence at a time, so that each can be true of the moment at which it is said."""

    def __init__(self, seed: int, day: int, starts_s: int) -> None:
        self._seed, self._day = seed, day
        self.items = [Item(starts_s, starts_s + round(JINGLE_S * BEATS_PER_S), "")]

    @property
    def _minute(self) -> float:
        return self.items[-1].ends_s / SECONDS_PER_MINUTE

    def say(self, words: str) -> None:
        starts_s = self.items[-1].ends_s
        self.items.append(Item(starts_s, starts_s + saying_s(words), words))

    def greet(self) -> None:
        time = next(time for time, until in _TIMES_OF_DAY.items() if self._minute < until)
        self.say(_filled(_WORDS.greeting, time=time))

    def read_the_weather(self, changes: int) -> None:
        seed, day = self._seed, self._day
        self.say(_WORDS.now[weather_at(seed, day, self._minute)])
        self.say(_filled(_WORDS.temperature, degrees=round(temperature_c(seed, day, self._minute))))
        minute = self._minute
        if minute < MINUTES_PER_DAY and not next_change(seed, day, minute):
            self.say(_WORDS.steady)
        for _ in range(changes):
            if change := next_change(seed, day, minute):
                minute, weather = change
                self.say(_filled(_WORDS.later[weather], hour=_WORDS.hours[minute // 60]))

    def read_the_news(self) -> None:
        paper = paper_for(self._seed, self._day)
        for words in (_WORDS.news, f"{paper.headline}.", paper.story):
            self.say(words)


@lru_cache(maxsize=2)
def kitchen_programme(seed: int, day: int) -> tuple[Item, ...]:
    items: list[Item] = []
    for minute in _KITCHEN_BULLETIN_MINUTES:
        bulletin = _Bulletin(seed, day, minute * SECONDS_PER_MINUTE)
        bulletin.greet()
        bulletin.say(_filled(_WORDS.today, weekday=weekday(day)))
        bulletin.read_the_weather(changes=4)
        if items:
            bulletin.read_the_news()
        bulletin.say(_WORDS.sign_off)
        items += bulletin.items
    return tuple(items)


@lru_cache(maxsize=2)
def ride_programme(seed: int, day: int, trip: Trip) -> tuple[Item, ...]:
    """The weather at once. On a longer ride, the news, and the weather again for whoever was
    listening to voicemail. Nothing is begun that the arrival would cut short."""
    first = _Bulletin(seed, day, trip.leaves_s + _RIDE_BULLETIN_S)
    first.read_the_weather(changes=1)
    second = _Bulletin(seed, day, trip.leaves_s + RIDE_MUSIC_S.stop)
    second.greet()
    second.read_the_weather(changes=2)
    items = [item for item in first.items if item.ends_s <= trip.arrives_s]
    weather = list(second.items)
    second.read_the_news()
    fitting = (whole for whole in (second.items, weather) if whole[-1].ends_s <= trip.arrives_s)
    return (*items, *next(fitting, ()))


def sentences() -> Iterator[str]:
    """All that the host can ever say."""
    yield from (_filled(_WORDS.greeting, time=time) for time in _TIMES_OF_DAY)
    yield from (_filled(_WORDS.today, weekday=name) for name in WEEKDAYS)
    yield from (_filled(_WORDS.temperature, degrees=degrees) for degrees in _DEGREES)
    yield from (_WORDS.news, _WORDS.sign_off, _WORDS.steady, *_WORDS.now.values())
    for words, hour in product(_WORDS.later.values(), _WORDS.hours.values()):
        yield _filled(words, hour=hour)
    for headline, story in SCRIPT.stories:
        yield from (f"{headline}.", story)
