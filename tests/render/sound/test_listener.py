import dataclasses
import math

import numpy as np
import pytest
from msgspec.structs import replace

from messages.settings import Settings
from messages.tools import BladeView
from render.sound.clips.machines import FULL_HZ, pull_cord, reel_clicking
from render.sound.clips.places import Ground
from render.sound.footsteps import ground_at
from rules.grass.motor import Effort
from rules.grass.tools import REEL_MOWER, TRIMMER, Tool
from rules.ground.geometry import Pose
from rules.ground.places import HOME, ON_THE_ROAD, PLACES
from rules.ground.vehicles import Trip
from rules.sky import Weather
from tests.render.sound.studio import HALL, PAUSED, Studio, band_db, level_db, shot_at, strongest_hz


def settled(seconds=2, **shot):
    studio = Studio()
    studio.record(1.6, **shot)
    return studio.record(seconds, **shot)


def watch_plays(studio):
    """What is played once from now on, birds aside."""
    played = []
    studio.mixer.play = lambda key, sound: key[0] == "bird" or played.append(sound.clip)
    return played


def test_the_engine_sags_and_the_blades_rasp_under_load():
    free, loaded = (settled(holder=0, working=True, load=load, hour=23) for load in (0, 1))
    assert strongest_hz(free, 70, 110) == pytest.approx(2 * FULL_HZ, abs=1)
    assert strongest_hz(loaded, 70, 110) == pytest.approx(1.6 * FULL_HZ, abs=1)
    assert band_db(loaded, 1000, 3000) > band_db(free, 1000, 3000) + 8
    assert level_db(loaded) == pytest.approx(level_db(free), abs=2)


def test_the_engine_is_warm_rather_than_a_buzz():
    running = settled(holder=0, working=True)
    assert band_db(running, 60, 600) > band_db(running, 1000, 12_000) + 15


def test_the_mower_is_pulled_once_idles_revs_and_spins_down():
    studio = Studio()
    played = watch_plays(studio)
    quiet = level_db(studio.record(1))
    studio.record(2, holder=0)
    idling = level_db(studio.record(1, holder=0))
    running = level_db(studio.record(2, holder=0, working=True))
    dying = level_db(studio.record(0.6))
    studio.record(2)
    assert quiet + 15 < idling < running
    assert quiet + 10 < dying < running
    assert level_db(studio.record(1)) < quiet + 6
    assert [clip is pull_cord() for clip in played] == [True]


def test_a_mower_in_hand_when_a_game_is_loaded_is_not_pulled_again():
    studio = Studio()
    played = watch_plays(studio)
    assert level_db(studio.record(1, holder=0)) > -30
    assert not played


def test_the_trimmer_whines_only_while_its_trigger_is_held():
    held, working = (settled(tool=TRIMMER, holder=0, working=on) for on in (False, True))
    assert band_db(working, 300, 320) > band_db(held, 300, 320) + 25


@pytest.mark.parametrize(("heading", "louder"), [(0, 1), (180, 0)])
def test_a_sibling_is_heard_on_the_side_where_they_are(heading, louder):
    sound = settled(pose=Pose(-10, 4, heading), mia=Pose(-5, 4, 90), holder=1, working=True)
    assert level_db(sound[:, louder]) > level_db(sound[:, 1 - louder]) + 8


def test_distance_thins_a_sound_and_a_wall_dulls_it():
    mowing = {"holder": 1, "working": True, "mia": Pose(-7, 7, 0), "hour": 23}
    near, far, inside = (settled(pose=Pose(-7, y), **mowing) for y in (7, 2.4, 14.4))
    assert level_db(near) > level_db(far) + 6 > level_db(inside) + 9
    assert band_db(inside, 800, 2000) < band_db(far, 800, 2000) - 12


def test_a_siblings_load_ends_with_their_last_stroke():
    studio = Studio()
    mowing = {"holder": 1, "working": True}
    strokes = [
        studio.record(0.2, blades={1: BladeView(1, n, Effort(1.0))}, **mowing) for n in range(15)
    ]
    after = studio.record(3, blades={1: BladeView(1, 14, Effort(1.0))}, **mowing)
    assert strongest_hz(np.concatenate(strokes), 70, 110) < 80 < strongest_hz(after, 70, 110)


