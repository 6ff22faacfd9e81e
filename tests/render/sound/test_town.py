"""The street's day, as it is heard."""

import dataclasses

import numpy as np
import pytest
from msgspec.structs import replace

from messages.grandma import GRANDMA
from render.sound.clips import machines, music, places, street, traffic
from render.sound.clips.synthesis import frames
from render.sound.ear import Ear
from render.sound.hearing import Hearing
from render.sound.voices.cast import Part
from render.sound.voices.recordings import Through, Utterance
from rules.ground.geometry import Pose
from rules.ground.pastimes import Pastime
from rules.ground.places import HOME, HOMES, ON_THE_ROAD, STORE
from rules.ground.vehicles import Trip
from rules.script import SCRIPT
from rules.sky import Weather
from rules.town.cat import cat_at
from rules.town.hours import PAPER_LANDS_MINUTE
from rules.town.routines import out_at, outings_of
from rules.town.traffic.passers import Passer
from tests.render.sound.studio import FULL, Studio, level_db, shot_at, strongest_hz

KERB = Pose(0, -1, 180)
KITCHEN = Pose(0.5, 13.5, 0)
RIDE = {"place": ON_THE_ROAD, "trip": Trip("home", "luna", 13 * 3600, 13 * 3600 + 1500)}


def heard(seconds, *, step=3, hearing=None, **shot):
    """Each listen of so many game seconds, as the clock's reading and the noises."""
    hearing, first = hearing or Hearing(), shot_at(0, **shot)
    for passed in range(0, seconds, step):
        frame = dataclasses.replace(first, second=first.second + passed)
        hearing.floor.pass_time(step / 30)
        yield passed, hearing.listen(frame, Ear.of(frame))


def times_of(what, seconds, **shot):
    return [at for at, noises in heard(seconds, **shot) for noise in noises if noise.what is what]


def remarks(seconds, hearing=None, **shot):
    hearing = hearing or Hearing()
    said = (hearing.remark for _ in heard(seconds, hearing=hearing, **shot))
    return [(one.speaker, one.turn.utterance.line) for one in dict.fromkeys(said) if one]


def test_a_car_drops_in_pitch_as_it_crosses_from_ear_to_ear():
    def passing(time_s):
        return (Passer(1, "car", Pose(9.5 * time_s - 28.5, -5, 90), 9.5, variety=0),)

    sound = Studio().record(6, pose=KERB, traffic=passing, hour=23)
    coming, by, gone = (sound[frames(at_s) : frames(at_s + 1)] for at_s in (0.6, 2.5, 4.4))
    assert strongest_hz(coming, 80, 130) > 1.07 * strongest_hz(gone, 80, 130)
    assert level_db(by) > level_db(coming) + 6
    assert level_db(coming[:, 1]) > level_db(coming[:, 0]) + 4
    assert level_db(gone[:, 0]) > level_db(gone[:, 1]) + 4


