"""The traffic round one sibling, wherever they are."""

from messages.world import World
from render.scene.cast.traffic.in_town import met_on
from rules.ground.geometry import Pose
from rules.ground.places import PLACES
from rules.ground.walking import Posture
from rules.town.traffic.giving_way import Drivers, in_the_road
from rules.town.traffic.passers import Passer
from rules.town.traffic.schedule import Street


class Roads:
    def __init__(self) -> None:
        self._drivers = Drivers()

    def traffic(self, world: World, pose: Pose, second: float) -> tuple[Passer, ...]:
        """Round the sibling played here, whose `pose` may be ahead of the world's."""
        place = world.siblings[world.me].place
        if place not in PLACES:
            trip = world.trip_of(world.me)
            return met_on(trip, world.seed, world.clock.day, second) if trip else ()
        standing = (
            (sibling.number, pose if sibling.number == world.me else sibling.pose)
            for sibling in world.siblings
            if sibling.connected and sibling.place == place and sibling.posture is Posture.STANDING
        )
        street = Street(world.seed, world.clock.day, place)
        return self._drivers.at(street, second, in_the_road(place, standing, world.tools))