def test_birds_sing_by_day_crickets_by_night_and_both_are_faint_indoors():
    bedroom = Pose(-6, 18)
    for hour, low_hz, high_hz in (13, 1800, 4500), (23, 3800, 4500):
        outside, inside = (settled(8, hour=hour, pose=pose) for pose in (Pose(-6, 4), bedroom))
        assert band_db(outside, low_hz, high_hz) > band_db(inside, low_hz, high_hz) + 10
    day, night = settled(8, hour=13), settled(8, hour=23)
    assert band_db(day, 1800, 3400) > band_db(night, 1800, 3400) + 10


def test_rain_is_heard_and_the_clock_ticks_in_the_hall():
    assert level_db(settled(weather=Weather.RAIN)) > level_db(settled()) + 10
    hall, kitchen = (settled(pose=pose, hour=23) for pose in (HALL, Pose(2, 12)))
    assert band_db(hall, 900, 1400) > band_db(kitchen, 900, 1400) + 15


@pytest.mark.parametrize(
    ("path", "steps"),
    [
        (lambda s: Pose(-10 + 2.8 * s, 4), 10),
        (lambda s: Pose(-6, 4), 0),
        (lambda s: Pose(-10 * (int(s) % 2), 4), 0),
    ],
    ids=["walking", "standing", "moved by the game"],
)
def test_footsteps_keep_pace_with_walking(path, steps):
    studio = Studio()
    played = watch_plays(studio)
    studio.record(4, path=path)
    assert len(played) == steps


def test_each_ground_has_its_own_footfall():
    home = PLACES[HOME]
    assert ground_at(HOME, *HALL.point) is Ground.BOARDS
    assert ground_at(HOME, *home.spots["lawn"].point) is Ground.GRASS
    assert ground_at(HOME, *home.spots["petrol_mower"].point) is Ground.PAVING
    assert ground_at(HOME, 0, -5) is Ground.PAVING
    assert ground_at("bowling", 0, 10) is Ground.GRASS


def test_a_pause_quiets_the_world_and_the_title_has_its_tune():
    studio = Studio()
    studio.record(0.4, holder=0, working=True)
    studio.record(1, holder=0, working=True, clock=PAUSED)
    assert not studio.record(0.2, holder=0, working=True, clock=PAUSED).any()
    assert level_db(settled(at_title=True)) > level_db(settled()) + 12


@pytest.mark.parametrize("volume", [0, -1, math.nan])
def test_no_volume_is_silence(volume):
    assert not Studio().record(0.4, holder=0, settings=Settings(master_volume=volume)).any()


def test_the_car_hums_louder_under_way_than_standing():
    trip = Trip(HOME, "higgins", 13 * 3600 - 100, 13 * 3600 + 400)
    no_radio = Settings(master_volume=1, voices_volume=0, music_volume=0)
    standing, moving = (
        settled(place=ON_THE_ROAD, trip=on, settings=no_radio) for on in (None, trip)
    )
    assert level_db(moving) > level_db(standing) + 2 > -32


def test_a_reel_mower_clicks_quietly_and_only_while_it_rolls():
    reel = {"tool": REEL_MOWER, "holder": 0, "working": True}
    standing = settled(**reel)
    pushed = settled(**reel, path=lambda time_s: Pose(-6, 4 + time_s / 10))
    assert band_db(pushed, 1100, 1400) > band_db(standing, 1100, 1400) + 10
    assert level_db(pushed) < level_db(settled(holder=0, working=True)) - 8


def test_each_siblings_reel_mower_has_a_sound_of_its_own():
    studio = Studio()
    for frame in range(10):
        pose = Pose(-6, 4 + frame / 20)
        shot = shot_at(frame / 25, pose, mia=pose, working=True)
        reels = tuple(Tool(REEL_MOWER, HOME, pose, holder=n, owner=n) for n in (0, 1))
        shot = dataclasses.replace(shot, world=replace(shot.world, tools=reels))
        studio.hear(shot)
    assert sum(sound.clip is reel_clicking() for sound in studio.mixer.loops.values()) == 2
