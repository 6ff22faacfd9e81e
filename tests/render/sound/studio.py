"""Plays shots to a listener with no device, and measures what comes out."""

import numpy as np

from messages.clock import ClockView
from messages.grandma import GazeView
from messages.purse import PurseView
from messages.room import RoomView
from messages.sky import SkyView
from messages.work import WorkView
from messages.world import World
from render.scene.shot import Eye, Shot
from render.sound.clips.synthesis import RATE_HZ
from render.sound.listener import Listener
from render.sound.mixer import BLOCK_S, Mixer
from rules.grass.tools import PETROL_MOWER, Tool
from rules.ground.geometry import Pose
from rules.ground.places import HOME
from rules.ground.vehicles import Vehicle
from rules.ground.walking import Sibling
from rules.sky import Weather, moon_at, sun_at

LAWN = Pose(-6, 4, 0)
HALL = Pose(-3, 15, 0)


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
    **state,
):
    """Louis is sibling 0, and whose ears these are. Mia is sibling 1. `state` is the tool's."""
    second = hour * 3600
    world = World(
        save_id="test",
        name="Test",
        seed=1,
        clock=ClockView(1, int(second), 0),
        sky=SkyView(sun_at(hour * 60), moon_at(hour * 60), weather, 0),
        siblings=(Sibling(0, "Louis", place, pose), Sibling(1, "Mia", HOME, mia, working=working)),
        room=RoomView(()),
        vehicles=(Vehicle("car", place, (0,) if trip else (), trip),),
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
    return Shot(world, place, eye, second, time_s, 0, pose, working, load)


class Studio:
    def __init__(self):
        self.mixer = Mixer()
        self.listener = Listener(self.mixer)
        self.time_s = 0.0

    def record(self, seconds, *, path=None, volume=1.0, paused=False, at_title=False, **shot):
        """Left and right columns, from 25 frames a second. `path` gives a pose for a time."""
        blocks = []
        for block in range(round(seconds / BLOCK_S)):
            if block % 2 == 0:
                if path:
                    shot["pose"] = path(block * BLOCK_S)
                frame = shot_at(self.time_s, **shot)
                self.listener.hear(frame, volume=volume, paused=paused, at_title=at_title)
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
