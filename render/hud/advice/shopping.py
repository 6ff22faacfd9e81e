"""Advice on money: what is worth buying, and how far off the cottage is."""

from collections.abc import Iterator

from msgspec.structs import replace

from messages.world import World
from render.hud.advice.goals import Advice, fixture, here
from render.hud.advice.travel import minutes_to_spare, ride
from render.wording import dollars
from rules.business.bookings import Booking
from rules.business.wares import BILLS, BLADE, FUEL, HEAD_TORCH, WARES
from rules.grass.motor import ground
from rules.grass.tools import BATTERY_MOWER, BLOWER, RIDE_ON, ROLLER
from rules.ground.places import CLIENTS, COTTAGE, STORE, VAN
from rules.ground.things import FOR_SALE

_SHOPPING_MINUTES = 15
_LOW_CAN_LITRES = 2.0
# A blade that cannot be ground sharper than this is worth replacing.
_WORN_OUT = 0.6
# This near to the price of the cottage, she stops suggesting other things.
_NEARLY_THERE = 0.6
# From about here, the lawns on offer pay for a ride-on.
_BIG_LAWNS_REPUTATION = 70
_NIGHT_REPUTATION = min(client.reputation for client in CLIENTS.values() if client.night)


def the_aim(world: World) -> str:
    price, purse = WARES[COTTAGE].price, world.purse
    if COTTAGE in purse.owned:
        return ""
    if not world.work.served:
        return f"For my ninetieth I want Harold's cottage back. Only {dollars(price)}."
    short = price - purse.money
    return f"{dollars(short)} to go, for Harold's cottage." if short > 0 else ""


def shop(world: World, job: Booking | None) -> Advice | None:
    """At the store, or wherever there is time to get there while it is open."""
    at_the_store = here(world) == STORE
    if not at_the_store and minutes_to_spare(world, job, STORE) < _SHOPPING_MINUTES:
        return None
    # A tool that is bought is not worth a trip that ends at a closed door.
    arrival = world.clock.minute + (0 if at_the_store else world.minutes_to(STORE) + 5)
    counter = replace(world.counter, minute=arrival)
    for ware, why in _wanted(world):
        if not counter.why_not(ware):
            what = f"{WARES[ware].title}, {dollars(counter.price(ware))}"
            if at_the_store:
                return Advice(f"{why} Buy {what}.", fixture(world, f"{ware}_{FOR_SALE}"))
            return ride(world, STORE, f"{why} Drive to the store for {what}.")
    return None


def _wanted(world: World) -> Iterator[tuple[str, str]]:
    """Wares, the most pressing first, each with her reason."""
    if world.can_litres < _LOW_CAN_LITRES:
        yield FUEL, "The can is nearly empty."
    if any(ground(tool.wear).sharp < _WORN_OUT for tool in world.tools):
        yield BLADE, "That blade is past grinding."
    money, saving = world.purse.money, COTTAGE not in world.purse.owned
    if saving and money >= _NEARLY_THERE * WARES[COTTAGE].price:
        return
    big_lawns = world.work.reputation >= _BIG_LAWNS_REPUTATION
    for ware, why, useful in (
        (HEAD_TORCH, "Night work pays well.", world.work.reputation >= _NIGHT_REPUTATION),
        (BATTERY_MOWER, "Harold's mower has earned a rest.", True),
        (BLOWER, "Clumps cost you marks.", True),
        (ROLLER, "Rolled stripes earn tips.", True),
        (VAN, "A proper firm has a van.", big_lawns),
        (RIDE_ON, "Harold always wanted one.", big_lawns),
    ):
        if useful and money >= WARES[ware].price + BILLS:
            yield ware, why
