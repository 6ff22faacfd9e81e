"""Everything that moves in one picture: the car, the tools, the people, and the eye among them."""

import math

from render.scene.camera import Camera
from render.scene.cast import air
from render.scene.cast.figures import Models, Parts, figure, spots_on
from render.scene.cast.strides import Stride
from render.scene.cast.wall import cuckoo_works, portrait_eyes
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats, Shape, Spot, placing
from render.scene.kit.moving import cars
from render.scene.kit.moving.people import CLIENTS, HIP_Z, SIBLINGS, own_hand
from render.scene.kit.moving.tools import tool_model
from render.scene.passes.scenery import DETAIL, Drawn
from render.scene.route import car_pose, car_speed, steering
from render.scene.shot import Shot
from render.scene.town.street import ROAD_Z
from rules.grass.tools import Tool, blade_pose, held_by
from rules.ground.geometry import Pose, heading_to, turn_between
from rules.ground.places import FAR_KERB_Y, NEAR_KERB_Y, PLACES, Place
from rules.ground.things import resting_on
from rules.ground.vehicles import Vehicle
from rules.ground.walking import EYE_HEIGHT_M, Posture, Sibling

_WHEEL_GRIPS: tuple[Spot, Spot] = ((-0.165, 0, 0.07), (0.165, 0, 0.07))
# From a rider's hips to their eyes, and how much smaller they are drawn to fit under the roof.
_SEATED_EYE_M = 0.85
_RIDER_SCALE = 0.84
_WAVE_WITHIN_M = 9.0


def _standing(pose: Pose) -> Floats:
    return placing(
        pose.x, pose.y, ROAD_Z if FAR_KERB_Y < pose.y < NEAR_KERB_Y else 0.02, pose.heading
    )


def _tool_shape(name: str) -> Shape:
    return tool_model(name).shape


def car_matrix(shot: Shot) -> Floats | None:
    """Where the vehicle stands that these eyes are in, if they are in one."""
    vehicle = shot.world.vehicle_of(shot.me)
    return _placed(vehicle, shot) if vehicle else None


def _placed(car: Vehicle, shot: Shot) -> Floats:
    if car.trip is None:
        return _standing(PLACES[car.place].parking(car.name))
    pose, speed = car_pose(car.trip, shot.second), car_speed(car.trip, shot.second)
    surge = (car_speed(car.trip, shot.second + 6) - speed) * 12
    bounce = 0.005 * speed * math.sin(shot.time_s * 9)
    return placing(pose.x, pose.y, ROAD_Z + bounce, pose.heading, surge)


def eye_matrix(shot: Shot, car: Floats | None) -> Floats:
    eye = shot.eye
    if car is not None and (vehicle := shot.world.vehicle_of(shot.me)):
        seat = cars.SEAT_EYES[vehicle.seats.index(shot.me)]
        return car @ placing(*seat, eye.heading, eye.pitch)
    return placing(eye.x, eye.y, eye.z, eye.heading, eye.pitch)


