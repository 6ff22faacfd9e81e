"""What a vehicle would set off without."""

from collections.abc import Iterator

from messages.world import World
from render.company import left_to_load, others, parked_here
from render.wording import capitalised, is_or_are, listed, mid_sentence
from rules.business.wares import HEAD_TORCH, WARES
from rules.grass.plot import plot_of
from rules.grass.tools import RIDE_ON, Tool, held_by
from rules.ground.places import BICYCLE, BUS, CLIENTS, HOME
from rules.ground.vehicles import VEHICLE_TITLES

# A lawn this large is ride-on work, for a company that has one.
_RIDE_ON_FROM_M2 = 290
# More tools than this are not named.
_MOST_NAMED = 3


def warnings(world: World, vehicle: str) -> Iterator[str]:
    if vehicle in (BUS, BICYCLE):
        yield from _travelling_light(world, vehicle)
        return
    here, aboard = world.siblings[world.me].place, _aboard(world, vehicle)
    left = left_to_load(world, vehicle) if here == HOME else []
    if titles := [tool.kind.title for tool in left]:
        named = listed(titles) if len(titles) <= _MOST_NAMED else "the tools"
        yield f"Careful: {named} {is_or_are(titles)} not loaded!"
    jobs = [job.client for job in world.work.bookings if job.client != here]

    def need(clients: list[str], what: str) -> str:
        return f"For {listed([mid_sentence(client) for client in clients])} you want {what}."

    if HEAD_TORCH not in world.purse.owned and (dark := [j for j in jobs if CLIENTS[j].night]):
        yield need(dark, f"{WARES[HEAD_TORCH].title}: Hank sells it")
    ride_on = next((tool for tool in world.tools if tool.name == RIDE_ON), None)
    large = [job for job in jobs if plot_of(job).area_m2 >= _RIDE_ON_FROM_M2]
    if large and ride_on and ride_on not in aboard:
        fits = ride_on.kind.fits_in(vehicle)
        yield need(
            large, f"the ride-on, which {'is not aboard' if fits else 'only fits in the van'}"
        )
    mowers = [tool.kind for tool in aboard if tool.kind.does == "mow"]
    for job in jobs:
        loudest_db = CLIENTS[job].loudest_db
        if loudest_db and mowers and all(kind.loudness_db > loudest_db for kind in mowers):
            yield need([job], "a quiet mower")


def _travelling_light(world: World, vehicle: str) -> Iterator[str]:
    here = world.siblings[world.me].place
    if here == HOME:
        along = held_by(world.me, world.tools) or any(t.vehicle == vehicle for t in world.tools)
        if world.work.bookings and not along:
            yield "Careful: you have no tool with you!"
    elif not any(other.place == here for other in others(world)):
        staying = [VEHICLE_TITLES[v.name] for v in parked_here(world) if v.name != vehicle]
        if any(t.place == here and not t.kind.fits_in(vehicle) for t in world.tools):
            staying.append("the heavy tools")
        if staying:
            yield f"{capitalised(listed(staying))} will be sent home."


def _aboard(world: World, vehicle: str) -> list[Tool]:
    """Away from grandma's, whatever lies about is packed without being asked for."""
    here = world.siblings[world.me].place
    return [
        tool
        for tool in world.tools
        if tool.place == here
        and (tool.vehicle == vehicle or (here != HOME and tool.kind.fits_in(vehicle)))
    ]
