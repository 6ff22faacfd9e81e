"""Subtitles and captions, which need no sound device."""

import numpy as np
import pytest
from msgspec.structs import replace

from messages.clock import Cuckoo
from messages.grandma import GRANDMA, CallRang, PortraitSpoke, VoicemailPlayed
from messages.home import BirthdayHeld
from messages.settings import Settings
from messages.siblings import Refused, Thought
from messages.town import Complaint, NoteRead
from messages.work import ClientSpoke, Knock
from render.hud.news.captions import MOST_CAPTIONS, Captions
from render.sound.captions import CAPTIONS
from render.sound.clips import street
from render.sound.ear import Ear, Spot
from render.sound.noise import Noise
from render.sound.voices.recordings import Through
from rules.business.week import why_closed
from rules.ground.geometry import Pose
from rules.ground.places import CLIENTS, HOME, PLACES, STORE
from rules.script import SCRIPT
from rules.town.noise import complaint_at, windows_round
from tests.render.hud.worlds import altered
from tests.render.rig import Rig

KITCHEN, STREET = Pose(0.5, 13.5), Pose(20, -1)
EAR = Ear(HOME, Pose(-6, 4))


@pytest.fixture
async def rig(gl_window, household):
    await household.start("Louis")
    rig = Rig()
    rig.see(altered(household.world, clock={"second": 13 * 3600}))
    rig.front.pass_time(10)
    return rig


def go(rig, place=HOME, pose=KITCHEN, **clock):
    me = rig.world.siblings[0]
    moved = replace(me, place=place, pose=pose, placed=me.placed + 1)
    rig.see(altered(replace(rig.world, siblings=(moved,)), clock=clock))
    rig.draw()
    return rig.front.playing.hud


def subtitles(hud):
    return [line.content[:2] for line in hud.speech.lines if line.due]


async def test_each_speaker_has_their_voice_their_spot_and_a_subtitle_that_outlasts_it(rig):
    lines, portrait = CLIENTS["luna"].lines, PLACES[HOME].fixture("portrait", 0).at[:2]
    for place, news, speaker, at in [
        (HOME, PortraitSpoke(0, SCRIPT.portrait[0], (0,)), "Grandma", portrait),
        (HOME, Complaint(0, HOME, 1, complaint_at(1300)), "A neighbour", windows_round(HOME)[1]),
        ("luna", ClientSpoke("Luna", lines["S"], (0,)), "Luna", CLIENTS["luna"].at.point),
        (STORE, ClientSpoke("Hank", SCRIPT.closing_time, (0,)), "Hank", (5.5, 16.1)),
        (HOME, VoicemailPlayed(GRANDMA, SCRIPT.invitation, (0,)), "Grandma, on voicemail", None),
    ]:
        hud = go(rig, place)
        rig.hear(news)
        turn = hud.hearing.floor.turn
        assert turn.utterance.line == news.line
        assert (turn.utterance.spot and turn.utterance.spot.at) == at
        rig.front.pass_time(turn.ends_s - turn.asked_s + 0.01)
        assert (speaker, news.line) in subtitles(hud)
        assert not hud.hearing.floor.turn


async def test_a_call_rings_before_it_speaks_and_a_missed_one_says_nothing(rig):
    floor, line = go(rig).hearing.floor, CLIENTS["luna"].lines["call"]
    rig.hear(CallRang("luna", line, missed=True))
    assert not floor.turn
    rig.hear(CallRang("luna", line))
    assert floor.turn.utterance.through is Through.PHONE
    assert floor.turn.starts_s - floor.now_s == pytest.approx(2)


async def test_a_line_with_no_recording_or_no_speaker_is_still_a_subtitle(rig):
    hud = go(rig)
    rig.front.settings = Settings(subtitles=False)
    before = rig.picture()
    rig.hear(Complaint(0, HOME, 99, "../takes/seconds.json"))
    assert not hud.hearing.floor.turn
    assert subtitles(hud) == [("A neighbour", "../takes/seconds.json")]
    assert rig.picture() != before


async def test_subtitles_and_captions_can_be_turned_off_but_thoughts_stay(rig):
    go(rig)
    bare = np.asarray(rig.picture())

    def covered(**settings):
        rig.front.settings = Settings(**settings)
        return (np.asarray(rig.picture()) != bare).any(axis=2).sum()

    rig.hear(PortraitSpoke(0, SCRIPT.portrait[4], (0,)))
    rig.hear(Cuckoo(1, (0,)))
    assert covered() > covered(captions=False) > covered(subtitles=False) > 0
    assert not covered(subtitles=False, captions=False)
    rig.hear(Thought("Hm.", (0,)))
    assert covered(subtitles=False, captions=False)


async def test_the_radio_is_subtitled_in_the_kitchen_and_not_from_the_street(rig):
    assert not subtitles(go(rig, pose=STREET, second=7 * 3600 + 310))
    assert subtitles(go(rig)) == [("The radio", "Good morning! This is Radio Hedgerow.")]


async def test_the_cuckoo_is_captioned_in_the_house_and_on_the_porch(rig):
    for pose, hearers, captioned in (KITCHEN, (0,), 1), (Pose(-3, 10), (), 1), (STREET, (), 0):
        rig.front.pass_time(10)
        hud = go(rig, pose=pose)
        rig.hear(Cuckoo(10, hearers))
        assert hud.captions.showing.count("The cuckoo calls 10 o'clock") == captioned
        assert hud.hearing.waiting.pop().calls == 10


async def test_doors_are_heard_from_where_they_are(rig):
    hud = go(rig, STORE, Pose(0, 5), second=19 * 3600)
    rig.hear(Refused(0, why_closed(1, 19 * 60)))
    rig.hear(Knock(0, STORE))
    assert hud.captions.showing == ["The locked door rattles", "A knock at the door"]
    assert {noise.spot.at[0] for noise in hud.hearing.waiting} == {PLACES[STORE].house.door_x}


async def test_grandma_gives_her_toast_aloud_once(rig):
    floor = go(rig).hearing.floor
    rig.hear(BirthdayHeld(0, SCRIPT.toast))
    rig.draw()
    turn = floor.turn
    rig.front.pass_time(0.5)
    rig.draw()
    assert floor.turn is turn
    assert turn.utterance.line == SCRIPT.toast


async def test_a_neighbours_note_is_not_one_of_grandmas(rig):
    cards = go(rig).cards
    rig.hear(NoteRead(0, "An ENGINE."))
    rig.draw()
    assert (cards.grumble.content, cards.letter.content) == ("An ENGINE.", None)


def test_captions_never_pile_up():
    captions = Captions()
    captions.note((Noise(what, None) for what in CAPTIONS), EAR)
    assert len(captions.showing) == MOST_CAPTIONS


def test_a_sound_that_goes_on_is_captioned_once_and_only_when_it_is_near():
    captions, seen = Captions(), []
    for second, x in enumerate([90] * 5 + [-5] * 200 + [90] * 70 + [-5] * 5):
        captions.pass_time(1)
        captions.note([Noise(street.sprinkler, Spot((x, 4)))], EAR)
        seen += [second] * len(captions.showing)
    assert seen == [5, 6, 7, 8, 275, 276, 277, 278]
