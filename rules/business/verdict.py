"""The grade at the door: what it pays, and why it is what it is."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.business.week import kind_of
from rules.grass.grading import POINTS, ROLLED_TIP, Survey, grade_for, pay_for, points_for
from rules.grass.loose import MISHAPS
from rules.ground.people import Client

_WANTED = {
    "any": "The stripes wander: keep each pass straight.",
    "along": "The stripes had to run along the street.",
    "towards": "The stripes had to run from the street to the house.",
    "chequer": "A chequerboard takes a second round, across the first.",
}
# Less than this is not worth a word.
_NOTICED = 0.1


class Verdict(Struct, frozen=True):
    grade: str
    pay: int
    tip: int
    # Points off, for mishaps.
    penalty: int
    remarks: tuple[str, ...]


def verdict_on(survey: Survey, client: Client, day: int, mishaps: Sequence[str]) -> Verdict:
    penalty = sum(MISHAPS[what].points for what in mishaps)
    grade = grade_for(survey.marks, penalty)
    tip = round(client.pay * (ROLLED_TIP * survey.rolled + kind_of(day).tip_share))
    remarks = tuple(_remarks(survey, client, day, mishaps))
    return Verdict(grade, pay_for(grade, client.pay), tip, penalty, remarks)


def _remarks(survey: Survey, client: Client, day: int, mishaps: Sequence[str]) -> Iterator[str]:
    """The worst first."""
    for what, times in Counter(mishaps).items():
        yield MISHAPS[what].remark + ("." if times == 1 else f", {times} times over.")
    lost = {name: POINTS[name] - points for name, points in points_for(survey.marks).items()}
    if lost["coverage"]:
        yield f"{1 - survey.marks.coverage:.0%} of the grass is still standing."
    if lost["stripes"] > max(2, lost["coverage"]):
        yield _WANTED[client.pattern]
    if lost["edges"]:
        yield "The edges want the trimmer."
    if lost["tidiness"] and survey.clumps:
        yield "Clumps of clippings were left lying."
    if survey.torn >= _NOTICED:
        yield "A dull blade tore the grass."
    if survey.rolled >= _NOTICED:
        yield "Rolled stripes! That earns a tip."
    if kind_of(day).tip_share:
        yield "It is payday, so there is a tip."
