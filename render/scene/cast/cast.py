"""Everything that moves in one picture: the car, the tools, the people, and the eye among them."""

import math
from itertools import chain

from render.scene.camera import Camera
from render.scene.cast import air, folk, vehicles
from render.scene.cast.figures import Models, Parts, figure, spots_on, standing, tool_mesh, walker
from render.scene.cast.strides import Stride
from render.scene.cast.wall import cuckoo_works, portrait_eyes
from render.scene.daylight import Daylight
from render.scene.kit.forms.shape import Floats, Spot, placing
from render.scene.kit.indoors.furniture import quilted_sleeper
from render.scene.kit.moving.heads import head
from render.scene.kit.moving.people import SIBLINGS, own_hand
from render.scene.kit.moving.tools import REEL_AXLE_Z, reel, tool_model
from render.scene.passes.lamps import UNLIT
from render.scene.passes.scenery import Scenery
from render.scene.passes.solids import Drawn
from render.scene.shot import Shot
from rules.grass.tools import REEL_MOWER, Tool, blade_pose, held_by
from rules.ground.geometry import Pose
from rules.ground.places import PLACES, VEHICLE_SIZES, Place
from rules.ground.things import resting_on
from rules.ground.vehicles import Vehicle
from rules.ground.walking import EYE_HEIGHT_M, Posture, Sibling

# Four share the bench: how far along it each sits.
_BENCH_SEATS_M = (-0.21, 0.21, -0.63, 0.63)
_REEL_DEG_PER_M = 500
_PERSON_M = 1.7
_IN_A_CABIN = UNLIT._replace(indoors=True)
# Of a ball round a person and what they hold, and of one round the van.
_RADIUS_M = 1.6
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


