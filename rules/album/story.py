"""The pictures that grandma stops at on her birthday, and what she says about each."""

from collections.abc import Sequence

from rules import content
from rules.album.captions import Caption
from rules.album.pages import shared_out
from rules.content import Data
from rules.ground.places import COTTAGE, PROPERTIES

# What is being read, as the clock has it, while the ending plays.
BIRTHDAY = "birthday"
# With her remarks, these take about a minute.
MOST_PICTURES = 8


class Ending(Data, frozen=True):
    # By topic. A topic's lines are used in order.
    remarks: dict[str, tuple[str, ...]]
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
    if photographed := [one for one in told[:-1] if not one.blank]:
        told = [*photographed, told[-1]]
    if len(told) < 3:
        return tuple(told)
    first, *between, last = told
    # Fifty greetings in one day are one moment.
    moments = {(one.day_shown, topic_of(one)): one for one in between}.values()
    in_order, story = tuple(sorted(moments, key=lambda one: one.number)), [first]
    for stretch in shared_out(in_order, min(len(moments), MOST_PICTURES - 2)):
        best = min(stretch, key=lambda one: _dullness(one, story))
        # A lawn is never the same twice, but a house is.
        if best.occasion == "job" or topic_of(best) not in map(topic_of, story):
            story.append(best)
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


def _dullness(caption: Caption, story: Sequence[Caption]) -> tuple[bool, bool, bool, bool]:
    """She wants something new: Harold's cottage, a night if she has seen none, else a lawn."""
    topic = topic_of(caption)
    seen = topic in map(topic_of, story)
    first_night = caption.occasion == "bed" and all(one.occasion != "bed" for one in story)
    return seen, topic != COTTAGE, not first_night, caption.occasion != "job"