def test_the_worst_jam_with_a_mower_in_it_does_not_reach_the_limiter():
    kinds = ("bus", "school_bus", "ice_cream_van", "bike", *["car"] * 20)
    jam = tuple(
        Passer(n, kind, Pose(6 * (n // 2) - 12, -5 - n % 2 * 2, 90), 9, honking=n == 4, variety=n)
        for n, kind in enumerate(kinds)
    )
    studio = Studio()
    studio.hearing.floor.ask(Utterance(Part(GRANDMA), SCRIPT.toast))
    sound = studio.record(2, pose=KERB, traffic=lambda _: jam, holder=0, working=True, load=1)
    assert len(studio.mixer.loops) < 20
    assert np.mean(np.abs(sound) > 0.7) < 1e-3


def test_a_bus_squeals_opens_and_shuts_once_each_and_a_bicycle_rings_once():
    hearing, once = Hearing(), []
    stages = [(8, False, False), (2, True, False), (0, True, True), (3, False, False)]
    for n, (speed, braking, doors) in enumerate(stage for stage in stages for _ in range(5)):
        bus = Passer("bus", "bus", Pose(-13, -7, 90), speed, doors_open=doors, braking=braking)
        shot = shot_at(0, KERB, traffic=(bus, Passer("bike", "bike", Pose(n * 3 - 55, -3, 90), 5)))
        once += (noise.what for noise in hearing.listen(shot, Ear.of(shot)) if not noise.loops)
    assert once == [traffic.brakes, traffic.bus_doors, traffic.bike_bell, traffic.bus_doors]


@pytest.mark.parametrize(
    ("kind", "what"), [("ice_cream_van", music.ice_cream_chimes), ("school_bus", traffic.children)]
)
def test_the_van_and_the_school_bus_are_heard_coming(kind, what):
    assert times_of(what, 3, pose=KERB, traffic=(Passer(1, kind, Pose(50, -5, 270), 4),))


def test_the_morning_has_its_paper_and_sprinklers_and_the_night_its_owl():
    assert times_of(street.paper_thump, 3600, hour=7) == [(PAPER_LANDS_MINUTE - 7 * 60) * 60]
    assert max(times_of(street.sprinkler, 3600, hour=7)) == 1797
    assert min(times_of(street.hoot, 7200, hour=21)) > 3600
    assert not times_of(street.hoot, 1800, hour=23, weather=Weather.RAIN)


def test_a_neighbours_mower_is_heard_from_where_it_is_for_as_long_as_it_is_out():
    mowed = next(one for one in outings_of(1, 1, HOME) if one.pastime is Pastime.MOW)
    for second in mowed.leaves_s - 5, mowed.leaves_s + 900, mowed.returns_s + 5:
        ((_, noises),) = heard(1, hour=second / 3600)
        mowers = [noise.spot.at for noise in noises if noise.what is street.far_mower]
        out = [s.pose.point for o, s in out_at(1, 1, HOME, second) if o.pastime is Pastime.MOW]
        assert np.array(mowers) == pytest.approx(np.array(out))
        assert mowers or second != mowed.leaves_s + 900


def test_the_cat_speaks_to_those_who_are_near_unless_it_is_asleep():
    beside = Pose(*cat_at(1, 1, HOME, 13 * 3600).pose.point)
    assert times_of(street.miaow, 800, hour=10, pose=beside)
    assert not times_of(street.miaow, 800, hour=10, pose=Pose(beside.x + 20, 0))
    assert not times_of(street.miaow, 800, hour=13, pose=beside)
    assert times_of(street.purr, 3, hour=13, pose=beside)


def test_siblings_hear_the_owl_together_whatever_their_frame_rates():
    quick, slow = (times_of(street.hoot, 2700, hour=23, step=step) for step in (1, 6))
    assert len(quick) == 3
    assert slow == pytest.approx(quick, abs=6)


@pytest.mark.parametrize("skipped", [{"clock": {"rate": 20}, "step": 20}, {"step": 200}])
def test_what_is_hurried_or_jumped_over_is_not_heard(skipped):
    listens = heard(19 * 3600, hour=7, **skipped)
    assert not [noise for _, noises in listens for noise in noises if not noise.loops]


def test_the_store_is_unbolted_at_eight_and_its_bell_rings_for_whoever_goes_through():
    assert times_of(street.bolt, 3600, hour=7.5, place=STORE) == [1800]
    hearing = Hearing()
    for y in 12, 12, 2, 2, 12:
        shot = shot_at(0, Pose(0, y + 3), place=STORE)
        hearing.listen(shot, Ear.of(shot))
    assert [noise.what for noise in hearing.waiting] == [street.shop_bell] * 2


def test_the_town_is_loudest_in_the_rush_and_stops_at_ten():
    def murmur(hour):
        studio = Studio()
        studio.hear(shot_at(0, hour=hour))
        return studio.mixer.loops["town"].gain

    assert murmur(8) == murmur(17.5) > murmur(13) > murmur(21.8) > murmur(22) == murmur(25) == 0


def test_birds_sing_most_at_dawn():
    def songs(hour):
        studio, sung = Studio(), []
        studio.mixer.play = lambda key, _: sung.append(key)
        for frame in range(80):
            studio.hear(shot_at(frame / 2, hour=hour))
        return len(sung)

    assert songs(7.2) > 4 * songs(13) > 0


def test_the_clock_radio_plays_from_seven_to_eight_and_is_dull_from_outside():
    assert max(times_of(music.radio_tune, 4000, hour=7)) == 3597
    for place, jingles in {**dict.fromkeys(HOMES, 2), STORE: 0}.items():
        assert len(times_of(music.radio_jingle, 2400, step=12, hour=7, place=place)) == jingles
    only_music = replace(FULL, ambience_volume=0, effects_volume=0)
    inside, outside = (
        level_db(Studio().record(1, pose=pose, hour=7.45, settings=only_music))
        for pose in (KITCHEN, Pose(0.5, 8))
    )
    assert inside > -32 and inside > outside + 12


def test_someone_who_loads_mid_sentence_hears_the_rest_of_it_and_no_jingle():
    whole, rest = Studio(), Studio()
    for studio, second in (whole, 301), (rest, 340):
        studio.hear(shot_at(0, KITCHEN, hour=7 + second / 3600))
    assert not rest.hearing.waiting
    all_of_it, the_rest = (studio.mixer.moved["voice"].clip for studio in (whole, rest))
    assert len(all_of_it) - len(the_rest) == pytest.approx(frames(40 / 30), abs=2)


@pytest.mark.parametrize(
    ("vehicle", "drive", "has_radio"),
    [
        ("car", machines.car_engine, True),
        ("van", machines.car_engine, True),
        ("bus 2", traffic.diesel, False),
        ("bicycle", traffic.freewheel, False),
    ],
)
def test_each_ride_has_its_own_sound(vehicle, drive, has_radio):
    studio = Studio()
    studio.hear(shot_at(0, hour=13.05, vehicle=vehicle, **RIDE))
    assert studio.mixer.loops[drive].gain > 0.2
    assert (studio.mixer.loops["breeze"].muffle == 0) == (vehicle == "bicycle")
    assert studio.mixer.loops["breeze"].clip is places.breeze()
    assert bool(remarks(400, vehicle=vehicle, **RIDE)) == has_radio


def test_the_radio_gives_way_to_voicemail_and_comes_back_at_a_full_stop():
    hearing = Hearing()
    hearing.floor.ask(Utterance(Part(GRANDMA), SCRIPT.scolding, Through.PHONE))
    undisturbed, disturbed = remarks(1500, **RIDE), remarks(1500, hearing, **RIDE)
    assert disturbed == undisturbed[-len(disturbed) :] != undisturbed
    assert any(line.startswith("Right now") for _, line in disturbed)


def test_siblings_quarrel_by_name():
    said = [one for one in remarks(900, riders=(0, 1), **RIDE) if one[0] != "The radio"]
    (first, _), (second, _), (third, _) = said
    assert first == third and {first, second} == {"Louis", "Mia"}
    for speaker, line in said:
        assert "$" not in line and speaker not in line
