"""How each tool feels in the hands. Its speed and its tightest turn are the rules'."""

from typing import NamedTuple

from rules.grass.tools import (
    BATTERY_MOWER,
    PETROL_MOWER,
    REEL_MOWER,
    RIDE_ON,
    RIDING_EYE_M,
    ROLLER,
    Tool,
)
from rules.ground.walking import EYE_HEIGHT_M


class Handling(NamedTuple):
    """Rates are a second: the higher, the sooner. The defaults are for feet."""

    pick_up_rate: float = 13.0
    stopping_rate: float = 13.0
    # How eagerly it comes round to where the eyes look.
    swing_rate: float = 60.0
    # Of its speed.
    sideways: float = 1.0
    bob_m: float = 0.016
    # Under a full load.
    shudder_deg: float = 0.0
    eye_m: float = EYE_HEIGHT_M


_ON_FOOT = Handling()
_HANDLINGS = {
    # Light, and every step goes into it.
    REEL_MOWER: Handling(9.0, 16.0, 22.0, sideways=0.7, bob_m=0.034, shudder_deg=0.06),
    # Cast iron.
    PETROL_MOWER: Handling(5.5, 9.0, 12.0, sideways=0.5, bob_m=0.02, shudder_deg=0.16),
    # It drives itself.
    BATTERY_MOWER: Handling(15.0, 15.0, 30.0, sideways=0.65, bob_m=0.008, shudder_deg=0.04),
    RIDE_ON: Handling(
        2.2, 3.5, 7.0, sideways=0.0, bob_m=0.003, shudder_deg=0.22, eye_m=RIDING_EYE_M
    ),
    ROLLER: Handling(3.0, 4.5, 8.0, sideways=0.35, bob_m=0.026),
}


def handling_of(tool: Tool | None) -> Handling:
    return _HANDLINGS.get(tool.name, _ON_FOOT) if tool else _ON_FOOT
