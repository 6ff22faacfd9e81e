"""Gathers the street's life into a picture."""

from collections.abc import Iterator
from functools import partial

from render.scene.cast.figures import Models, figure
from render.scene.cast.picture import STILL, Picture
from render.scene.cast.street import acts, cat, complaint, hosts, neighbours, sprinklers
from render.scene.glazing import best_window
from rules.ground.places import PLACES
from rules.town.routines import EVERYONE, NEAREST_LOTS, gardens_round


def show(picture: Picture) -> None:
    hosts.show(picture, PLACES[picture.shot.place])
    for part in neighbours, cat, sprinklers, complaint:
        part.show(picture)


def rehearsal(models: Models, place: str) -> Iterator[object]:
    """Each step builds one thing that may be wanted later, so that no frame has to build many."""
    for host in PLACES[place].people:
        yield from figure(models, host.looks, STILL)
    shared = partial(models, acts.shape_of)
    for looks in EVERYONE:
        yield from figure(shared, looks, STILL)
    for act in acts.EVERY_ACT:
        for step in range(-acts.STEPS, acts.STEPS + 1):
            yield acts.held(shared, act, step / acts.STEPS)
    for neighbour in range(len(gardens_round(place)[:NEAREST_LOTS])):
        yield best_window(place, neighbour)
        looks = complaint.in_nightwear(place, neighbour)
        yield from figure(models, looks, STILL, worn=complaint.NIGHTCAP)
