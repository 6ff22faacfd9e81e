"""Harold's manual, from `data/manual.toml`, with the rules' own figures written in."""

from msgspec.structs import replace

from rules import content
from rules.business import bookings, reputation, wares
from rules.calendar import clock_face
from rules.content import Data
from rules.difficulty import Difficulty
from rules.grass import dew, grading, lawn, motor, tools
from rules.grass.loose import MISHAPS
from rules.grass.plot import EDGE_M
from rules.home.chores import MINUTES
from rules.sky import RAIN_DRIES_MINUTES


class Page(Data, frozen=True):
    tab: str
    heading: str
    paragraphs: tuple[str, ...]
    picture: str = ""
    caption: str = ""
    # Tools or wares, one for each paragraph.
    tools: tuple[str, ...] = ()


_PAGES = content.read("manual", dict[str, tuple[Page, ...]])["pages"]


def manual_for(difficulty: Difficulty) -> tuple[Page, ...]:
    figures = _figures(difficulty)
    return tuple(
        replace(page, paragraphs=tuple(words.format_map(figures) for words in page.paragraphs))
        for page in _PAGES
    )


def _range_m(mower: str) -> str:
    kind = tools.TOOL_KINDS[mower].motor
    assert kind
    return f"{kind.range_m:,.0f}"


def _figures(difficulty: Difficulty) -> dict[str, str | int]:
    *earlier, last = map(clock_face, bookings.DAY_SLOTS)
    return {
        **grading.POINTS,
        **{what: f"${mishap.cost(difficulty)}" for what, mishap in MISHAPS.items()},
        **{f"{chore}_minutes": minutes for chore, minutes in MINUTES.items()},
        **{f"{name}_price": f"${ware.price:,}" for name, ware in wares.WARES.items()},
        "edge_cm": round(EDGE_M * 100),
        "all_cut": f"{lawn.ALL_CUT:.0%}",
        "dry_in_sun": clock_face(dew.DRY_IN_SUN_MINUTE),
        "dry_in_shade": clock_face(dew.DRY_IN_SHADE_MINUTE),
        "rain_hours": f"{RAIN_DRIES_MINUTES / 60:g}",
        "clumping_cm": lawn.CLUMPING_MM // 10,
        "wet_clumping_cm": lawn.WET_CLUMPING_MM // 10,
        "range_m": _range_m(tools.PETROL_MOWER),
        "battery_m": _range_m(tools.BATTERY_MOWER),
        "can_litres": f"{motor.CAN_LITRES:g}",
        "run_minutes": wares.STORE_RUN_MINUTES,
        "dull_under": f"{tools.DULL_UNDER:.0%}",
        "stall_knocks": motor.STALL_KNOCKS,
        "stone_knocks": motor.STONE_KNOCKS,
        "knocks": tools.DAMAGED_FROM_KNOCKS,
        "rolled_tip": f"{grading.ROLLED_TIP:.0%}",
        "sent_back": f"{grading.SENT_BACK_UNDER:.0%}",
        "patience": bookings.PATIENCE_DAYS,
        "slots": f"{', '.join(earlier)} or {last}",
        "night": clock_face(bookings.NIGHT_SLOT),
        "late_minutes": reputation.OVERLOOKED_LATE_MINUTES,
        "late_dent": reputation.dent(reputation.LATE_DENT, difficulty),
        "no_show_dent": reputation.dent(reputation.NO_SHOW_DENT, difficulty),
        "bills": f"${wares.bills_on(wares.next_bills_day(1), difficulty)}",
        "bills_days": wares.BILLS_EVERY_DAYS,
    }
