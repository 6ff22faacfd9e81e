"""Every line has its recording, and is heard alone, from its speaker, over all else."""

from string import Template

import numpy as np
import pytest
from msgspec.structs import replace

from messages.grandma import GRANDMA
from render.sound.clips.synthesis import RATE_HZ, frames
from render.sound.ear import Spot
from render.sound.mixer import Group
from render.sound.voices import recordings
from render.sound.voices.cast import CAST, HOST, MAN, NEIGHBOURS, Part, siblings_part
from render.sound.voices.floor import LONGEST_WAIT_S, Floor
from render.sound.voices.lines import all_phrases, phrases_of
from render.sound.voices.recordings import SECONDS, TAKES, Through, Utterance, decoded
from rules.calendar import BEATS_PER_S, PASS_OUT_MINUTE, WAKE_MINUTE
from rules.ground.geometry import Pose
from rules.ground.places import CLIENTS, HOME
from rules.script import SCRIPT
from rules.town import radio
from rules.town.backseat import QUARRELS
from rules.town.noise import complaint_at
from tests.render.sound.studio import FULL, PAUSED, Studio, band_db, level_db

TOAST = Utterance(Part(GRANDMA), SCRIPT.toast)
LATE = Utterance(Part("luna"), SCRIPT.late)
ONLY_VOICES = replace(FULL, effects_volume=0, ambience_volume=0, music_volume=0)


def words(voice, line):
    return [phrase.words for phrase in phrases_of(voice, line)]


