"""What mowing does to a mower: load, strain and stalls; fuel, a dull blade and knocks."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from rules.grass.lawn import CUT_MM, TALLEST_MM, Stroke
from rules.grass.plot import CELL_M
from rules.grass.tools import DAMAGED_FROM_KNOCKS, Tool, ToolKind, Wear

CAN_LITRES = 10.0
STARTING_LITRES = 5.0
STONE_KNOCKS = 2
STALL_KNOCKS = 1
STONE_CHIP = 0.1

# Sodden grass, and a dull blade, are this much heavier.
_WET_LOAD = 0.6
_DULL_LOAD = 0.2
# The load follows the grass over about this distance.
_FOLLOWS_M = 0.3
# Past this load the strain grows, by so much a second for each whole load over. At 1 it stalls.
STRAINS_FROM = 0.9
_STRAIN_A_S = 0.5
# With no grass under the blade for this long, the strain ebbs by so much a second.
_RESTS_AFTER_S = 0.55
_EBBS_A_S = 1.5
_SLOWED_BY_FULL_LOAD = 0.3
_LIMPING_PACE = 0.7
# A blade would go from new to nothing over this much fresh grass.
_BLADE_LASTS_M = 1700.0
_GROUND_AWAY = 0.12
_LEAST_STEEL = 0.52


class Effort(NamedTuple):
    """How hard a tool was working at that play time. A load of 1 is all it has to give."""

    load: float = 0.0
    strain: float = 0.0
    played_s: float = 0.0

    def strain_at(self, played_s: float) -> float:
        rested_s = max(0.0, played_s - self.played_s - _RESTS_AFTER_S)
        return max(0.0, self.strain - rested_s * _EBBS_A_S)

    def after(
        self, tool: Tool, stroke: Stroke, removed_mm: int, played_s: float, harshness: float
    ) -> Effort:
        """The same grass gives the same effort, in many short strokes or in a few long ones."""
        kind, metres = tool.kind, max(stroke.metres, 0.001)
        full_mm = metres * kind.width_m / CELL_M**2 * (TALLEST_MM - CUT_MM)
        heavier = (1 + _WET_LOAD * stroke.wet_tenths / 10) * (1 + _DULL_LOAD * stroke.dull)
        now = removed_mm / full_mm * heavier / kind.power
        load = now + (self.load - now) * math.exp(-metres / _FOLLOWS_M)
        over = (load - STRAINS_FROM) * _STRAIN_A_S * metres / kind.speed_m_s
        strain = self.strain_at(played_s) + over * (harshness if over > 0 else 2)
        return Effort(load, min(1.0, max(0.0, strain)) if kind.motor else 0.0, played_s)


def pace(tool: Tool, load: float) -> float:
    """The share of its speed that a tool at work makes. A stalled one stops dead."""
    if not tool.runs:
        return 0.0
    limp = _LIMPING_PACE if tool.wear.damaged else 1.0
    return limp * (1 - _SLOWED_BY_FULL_LOAD * min(1.0, load) ** 2)


def burnt(wear: Wear, kind: ToolKind, metres: float) -> Wear:
    assert kind.motor
    return replace(wear, fuel=max(0.0, wear.fuel - metres / kind.motor.range_m))


def dulled(wear: Wear, metres: float, harshness: float) -> Wear:
    return replace(wear, sharp=max(0.0, wear.sharp - metres / _BLADE_LASTS_M * harshness))


def knocked(wear: Wear, knocks: int, chip: float = 0.0) -> Wear:
    knocks = min(DAMAGED_FROM_KNOCKS, wear.knocks + knocks)
    return replace(wear, knocks=knocks, sharp=max(0.0, wear.sharp - chip))


def ground(wear: Wear) -> Wear:
    """Each sharpening takes some of the steel."""
    steel = min(wear.steel, max(_LEAST_STEEL, wear.steel - _GROUND_AWAY))
    return replace(wear, sharp=max(wear.sharp, steel), steel=steel)


def refuelled(wear: Wear, kind: ToolKind, can_litres: float) -> tuple[Wear, float]:
    """And what is left in the can."""
    assert kind.motor
    litres = min(can_litres, (1 - wear.fuel) * kind.motor.tank_litres)
    fuel = min(1.0, wear.fuel + litres / kind.motor.tank_litres)
    return replace(wear, fuel=fuel), round(can_litres - litres, 2)


def gauged(wear: Wear) -> Wear:
    """As gauges show it: it changes seldom, and is empty only when it is."""
    fuel, sharp = (math.ceil(round(share * 100, 6)) / 100 for share in (wear.fuel, wear.sharp))
    return replace(wear, fuel=fuel, sharp=sharp)
