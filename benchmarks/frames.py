"""Times the 3D picture, offscreen, in every place and through the moments that could hitch."""

import argparse
import dataclasses
import resource
import time
from functools import partial
from unittest import mock

import numpy as np
import pyglet
from msgspec.structs import replace

from benchmarks import shots
from messages.lawns import HazardsView, LawnView
from render.scene.cast.traffic.roads import Roads
from render.scene.shot import Eye
from render.window import open_window
from rules.business.wares import HEAD_TORCH
from rules.grass.lawn import Lawn, stroke_of
from rules.grass.loose import strew
from rules.grass.tools import PETROL_MOWER
from rules.ground.geometry import Pose
from rules.ground.places import CLIENTS, COTTAGE, HOME, PLACES
from rules.ground.walking import EYE_HEIGHT_M, Sibling
from rules.sky import Weather

FRAMES = 240
FRAME_S = 1 / 30
SAVED_AT_FRAME = 120
ACROSS_HIGGINS = Pose(-9, 4, 90)
# Without these the driver has next to nothing to do, and what is left is Python's.
DRIVER_WORK = (
    "glMultiDrawElements",
    "glMultiDrawArrays",
    "glDrawArrays",
    "glClear",
    "glBlitFramebuffer",
)


def looking_round(place, x, y, minute=600, weather=Weather.SUN, seconds_a_frame=1):
    still = shots.view(place, minute, (x, y, 0), (x, y + 1, 0), weather=weather)
    for frame in range(FRAMES):
        eye = Eye(x, y, EYE_HEIGHT_M, frame * 360 / FRAMES, -6, shots.VIEW_DEG)
        yield dataclasses.replace(still, eye=eye, second=minute * 60 + frame * seconds_a_frame)


def mowing(place="higgins", minute=600, weather=Weather.SUN, start=ACROSS_HIGGINS, owned=()):
    lawn = Lawn(place)
    still = shots.owning(shots.mowing(place, minute, start, weather=weather), *owned)
    still = shots.changing(still, hazards=HazardsView(tuple(strew(0, 1, place))))
    for frame in range(FRAMES):
        before, pose = (
            Pose(*start.ahead(step * 1.6 * FRAME_S), start.heading) for step in (frame - 1, frame)
        )
        lawn.stroke(stroke_of(PETROL_MOWER, before, pose))
        world = replace(still.world, lawns={place: LawnView(place, lawn.cut, lawn.bands())})
        eye = dataclasses.replace(still.eye, x=pose.x, y=pose.y)
        yield dataclasses.replace(
            still, world=world, eye=eye, pose=pose, second=minute * 60 + frame
        )


def riding(minute=600, into_s=200, to="higgins"):
    still = shots.riding(minute, into_s=into_s, to=to)
    return (dataclasses.replace(still, second=minute * 60 + frame) for frame in range(FRAMES))


def arriving(place="higgins"):
    yield from riding(into_s=15 * 60 - FRAMES, to=place)
    yield from looking_round(place, 3, -2, 604)


def among_traffic(shot, roads):
    """Worked out a frame at a time as in play, round whoever has these eyes."""
    pose = Pose(shot.eye.x, shot.eye.y)
    siblings = shot.world.siblings or (Sibling(0, "Sibling", shot.place, pose),)
    traffic = roads.traffic(replace(shot.world, siblings=siblings), pose, shot.second)
    return dataclasses.replace(shot, traffic=traffic)


def partying():
    for shot in looking_round(COTTAGE, -8.2, 9):
        work = replace(shot.world.work, served=tuple((client, 1) for client in CLIENTS))
        yield shots.owning(shots.changing(shot, work=work), COTTAGE)


CASES = {
    **{place: partial(looking_round, place, -3, 3) for place in PLACES},
    "street": partial(looking_round, HOME, 0, -5),
    "indoors": partial(looking_round, HOME, -3, 13.2),
    "shop": partial(looking_round, "store", 0, 14),
    "night": partial(looking_round, HOME, -3, 3, 23 * 60),
    "rain": partial(looking_round, HOME, -3, 3, weather=Weather.RAIN),
    "mowing": mowing,
    "big lawn": partial(mowing, "mansion", start=Pose(19, 3)),
    "moonlight": partial(mowing, "astronomer", 23 * 60, start=Pose(-7, 5, 90)),
    "torch": partial(mowing, "astronomer", 23 * 60, start=Pose(-7, 5, 90), owned=[HEAD_TORCH]),
    "party": partying,
    "riding": riding,
    "rush hour": partial(looking_round, HOME, 0, -1, 8 * 60 + 2),
    "school out": partial(looking_round, HOME, 0, -1, 15 * 60 + 32),
    "rush ride": partial(riding, 17 * 60 + 35),
    "arrival": arriving,
    "big arrival": partial(arriving, "mansion"),
    "dusk": partial(looking_round, HOME, -3, 3, 19 * 60 + 30, seconds_a_frame=20),
    "save": partial(looking_round, HOME, -3, 13.2),
}


def timed(scene, name, size, *, saving=False):
    """The milliseconds of each frame but the first, which builds the place."""
    spans, roads = [], Roads()
    for frame, shot in enumerate(CASES[name]()):
        shot = dataclasses.replace(shot, time_s=frame * FRAME_S)
        started = time.perf_counter()
        scene.draw(among_traffic(shot, roads), *size)
        if saving and frame == SAVED_AT_FRAME:
            scene.photograph(shot.world, shot.place)
        pyglet.gl.glFinish()
        spans.append((time.perf_counter() - started) * 1000)
    return spans[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"only these, of: {', '.join(CASES)}")
    parser.add_argument("--size", nargs=2, type=int, default=shots.SIZE, metavar=("W", "H"))
    asked = parser.parse_args()
    window = open_window(offscreen=True)
    from render.scene.gl.targets import offscreen
    from render.scene.scene import Scene

    scene = Scene()
    idle = partial(mock.patch.multiple, pyglet.gl, **dict.fromkeys(DRIVER_WORK, lambda *_: None))
    print(pyglet.gl.gl_info.get_renderer(), scene.quality)
    print(f"{'ms':12}{'median':>8}{'99th':>8}{'worst':>8}{'python':>8}")
    with offscreen(*asked.size):
        for name in asked.cases or CASES:
            spans = timed(scene, name, asked.size, saving=name == "save")
            with idle():
                python = np.median(timed(scene, name, asked.size))
            figures = *np.percentile(spans, (50, 99, 100)), python
            print(f"{name:12}" + "".join(f"{ms:8.1f}" for ms in figures), flush=True)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    window.close()


if __name__ == "__main__":
    main()