class Cast:
    """`strides` has the smoothed pose of any sibling who has one."""

    def __init__(
        self,
        shot: Shot,
        camera: Camera,
        light: Daylight,
        car: Floats | None,
        models: Models,
        strides: dict[int, Stride],
    ) -> None:
        self._shot, self._camera, self._light = shot, camera, light
        self._models, self._strides = models, strides
        self._place = PLACES.get(shot.place)
        self.drawn: list[Drawn] = []
        self.specks: list[Floats] = []
        # What stands still enough to be in the shadow map.
        self.casters: list[Drawn] = []

        here = [s for s in shot.world.siblings if s.connected and s.place == shot.place]
        for vehicle in shot.world.vehicles:
            if car is not None and shot.me in vehicle.seats:
                self._car(vehicle, car)
            elif self._place and vehicle.place == shot.place:
                self._car(vehicle, _placed(vehicle, shot))
        if self._place:
            self._lot(self._place, here)

    def _add(self, parts: Parts, where: Pose | None = None) -> None:
        inside = bool(where and self._place and self._place.indoors(where))
        self.drawn += (Drawn(mesh, matrix, 0, inside) for mesh, matrix in parts)

    def _car(self, vehicle: Vehicle, car: Floats) -> None:
        shot, models, trip = self._shot, self._models, vehicle.trip
        far_m = math.dist(car[:3, 3], self._camera.at)
        self.drawn.append(
            Drawn(models(cars.grandmas_car), car, (far_m - 2) * DETAIL if far_m > 2 else 0)
        )
        if self._place:
            self.casters.append(Drawn(models(cars.grandmas_car), car, 0.1))
        self.specks.append(air.footing(self._light, car, 1.6, 3.6, 0))
        turned = steering(trip, shot.second) if trip and not self._place else 0
        wheel = car @ placing(*cars.STEERING_HUB, 0, cars.STEERING_RAKE_DEG, turned)
        self._add([(models(cars.steering_wheel), wheel)])
        for tool in shot.world.tools:
            if tool.vehicle == vehicle.name:
                stowed = placing(-0.2, -0.5, cars.RACK_Z)
                if not tool.kind.wheeled:
                    stowed = placing(0.3, 0.1, cars.RACK_Z, -10, tool_model(tool.name).at_rest[1])
                self._add([(models(_tool_shape, tool.name), car @ stowed)])
        for seat, rider in enumerate(vehicle.seats):
            looks = SIBLINGS[rider]
            if rider != shot.me:
                x, y, z = cars.SEAT_EYES[seat]
                hips = car @ placing(x, y, z - 0.06 - _SEATED_EYE_M * _RIDER_SCALE)
                hips[:3, :3] *= _RIDER_SCALE
                hands = None if seat else spots_on(wheel, _WHEEL_GRIPS)
                self._add(figure(models, looks, hips, seated=True, hands=hands))
            elif seat == 0:
                for side, grip in zip((-1, 1), spots_on(wheel, _WHEEL_GRIPS), strict=True):
                    hand = car @ placing(pitch=38, roll=side * 55 + turned)
                    hand[:3, 3] = grip
                    self._add([(models(own_hand, looks, side), hand)])

    def _lot(self, place: Place, here: list[Sibling]) -> None:
        shot, world = self._shot, self._shot.world
        for tool in world.tools:
            if tool.place == shot.place and tool.lies_about:
                lift, pitch, roll = tool_model(tool.name).at_rest
                self._tool(tool, tool.pose, placing(z=lift, pitch=pitch, roll=roll))
        for sibling in here:
            if sibling.posture is Posture.STANDING:
                self._walker(sibling)
            elif sibling.posture is not Posture.IN_CAR and sibling.number != shot.me:
                self._rester(sibling, place)
        if place.client:
            self._client(place)
        watched = next((self._head(s) for s in here if s.number == world.gaze.watching), None)
        for prop in place.props:
            hung = prop.at.x, prop.at.y, 0, prop.at.heading
            if prop.kind == "portrait":
                self._add(portrait_eyes(self._models, placing(*hung), watched, shot), prop.at)
            elif prop.kind == "cuckoo":
                self._add(cuckoo_works(self._models, placing(*hung), shot), prop.at)

    def _stride(self, sibling: Sibling) -> Stride:
        if sibling.number == self._shot.me:
            return Stride(self._shot.pose or sibling.pose)
        return self._strides.get(sibling.number) or Stride(sibling.pose)

    def _head(self, sibling: Sibling) -> Spot:
        return *self._stride(sibling).pose.point, EYE_HEIGHT_M

    def _tool(self, tool: Tool, blade: Pose, held: Floats) -> Floats:
        ground = _standing(blade)
        self._add([(self._models(_tool_shape, tool.name), ground @ held)], blade)
        size = 0.62 if tool.kind.wheeled else 0.25
        self.specks.append(air.footing(self._light, ground, size, size * 1.15, size * 0.7))
        return ground @ held

    def _walker(self, sibling: Sibling) -> None:
        shot, stride, looks = self._shot, self._stride(sibling), SIBLINGS[sibling.number]
        mine, hands = sibling.number == shot.me, None
        if tool := held_by(sibling.number, shot.world.tools):
            working = shot.working if mine else sibling.working
            blade = blade_pose(stride.pose, tool.kind)
            shudder = working * math.sin(shot.time_s * 75)
            lift = 0 if working or tool.kind.wheeled else 0.1
            held = self._tool(tool, blade, placing(z=lift + 0.0012 * shudder, roll=0.1 * shudder))
            grips = tool_model(tool.name).grips
            hands = spots_on(held, grips)
            stroke = shot.world.blades.get(sibling.number)
            load = shot.load if mine else stroke.load * working if stroke else 0
            self.specks.append(air.clippings(self._camera, self._light, blade, load, shot.time_s))
            if mine:
                fists = zip((-1, 1), grips, strict=True)
                self._add(
                    [
                        (self._models(own_hand, looks, side), held @ placing(*at))
                        for side, at in fists
                    ],
                    stride.pose,
                )
        if not mine:
            swing = math.sin(stride.phase) * stride.vigour
            ground = _standing(stride.pose)
            hips = ground @ placing(
                z=HIP_Z - 0.04 * swing**2, pitch=-8 if tool else -4 * stride.vigour
            )
            parts = figure(
                self._models, looks, hips, swing=swing, nod=sibling.pitch / 2, hands=hands
            )
            self._add(parts, stride.pose)
            self.specks.append(air.footing(self._light, ground, 0.55, 0.5, 1.7))

    def _rester(self, sibling: Sibling, place: Place) -> None:
        fixture = place.fixture(resting_on(sibling) or "", sibling.number)
        rest, seated = fixture.rest or sibling.pose, sibling.posture is Posture.ON_BENCH
        if seated:
            # They all share the one bench.
            shift = (0, -0.55, 0.55, 0.2)[sibling.number]
            hips = placing(rest.x, rest.y, 0.56, rest.heading) @ placing(shift)
        else:
            # `rest` is the pillow, and faces the foot of the bed.
            hips = placing(*rest.ahead(0.68), 0.52, rest.heading, 82)
        self._add(figure(self._models, SIBLINGS[sibling.number], hips, seated=seated), rest)

    def _client(self, place: Place) -> None:
        """By day they wait beside their door, and wave to whoever comes up the path."""
        if self._light.night > 0.5:
            return
        spot, eye = (place.house.door_x - 0.95, place.house.box.y0 - 0.26), self._camera.at.tolist()
        hips = placing(*spot, HIP_Z + 0.05, 180)
        turn = max(-55, min(55, turn_between(180, heading_to(spot, (eye[0], eye[1])))))
        near = min(1.0, max(0.0, _WAVE_WITHIN_M - math.dist(spot, eye[:2])))
        wave = (
            0.38 + near * (0.14 + 0.1 * math.sin(self._shot.time_s * 6)),
            0.1 + 0.2 * near,
            near,
        )
        hands = spots_on(hips, ((-0.32, 0.06, 0.02), wave))
        self._add(figure(self._models, CLIENTS[self._shot.place], hips, turn=turn, hands=hands))
