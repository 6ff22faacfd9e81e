"""Plays shots to a listener with no device, and measures what comes out."""

import dataclasses
from concurrent.futures import Future

import numpy as np

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.purse import PurseView
from messages.room import RoomView
from messages.settings import Settings
from messages.sky import SkyView
from messages.work import WorkView
from messages.world import World
from render.scene.shot import Eye, Shot
from render.sound.clips.synthesis import RATE_HZ
from render.sound.ear import Ear
from render.sound.hearing import Hearing
from render.sound.listener import Listener
from render.sound.mixer import BLOCK_S, Mixer
from rules.calendar import BEATS_PER_S
from rules.grass.tools import PETROL_MOWER, Tool
from rules.ground.geometry import Pose
from rules.ground.places import HOME, ON_THE_ROAD
from rules.ground.vehicles import Vehicle
from rules.ground.walking import Sibling
from rules.sky import Weather, moon_at, sun_at

LAWN = Pose(-6, 4, 0)
HALL = Pose(-3, 15, 0)
FULL = Settings(master_volume=1)
PAUSED = {"paused": True, "rate": 0}


def shot_at(
    time_s,
    pose=LAWN,
    *,
    hour=13,
    weather=Weather.SUN,
    tool=PETROL_MOWER,
    holder=None,
    working=False,
    load=0.0,
    mia=LAWN,
    blades=None,
    place=HOME,
    trip=None,
    chores=(),
    vehicle="car",
    riders=(0,),
    traffic=(),
    clock=None,
    day=1,
    **state,
):
    """Louis is sibling 0, and whose ears these are. Mia is sibling 1. `state` is the tool's."""
    second = hour * 3600
    world = World(
        save_id="test",
        name="Test",
        seed=1,
        clock=ClockView(day, int(second), 0, **(clock or {})),
        sky=SkyView(sun_at(hour * 60), moon_at(hour * 60), weather, 0),
        siblings=(Sibling(0, "Louis", place, pose), Sibling(1, "Mia", HOME, mia, working=working)),
        room=RoomView(()),
        vehicles=(Vehicle(vehicle, place, riders if place == ON_THE_ROAD else (), trip),),
        tools=(Tool(tool, HOME, Pose(*LAWN.ahead(1.4)), holder, **state),),
        lawns={},
        blades=blades or {},
        work=WorkView(0, ()),
        purse=PurseView(0),
        gaze=GazeView(),
        last_save=None,
        chores=chores,
    )
    eye = Eye(pose.x, pose.y, 1.6, pose.heading, 0, 60)
    return Shot(world, place, eye, second, time_s, 0, pose, working, load, traffic=traffic)


def at_once(job):
    done = Future()
    try:
        done.set_result(job())
    except Exception as error:
        done.set_exception(error)
    return done


class Studio:
    def __init__(self):
        self.mixer = Mixer()
        self.listener = Listener(self.mixer, at_once)
        self.hearing = Hearing()
        self.time_s = 0.0

    def hear(self, shot, settings=FULL, at_title=False):
        self.hearing.floor.pass_time(shot.time_s - self.hearing.floor.now_s)
        self.hearing.listen(shot, Ear.of(shot))
        self.listener.hear(shot, None if at_title else self.hearing, settings)

    def record(self, seconds, *, path=None, settings=FULL, at_title=False, ticking=False, **shot):
        """Left and right columns, from 25 frames a second.

        `path` gives a pose for a time, and so may `traffic` its passers. The clock stands at its
        hour unless it is `ticking`.
        """
        blocks, traffic = [], shot.pop("traffic", lambda _: ())
        for block in range(round(seconds / BLOCK_S)):
            if block % 2 == 0:
                if path:
                    shot["pose"] = path(block * BLOCK_S)
                frame = shot_at(self.time_s, traffic=traffic(block * BLOCK_S), **shot)
                second = frame.second + ticking * block * BLOCK_S * BEATS_PER_S
                self.hear(dataclasses.replace(frame, second=second), settings, at_title)
            blocks.append(self.mixer.mix())
            self.time_s += BLOCK_S
        return stereo(blocks)


def stereo(blocks):
    return np.concatenate(blocks).view(np.float32).reshape(-1, 2)


def spectrum(sound):
    mono = sound.mean(axis=1)
    power = np.abs(np.fft.rfft(mono * np.hanning(len(mono)))) ** 2 / len(mono) ** 2
    return np.fft.rfftfreq(len(mono), 1 / RATE_HZ), power


def band_db(sound, low_hz, high_hz):
    hz, power = spectrum(sound)
    return 10 * np.log10(power[(hz >= low_hz) & (hz < high_hz)].sum() + 1e-20)


def strongest_hz(sound, low_hz, high_hz):
    hz, power = spectrum(sound)
    return hz[np.argmax(power * ((hz >= low_hz) & (hz < high_hz)))]


def level_db(sound):
    return 10 * np.log10(np.mean(np.square(sound, dtype=float)) + 1e-20)


def sharpest_corner(sound):
    """A click is a corner in the wave, however small the jump."""
    return np.abs(np.diff(sound, 2, axis=0)).max()
