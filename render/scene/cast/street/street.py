"""Gathers the street's life into a picture."""

from render.scene.cast.picture import Picture
from render.scene.cast.street import folk


def show(picture: Picture) -> None:
    for extra in folk.about(picture):
        picture.add_person(extra)
