"""Times the 3D picture at 1280x720, offscreen: `python -m benchmarks.frames [CASE...]`."""

import dataclasses
import resource
import sys
import time
import timeit
from functools import partial

import numpy as np
import pyglet
from msgspec.structs import replace

from messages.lawns import LawnView
from render.scene.shot import Eye, Shot
from render.scene.still import still_world
from rules.grass.lawn import Lawn, stroke_of
from rules.ground.geometry import Pose
from rules.ground.places import HOME, ON_THE_ROAD, PLACES
from rules.ground.vehicles import Trip, Vehicle
from rules.ground.walking import EYE_HEIGHT_M, Posture, Sibling
from rules.sky import Weather

SIZE = (1280, 720)
FRAMES = 240
FRAME_S = 1 / 30
VIEW_DEG = 68


def looking_round(place, x, y, minute=600, weather=Weather.SUN):
    world = still_world(place, minute, weather=weather)
    for frame in range(FRAMES):
        eye = Eye(x, y, EYE_HEIGHT_M, frame * 360 / FRAMES, -6, VIEW_DEG)
        yield Shot(world, place, eye, minute * 60 + frame, frame * FRAME_S)


def mowing(place="higgins", minute=600):
    world, lawn = still_world(place, minute), Lawn(place)
    mower = replace(world.tools[0], holder=0)
    for frame in range(FRAMES):
        before, pose = (Pose(-9 + step * 1.6 * FRAME_S, 4, 90) for step in (frame - 1, frame))
        lawn.stroke(stroke_of(mower.name, before, pose))
        world = replace(
            world,
            tools=(mower,),
            siblings=(Sibling(0, "Louis", place, pose),),
            lawns={place: LawnView(place, lawn.cut, lawn.bands())},
        )
        eye = Eye(*pose.point, EYE_HEIGHT_M, pose.heading, -22, VIEW_DEG)
        still = Shot(world, place, eye, minute * 60 + frame, frame * FRAME_S)
        yield dataclasses.replace(still, me=0, pose=pose, working=True, load=0.7)


def riding(minute=600):
    trip = Trip(HOME, "higgins", minute * 60, (minute + 15) * 60)
    world = replace(
        still_world(HOME, minute),
        vehicles=(Vehicle("car", ON_THE_ROAD, (0,), trip),),
        siblings=(Sibling(0, "Louis", ON_THE_ROAD, Pose(0, 0), Posture.IN_CAR),),
    )
    for frame in range(FRAMES):
        eye, second = Eye(0, 0, 0, 0, 0, VIEW_DEG), trip.leaves_s + 200 + frame
        yield Shot(world, ON_THE_ROAD, eye, second, frame * FRAME_S, me=0)


CASES = {
    **{place: looking_round(place, -3, 3) for place in PLACES},
    "street": looking_round(HOME, 0, -5),
    "indoors": looking_round(HOME, -3, 13.2),
    "night": looking_round(HOME, -3, 3, 23 * 60),
    "rain": looking_round(HOME, -3, 3, weather=Weather.RAIN),
    "mowing": mowing(),
    "riding": riding(),
}


def main(names):
    pyglet.options.headless, pyglet.options.debug_gl = True, False
    pyglet.options.shadow_window = False
    from render.scene.scene import Scene

    colours = {f"{part}_size": 8 for part in ("red", "green", "blue", "alpha")}
    window = pyglet.window.Window(*SIZE, config=pyglet.gl.Config(depth_size=24, **colours))
    scene = Scene()

    def photograph(shot):
        scene.photograph(shot.world, shot.place)

    print(pyglet.gl.gl_info.get_renderer())
    print(f"{'ms':10}{'first':>8}{'median':>8}{'99th':>8}{'cpu':>8}{'photo':>8}")
    for name in names or CASES:
        spans, cpu_s = [], []
        for shot in CASES[name]:
            started, cpu_started = time.perf_counter(), time.process_time()
            scene.draw(shot, *SIZE)
            pyglet.gl.glFinish()
            spans.append(time.perf_counter() - started)
            cpu_s.append(time.process_time() - cpu_started)
        figures = [spans[0], *np.percentile(spans[1:], (50, 99)), np.median(cpu_s)]
        if shot.place in PLACES:
            figures.append(min(timeit.repeat(partial(photograph, shot), number=1)))
        print(f"{name:10}" + "".join(f"{seconds * 1000:8.1f}" for seconds in figures))
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    window.close()


if __name__ == "__main__":
    main(sys.argv[1:])
