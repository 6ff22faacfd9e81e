"""Everything that moves in one picture: the car, the tools, the people, and the eye among them."""

from itertools import chain

from render.scene.cast import air, siblings, vehicles, wrist
from render.scene.cast.figures import standing
from render.scene.cast.home import household, wall
from render.scene.cast.lawn import dog, glass, loose, tools
from render.scene.cast.picture import Picture
from render.scene.cast.street import street
from render.scene.cast.strides import Stride
from render.scene.cast.traffic import traffic
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.moving.bicycle import bicycle_for_sale
from render.scene.passes.solids import Drawn
from render.scene.shot import Shot
from rules.ground.geometry import Pose
from rules.ground.places import BICYCLE, BUS, HOMES, STORE
from rules.ground.vehicles import Vehicle

_VEHICLE_RADIUS_M = 3.0


def car_matrix(shot: Shot) -> Floats | None:
    """Where the vehicle stands that these eyes are in, if they are in one."""
    vehicle = shot.world.vehicle_of(shot.me)
    return vehicles.placed(vehicle, shot) if vehicle else None


def eye_matrix(shot: Shot, car: Floats | None) -> Floats:
    eye = shot.eye
    if car is not None and shot.me is not None and (vehicle := shot.world.vehicle_of(shot.me)):
        return car @ placing(*vehicles.seat_eyes(vehicle, shot.me), eye.heading, eye.pitch)
    return placing(eye.x, eye.y, eye.z, eye.heading, eye.pitch)


def gather(picture: Picture, car: Floats | None, strides: dict[int, Stride]) -> None:
    """`strides` has the smoothed pose of any sibling who has one."""
    shot, place = picture.shot, picture.stage.place
    for vehicle in shot.world.vehicles:
        if car is not None and shot.me in vehicle.seats:
            _vehicle(picture, vehicle, car)
        elif place and vehicle.place == shot.place:
            _vehicle(picture, vehicle, vehicles.placed(vehicle, shot))
    wrist.show(picture, eye_matrix(shot, car))
    traffic.show(picture)
    if not place:
        return
    tools.show_lying(picture, place)
    siblings.show(picture, place, strides)
    street.show(picture)
    wall.show(picture, place, siblings.watched_head(shot, strides))
    if shot.place in HOMES:
        household.show(picture, place)
    if shot.place == STORE and BICYCLE not in shot.world.purse.owned:
        for_sale = place.parking(BICYCLE)
        picture.add([(picture.models(bicycle_for_sale), standing(for_sale))], for_sale)
    loose.show(picture)
    glass.show(picture)
    if place.dog:
        dog.show(picture)


def _vehicle(picture: Picture, vehicle: Vehicle, body: Floats) -> None:
    coachwork = vehicles.COACHWORK[vehicle.kind]
    mesh, (width, length) = picture.models(coachwork.shape), coachwork.size
    parts = chain([(mesh, body)], vehicles.aboard(picture.models, vehicle, body, picture.shot))
    picture.add(parts, Pose(*body[:2, 3].tolist()), max(_VEHICLE_RADIUS_M, length * 0.6))
    if vehicle.trip and picture.light.lamps and vehicle.kind != BUS:
        picture.specks.append(air.headlights(picture.light, body))
    if picture.stage.place:
        picture.casters.append(Drawn(mesh, mesh.whole(0.1), body))
    picture.add_footing(body, width - 0.2, length - 0.7, 0)
