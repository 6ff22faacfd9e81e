"""The pictures that grandma stops at on her birthday, and what she says about each."""

from collections.abc import Sequence

from rules import content
from rules.album.captions import Caption
from rules.content import Data
from rules.ground.places import HOME, PROPERTIES

# What is being read, as the clock has it, while the ending plays.
BIRTHDAY = "birthday"
# With her remarks, these take about a minute.
MOST_PICTURES = 8


class Ending(Data, frozen=True):
    # By topic. A topic's lines are used in order.
    remarks: dict[str, tuple[str, ...]]
    dedication: str
    for_harold: str
    goes_on: str


ENDING = content.read("ending", Ending)


def topic_of(caption: Caption) -> str:
    match caption.occasion:
        case "job":
            return caption.place if caption.place in ENDING.remarks else "job"
        case "bed" | "portrait" if caption.place in PROPERTIES:
            return caption.place
        case "bed" if caption.passed_out:
            return "passed_out"
        case occasion:
            return occasion


def story_of(album: Sequence[Caption]) -> tuple[Caption, ...]:
    """From the first picture to the party, with the days between as varied as they come."""
    parties = (count for count, one in enumerate(album, 1) if one.occasion == "birthday")
    told = album[: max(parties, default=len(album))]
    # Blank polaroids make a story only where there is nothing else.
    told = [one for one in told if not one.blank or one is told[-1]] if _has_film(told) else told
    if len(told) < 3:
        return tuple(told)
    first, *between, last = told
    # Fifty greetings in one day are one moment.
    moments = list({(one.day_shown, topic_of(one)): one for one in between}.values())
    moments.sort(key=lambda one: one.number)
    story, stops = [first], min(len(moments), MOST_PICTURES - 2)
    for stop in range(stops):
        stretch = moments[stop * len(moments) // stops : (stop + 1) * len(moments) // stops]
        story.append(min(stretch, key=lambda one: _dullness(one, story)))
    return (*story, last)


def remarks_on(story: Sequence[Caption]) -> list[str]:
    """One for each picture, and no two alike."""
    said: list[str] = []
    for caption in story:
        topic = topic_of(caption)
        topics = ("blank", topic) if caption.blank and topic != "birthday" else (topic,)
        topics += ("job", "any") if caption.occasion == "job" else ("any",)
        lines = [line for each in topics for line in ENDING.remarks[each]]
        said.append(next((line for line in lines if line not in said), lines[-1]))
    return said


def _has_film(told: Sequence[Caption]) -> bool:
    return any(not one.blank for one in told[:-1])


def _dullness(caption: Caption, story: Sequence[Caption]) -> tuple[int, bool, bool, bool]:
    """She wants something new: Harold's cottage, a night if she has seen none, else a lawn."""
    topic = topic_of(caption)
    seen = sum(topic_of(one) == topic for one in story)
    no_night_yet = all(one.occasion != "bed" for one in story)
    overdue = topic in PROPERTIES or (caption.occasion == "bed" and no_night_yet)
    return seen, topic not in PROPERTIES, not overdue, caption.place == HOME