class Cast:
    """`strides` has the smoothed pose of any sibling who has one."""

    def __init__(
        self,
        shot: Shot,
        camera: Camera,
        light: Daylight,
        scenery: Scenery,
        car: Floats | None,
        models: Models,
        strides: dict[int, Stride],
    ) -> None:
        self._shot, self._camera, self._light = shot, camera, light
        self._scenery, self._models, self._strides = scenery, models, strides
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
                self._car(vehicle, vehicles.placed(vehicle, shot))
        if self._place:
            self._lot(self._place, here)

    def _add(self, parts: Parts, where: Pose, radius_m: float = _RADIUS_M) -> bool:
        """Only what is in view, and no finer than can be seen. Returns whether it is."""
        camera, (x, y) = self._camera, where.point
        if not camera.view.reaches(x, y, 1, radius_m):
            return False
        lighting = UNLIT if self._place else _IN_A_CABIN
        if self._place and ((indoors := self._place.indoors(where)) or self._light.lamps):
            lighting = self._scenery.lighting_at(x, y, indoors=indoors)
        smallest_m = camera.smallest_m(max(0.0, math.dist((x, y), camera.at[:2]) - radius_m))
        for mesh, matrix in parts:
            if (runs := mesh.whole(smallest_m)).triangles:
                self.drawn.append(Drawn(mesh, runs, matrix, lighting))
        return True

    def _car(self, vehicle: Vehicle, body: Floats) -> None:
        mesh = self._models(vehicles.COACHWORK[vehicle.name].shape)
        parts = chain([(mesh, body)], vehicles.aboard(self._models, vehicle, body, self._shot))
        self._add(parts, Pose(*body[:2, 3].tolist()), _VEHICLE_RADIUS_M)
        if vehicle.trip and self._light.lamps:
            self.specks.append(air.headlights(self._light, body))
        if self._place:
            self.casters.append(Drawn(mesh, mesh.whole(0.1), body))
        width, length = VEHICLE_SIZES[vehicle.name]
        self.specks.append(air.footing(self._light, body, width - 0.2, length - 0.7, 0))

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
        for extra in folk.about(self._models, shot, self._camera):
            self._person(extra)
        watched = next((self._head(s) for s in here if s.number in world.gaze.watching), None)
        for prop in place.props:
            hung = prop.at.x, prop.at.y, 0, prop.at.heading
            if prop.kind == "portrait":
                self._add(portrait_eyes(self._models, placing(*hung), watched, shot), prop.at)
            elif prop.kind == "cuckoo":
                self._add(cuckoo_works(self._models, placing(*hung), shot), prop.at)

    def _person(self, person: folk.Extra) -> None:
        if self._add(person.parts, person.pose):
            ground = standing(person.pose)
            self.specks.append(air.footing(self._light, ground, 0.55, 0.5, _PERSON_M))

    def _stride(self, sibling: Sibling) -> Stride:
        if sibling.number == self._shot.me:
            return Stride(self._shot.pose or sibling.pose)
        return self._strides.get(sibling.number) or Stride(sibling.pose)

    def _head(self, sibling: Sibling) -> Spot:
        return *self._stride(sibling).pose.point, EYE_HEIGHT_M

    def _tool(self, tool: Tool, blade: Pose, held: Floats) -> Floats:
        ground = standing(blade)
        if not self._add([(tool_mesh(self._models, tool), ground @ held)], blade):
            return ground @ held
        if tool.name == REEL_MOWER:
            rolled_m = float(ground[:2, 3] @ ground[:2, 1])
            spin = placing(z=REEL_AXLE_Z, pitch=-rolled_m * _REEL_DEG_PER_M)
            self._add([(self._models(reel), ground @ spin)], blade)
        size = 0.62 if tool.kind.wheeled else 0.25
        self.specks.append(air.footing(self._light, ground, size, size * 1.15, size * 0.7))
        return ground @ held

    def _walker(self, sibling: Sibling) -> None:
        shot, stride, looks = self._shot, self._stride(sibling), SIBLINGS[sibling.number]
        mine, hands, seat = sibling.number == shot.me, None, None
        if tool := held_by(sibling.number, shot.world.tools):
            working = shot.working if mine else sibling.working
            blade = blade_pose(stride.pose, tool.kind)
            shudder = working * math.sin(shot.time_s * 75)
            lift = 0 if working or tool.kind.wheeled else 0.1
            held = self._tool(tool, blade, placing(z=lift + 0.0012 * shudder, roll=0.1 * shudder))
            model = tool_model(tool.name)
            grips, seat = model.grips, model.seat and held @ placing(*model.seat)
            hands = spots_on(held, grips)
            stroke = shot.world.blades.get(sibling.number)
            load = shot.load if mine else min(1.0, stroke.effort.load) * working if stroke else 0
            if load > 0.01:
                self.specks.append(
                    air.clippings(self._camera, self._light, blade, load, shot.time_s)
                )
            if mine:
                fists = zip((-1, 1), grips, strict=True)
                self._add(
                    [
                        (self._models(own_hand, looks, side), held @ placing(*at))
                        for side, at in fists
                    ],
                    stride.pose,
                )
        if not mine and seat is not None:
            self._add(figure(self._models, looks, seat, seated=True, hands=hands), stride.pose)
        elif not mine:
            swing = math.sin(stride.phase) * stride.vigour
            parts = walker(self._models, looks, stride.pose, swing, sibling.pitch / 2, hands)
            self._person(folk.Extra(parts, stride.pose))

    def _rester(self, sibling: Sibling, place: Place) -> None:
        fixture = place.fixture(resting_on(sibling) or "", sibling.number)
        rest, looks = fixture.rest or sibling.pose, SIBLINGS[sibling.number]
        frame = placing(*rest.point, 0, rest.heading)
        if sibling.posture is Posture.ON_BENCH:
            hips = frame @ placing(_BENCH_SEATS_M[sibling.number], 0, 0.56)
            hips[:3, 0] *= 0.85
            self._add(figure(self._models, looks, hips, seated=True), rest)
            return
        # `rest` is the pillow, and faces the foot of the bed.
        breath = 0.012 * math.sin(self._shot.time_s * 1.6 + sibling.number)
        asleep = (
            (self._models(head, looks, True), frame @ placing(0, 0.14, 0.62, 0, 62)),
            (self._models(quilted_sleeper, looks.top), frame @ placing(z=breath)),
        )
        self._add(asleep, rest)
