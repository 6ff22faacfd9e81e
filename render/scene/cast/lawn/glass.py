"""Stones in the air, and the windows that they have been through."""

import math
from collections import Counter

import numpy as np

from messages.lawns import StoneThrown
from render.scene.cast.lawn import spray
from render.scene.cast.picture import Picture
from render.scene.glazing import Window, nearest_window
from render.scene.kit.forms.shape import Floats, Shape, join, placing
from render.scene.kit.occasional.litter import flying_stone, smashed_pane
from render.scene.passes.specks import dots
from rules.ground.geometry import Pose

_FLIGHT_S = 0.55
_ARC_M = 0.9
_TRAIL = np.linspace(0, 0.22, 8, dtype=np.float32)[:, None]
# Where each stone in turn goes through the same window, in shares of its width and height.
_HITS = ((0.25, -0.2), (-0.25, 0.27), (-0.25, -0.2), (0.25, 0.27))


def _hole(window: Window, earlier: int) -> Floats:
    across, up = _HITS[earlier % len(_HITS)]
    hit = placing(across * window.width, 0.014, up * window.height)
    return placing(*window.middle, window.heading) @ hit


def _smashed(windows: tuple[Window, ...]) -> Shape:
    return join(
        *(
            smashed_pane(window.width, window.height, *_HITS[hit], hit).at(
                *window.middle, window.heading
            )
            for window, count in Counter(windows).items()
            for hit in range(min(count, len(_HITS)))
        )
    )


def show(picture: Picture) -> None:
    shot = picture.shot
    panes = [(pane.x, pane.y) for pane in shot.world.hazards.panes if pane.place == shot.place]
    windows = [nearest_window(picture.stage.windows, pane) for pane in panes]
    whole = set()
    for stone, age_s in shot.lately:
        if not isinstance(stone, StoneThrown) or stone.place != shot.place:
            continue
        end = np.array([*stone.end, 0.05])
        if hits := [n for n, pane in enumerate(panes) if math.dist(pane, stone.end) < 0.01]:
            window = windows[hits[-1]]
            hole = _hole(window, windows[: hits[-1]].count(window))
            end = hole[:3, 3]
            if age_s < _FLIGHT_S:
                whole.add(hits[-1])
            else:
                picture.specks.append(spray.shards(picture, hole, age_s - _FLIGHT_S))
        if age_s < _FLIGHT_S:
            _fly(picture, np.array([*stone.start, 0.15]), end, age_s / _FLIGHT_S)
    if broken := tuple(window for n, window in enumerate(windows) if n not in whole):
        picture.add_batch(_smashed, broken)


def _fly(picture: Picture, start: Floats, end: Floats, done: float) -> None:
    shares = (done - _TRAIL).clip(0)
    path = start + (end - start) * shares + (0, 0, 4 * _ARC_M) * shares * (1 - shares)
    x, y, z = path[0].tolist()
    tumbling = placing(x, y, z, done * 500, done * 900)
    picture.add([(picture.models(flying_stone), tumbling)], Pose(x, y))
    fading = 1 - _TRAIL[1:] * 4
    picture.specks.append(dots(picture.camera, path[1:], 0.11 * fading, 0.6 * fading, 1.6))
