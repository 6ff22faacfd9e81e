"""The kitchen's radio, the car's, and the quarrel in its back seat."""

from string import Template
from typing import NamedTuple

from render.scene.shot import Shot
from render.sound.ear import Spot
from render.sound.voices.cast import HOST, Part, siblings_part
from render.sound.voices.floor import Turn
from render.sound.voices.recordings import Through, Utterance
from rules.calendar import BEATS_PER_S, SECONDS_PER_MINUTE
from rules.ground.places import CAR, PLACES, VAN
from rules.town.backseat import quarrel
from rules.town.hours import RADIO_MINUTES
from rules.town.radio import Item, kitchen_programme, ride_programme

_CLOCK_RADIOS = {
    name: Spot(prop.at.point, 3.0)
    for name, place in PLACES.items()
    for prop in place.props
    if prop.kind == "clock_radio"
}
_DASHBOARD = Spot((0.0, 0.9), aboard=True)
# Driver first.
_SEATS = ((-0.5, 0.5), (0.5, 0.5), (-0.5, -0.5), (0.5, -0.5))


class Radio(NamedTuple):
    spot: Spot
    programme: tuple[Item, ...]


class Remark(NamedTuple):
    """A line that the clock has brought round. Its turn is timed by the clock too."""

    speaker: str
    turn: Turn


def radio_in(shot: Shot) -> Radio | None:
    """The one that is switched on here. A bus has none, and nor has the bicycle."""
    seed, day, vehicle = shot.world.seed, shot.world.clock.day, shot.world.vehicle_of(shot.me)
    if shot.place in _CLOCK_RADIOS and int(shot.second // SECONDS_PER_MINUTE) in RADIO_MINUTES:
        return Radio(_CLOCK_RADIOS[shot.place], kitchen_programme(seed, day))
    if shot.place not in PLACES and vehicle and vehicle.trip and vehicle.kind in (CAR, VAN):
        return Radio(_DASHBOARD, ride_programme(seed, day, vehicle.trip))
    return None


def item_at(radio: Radio, second: float) -> Item | None:
    return next((item for item in radio.programme if item.starts_s <= second < item.ends_s), None)


def from_the_host(radio: Radio, item: Item, place: str) -> Remark:
    utterance = Utterance(Part(HOST), item.words, Through.RADIO, radio.spot, place)
    return Remark("The radio", _turn(utterance, item.starts_s, item.ends_s))


def from_the_back_seat(shot: Shot) -> Remark | None:
    world, vehicle = shot.world, shot.world.vehicle_of(shot.me)
    if shot.place in PLACES or not vehicle or not vehicle.trip or shot.me is None:
        return None
    for retort in quarrel(world.seed, world.clock.day, vehicle.trip, vehicle.seats):
        if retort.starts_s <= shot.second < retort.ends_s:
            line = Template(retort.words).substitute(it=world.siblings[retort.at].name)
            theirs, mine = (_SEATS[vehicle.seats.index(n)] for n in (retort.sibling, shot.me))
            spot = Spot((theirs[0] - mine[0], theirs[1] - mine[1]), aboard=True)
            utterance = Utterance(siblings_part(retort.sibling), line, spot=spot, place=shot.place)
            turn = _turn(utterance, retort.starts_s, retort.ends_s)
            return Remark(world.siblings[retort.sibling].name, turn)
    return None


def _turn(utterance: Utterance, starts_s: int, ends_s: int) -> Turn:
    return Turn(utterance, 0.0, starts_s / BEATS_PER_S, ends_s / BEATS_PER_S)
