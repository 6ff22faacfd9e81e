"""Draws a shot's traffic."""

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import placing
from render.scene.kit.moving.cars import parked_car
from render.scene.town.street import CAR_COLOURS, ROAD_Z


def show(picture: Picture) -> None:
    for passer in picture.shot.traffic:
        pose = passer.pose
        mesh = picture.models(parked_car, CAR_COLOURS[passer.variety % len(CAR_COLOURS)])
        picture.add([(mesh, placing(*pose.point, ROAD_Z, pose.heading))], pose, 3.0)