def speech_db(clip):
    step = frames(0.01)
    power = np.square(clip[: len(clip) // step * step]).reshape(-1, step).mean(axis=1)
    return 10 * np.log10(power[power > power.max() / 100].mean())


def test_every_line_has_a_recording_and_every_recording_a_line():
    """If it fails, run scripts/voices.py."""
    on_disk = {path.name.removesuffix(".ogg") for path in TAKES.iterdir()} - {"seconds.json"}
    phrases = all_phrases()
    assert {phrase.take for phrase in phrases} == on_disk == set(SECONDS)
    assert len(on_disk) == len(phrases)
    assert {phrase.voice for phrase in phrases} == set(CAST) >= set(CLIENTS)


def test_no_line_of_the_script_is_forgotten():
    """A new one is either given a voice, or listed here as read and not heard."""
    unspoken = {"parcel", "early_night", "unstuck", "asleep_by_day", "grumpy_notes", "refreshed"}
    unspoken |= {"sibling_names", "save_names"}

    def lines_in(value):
        if isinstance(value, str):
            return [value]
        parts = value.values() if isinstance(value, dict) else value
        return [line for part in parts for line in lines_in(part)]

    blanks = "7:05", "Luna", "the van", "the villa", "my glasses"
    for field in set(SCRIPT.__struct_fields__) - unspoken:
        for line in lines_in(getattr(SCRIPT, field)):
            said = [f"{line}.", *(Template(line).substitute(it=it) for it in blanks)]
            assert any(phrases_of(voice, one) for voice in CAST for one in said), line


def test_recordings_are_even_and_clean():
    for take, seconds in SECONDS.items():
        clip = decoded(take)
        assert len(clip) / RATE_HZ == pytest.approx(seconds, abs=0.02)
        assert speech_db(clip) == pytest.approx(-18, abs=2.5), take
        assert np.abs(clip).max() < 1, take


def test_a_neighbour_says_the_real_time():
    assert words(MAN, complaint_at(21 * 60 + 40)) == ["It's 9,", "40!", "Some of us work tomorrow!"]
    assert words(MAN, complaint_at(24 * 60 + 5))[:2] == ["It's 12,", "oh 5!"]
    assert words(MAN, complaint_at(7 * 60))[1:] == ["o'clock!", "Some of us are still in bed!"]
    for voice in NEIGHBOURS:
        minutes = range(WAKE_MINUTE, PASS_OUT_MINUTE + 1)
        assert all(1.5 < Utterance(Part(voice), complaint_at(m)).seconds < 6 for m in minutes)


@pytest.mark.parametrize("name", ["Mia", "../../takes/x", "$it", "", "🌱\n"])
def test_a_name_that_was_typed_is_never_read_out(name):
    line = Template(SCRIPT.noticed["absent"][1]).substitute(it=name)
    assert words(GRANDMA, line) == ["Tell that child the hall is still where it was."]
    assert not words(GRANDMA, name)


def test_grandma_names_a_client():
    assert words(GRANDMA, "You stood up Luna. I have to see these people at bingo.") == [
        "You stood up,",
        "Luna.",
        "I have to see these people at bingo.",
    ]


def test_what_the_clock_brings_round_is_said_in_its_time():
    said = [Utterance(Part(HOST), line) for line in radio.sentences()]
    for line in (line for quarrel in QUARRELS for line in quarrel):
        said += (Utterance(siblings_part(number), line) for number in range(4))
    for one in said:
        assert 0 < one.seconds < radio.saying_s(one.line) / BEATS_PER_S - 0.1, one


def test_a_voice_on_the_phone_is_thin_and_as_loud():
    near, far = (TOAST._replace(through=way).clip() for way in (Through.AIR, Through.PHONE))
    assert band_db(far[:, None], 0, 220) < band_db(near[:, None], 0, 220) - 10
    assert speech_db(far) == pytest.approx(speech_db(near), abs=1.5)
    assert far[0] == far[-1] == 0


def test_speakers_take_turns_and_a_long_queue_is_left_to_the_subtitles():
    floor = Floor()
    ends = [floor.ask(Utterance(Part(client), SCRIPT.late)) for client in CLIENTS]
    said = [end for end in ends if end]
    assert 2 <= len(said) <= 5
    assert min(np.diff(said)) > 2
    assert said[-2] <= LONGEST_WAIT_S < said[-1]


def test_someone_who_speaks_again_breaks_off():
    floor = Floor()
    floor.ask(TOAST)
    floor.pass_time(1)
    floor.ask(again := TOAST._replace(line=SCRIPT.portrait[0]))
    assert (floor.turn.utterance, floor.turn.starts_s) == (again, 1)


def test_a_voice_stays_where_it_is_as_the_head_turns():
    studio = Studio()
    studio.hearing.floor.ask(TOAST._replace(spot=Spot((-3, 4)), place=HOME))
    for heading, louder in (0, 1), (180, 0):
        sound = studio.record(1.6, pose=Pose(-6, 4, heading), settings=ONLY_VOICES)[frames(0.4) :]
        assert level_db(sound[:, louder]) > level_db(sound[:, 1 - louder]) + 8


def test_a_voice_is_heard_over_a_mower_which_then_comes_back():
    mowing = {"holder": 0, "working": True, "load": 1}
    voice, engine = Studio(), Studio()
    loud = level_db(engine.record(1, **mowing)[frames(0.6) :])
    for studio in voice, engine:
        studio.hearing.floor.ask(LATE)
    # The engine makes way for a voice that is left out of the mix.
    engine.mixer.play = lambda *_: None
    ducked = level_db(engine.record(2, **mowing)[frames(0.6) :])
    assert loud - 10 < ducked < loud - 7
    assert level_db(voice.record(2, settings=ONLY_VOICES)) > ducked + 5
    engine.record(LATE.seconds, **mowing)
    assert engine.mixer.levels[Group.ENGINES] > 0.95


@pytest.mark.parametrize(
    ("change", "goes_on"),
    [
        ({"clock": PAUSED}, False),
        ({"clock": {"rate": 40}}, False),
        ({"place": "luna"}, False),
        ({"at_title": True}, False),
        ({"clock": PAUSED | {"reading": "computer"}}, True),
    ],
)
def test_what_stops_a_voice(change, goes_on):
    studio = Studio()
    studio.hearing.floor.ask(TOAST._replace(place=HOME))
    assert studio.record(0.4, settings=ONLY_VOICES).any()
    studio.record(0.12, settings=ONLY_VOICES, **change)
    assert studio.record(0.6, settings=ONLY_VOICES, **change).any() == goes_on


@pytest.mark.parametrize("contents", [None, b"", b"OggS, but not for long"])
def test_a_recording_that_is_missing_or_damaged_is_passed_over(contents, tmp_path, monkeypatch):
    if contents is not None:
        (tmp_path / f"{phrases_of(GRANDMA, SCRIPT.toast)[0].take}.ogg").write_bytes(contents)
    monkeypatch.setattr(recordings, "TAKES", tmp_path)
    studio = Studio()
    assert studio.hearing.floor.ask(TOAST)
    assert not studio.record(0.4, settings=ONLY_VOICES).any()


def test_a_sentence_on_the_radio_that_was_never_recorded_is_passed_over(monkeypatch):
    monkeypatch.setattr(recordings, "SECONDS", {})
    studio = Studio()
    assert not studio.record(0.2, hour=7 + 305 / 3600, settings=ONLY_VOICES).any()
    assert studio.hearing.remark


def test_each_setting_turns_down_its_own_group_and_no_other():
    def levels(**volumes):
        heard = []
        for shot in {}, {"holder": 0, "working": True}, {"hour": 23}, {"at_title": True}:
            studio = Studio()
            if not shot:
                studio.hearing.floor.ask(TOAST)
            heard.append(level_db(studio.record(0.6, settings=replace(FULL, **volumes), **shot)))
        return np.array(heard)

    full = levels()
    for group, name in enumerate(("voices", "effects", "ambience", "music")):
        drop = full - levels(**{f"{name}_volume": 0.5})
        assert drop[group] > 9
        assert np.delete(drop, group).max() < 0.5
