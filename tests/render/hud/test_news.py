"""The business's news reaches those whom it concerns, and never piles up."""

from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from messages.grandma import GRANDMA, CallRang
from messages.home import ChoreDone, PortraitHung
from messages.lawns import Mishap, PickedUp, StoneThrown
from messages.purse import BillsPaid, Bought, CompanyRegistered
from messages.tools import RanDry, Stalled
from messages.town import Complaint, Tipped
from messages.work import JobBooked, JobMoved
from render.hud.news.slips import MOST_SLIPS
from render.mail import Business
from render.player.presses import Intent
from render.scene.shot import INCIDENT_S
from render.sound.soundscape import Cue
from rules.business.bookings import Booking
from rules.grass.loose import Loose
from rules.home.chores import Chore, ChoreKind
from tests.render.hud.worlds import altered, on_the_job, with_tool
from tests.render.rig import Rig

LUNA = Booking("luna", 750, day=2)
TOLD = [
    (CallRang("luna", "Hello?"), "Luna is calling", Cue.PHONE),
    (CallRang(GRANDMA, "Hello?", missed=True), "From Grandma. The computer", Cue.PHONE),
    (PickedUp(0, Loose("home", "lost", 2, 0, 0)), "In the coin purse. 12", Cue.CASH),
    (StoneThrown(1, "home", "petrol_mower", (0, 0), (1, 1)), "A stone flies", Cue.CLANG),
    (Mishap(1, "home", "window", 30, (0, 0)), "through a window. -30", Cue.GLASS),
    (Mishap(1, "parkers", "toy", 10, (0, 0)), "shredded, at the Parkers'. -10", None),
    (JobBooked(LUNA), "Luna Tomorrow at 12:30", Cue.SCRIBBLE),
    (JobMoved(LUNA, no_show=True), "Nobody came", Cue.SCRIBBLE),
    (Bought(1, "blower", 45), "At the store's kerb", Cue.TILL),
    (Bought(1, "ride_on", 450), "Delivered to grandma's house. -450", Cue.TILL),
    (Tipped("luna", 5), "It came with the lemonade. 5", Cue.CASH),
    (Complaint(1, "luna", 0, "Hush!"), "at Luna's. Reputation -2.", None),
    (BillsPaid(60), "-60", Cue.TILL),
    (CompanyRegistered("{0} & %s"), "{0} & %s", Cue.SCRIBBLE),
    (ChoreDone(Chore(0, "home", ChoreKind.REPAIR, "ride_on", 0, 1)), "Repaired the", Cue.DONE),
    (Stalled(1, "petrol_mower"), "Mia's mower stalls", None),
    (RanDry(1, "petrol_mower"), "Mia's mower runs out", None),
]


@pytest.fixture
async def rig(gl_window, household):
    await household.start("Louis", "Mia")
    rig = Rig()
    rig.see(household.world)
    return rig


def written(rig):
    hud = rig.front.playing.hud
    slips = (f"{slip.heading} {slip.detail} {slip.dollars}" for slip in hud.slips.showing)
    return " ".join(
        (*slips, *hud.captions.showing, *(line.content.words for line in hud.speech.lines))
    )


async def test_each_piece_of_news_is_seen_and_heard(rig):
    assert {type(news) for news, _, _ in TOLD} == set(get_args(Business))
    placed = rig.front.playing.hud.hearing.waiting
    for news, words, cue in TOLD:
        rig.front.pass_time(60)
        rig.draw()
        rig.ears.cues.clear()
        placed.clear()
        rig.hear(news)
        rig.draw()
        assert words in written(rig)
        assert [*rig.ears.cues, *(noise.what for noise in placed)] == [cue] * bool(cue)


async def test_what_is_none_of_my_business_is_not_shown(rig):
    rig.hear(StoneThrown(1, "diazes", "petrol_mower", (0, 0), (1, 1)))
    rig.hear(Mishap(1, "luna", "wildflower", 0, (0, 0)))
    rig.hear(ChoreDone(Chore(1, "home", ChoreKind.SCRUB, "", 0, 1)))
    rig.hear(PortraitHung("cottage", "Hang me straight.", hearers=(1,)))
    assert (written(rig), rig.ears.cues, rig.front.playing.hud.cards.letter.due) == ("", [], False)
    rig.hear(PortraitHung("cottage", "Hang me straight.", hearers=(0, 1)))
    rig.draw()
    assert rig.front.playing.hud.cards.letter.content == "Hang me straight."


async def test_a_fast_forward_leaves_no_pile(rig):
    rig.see(altered(rig.world, clock={"rate": 900}))
    for caller in ("luna", "bells", "motel"):
        rig.hear(CallRang(caller, "Hello?", missed=True))
    assert [slip.times for slip in rig.front.playing.hud.slips.showing] == [3]
    assert not rig.ears.cues
    for news, _, _ in TOLD:
        rig.hear(news)
    assert len(rig.front.playing.hud.slips.showing) == MOST_SLIPS
    hearing = rig.front.playing.hud.hearing
    assert not (rig.ears.cues or hearing.waiting or hearing.floor.turn)


async def test_the_scene_is_told_of_a_stone_for_as_long_as_it_flies(rig):
    stone = StoneThrown(1, "home", "petrol_mower", (0, 0), (1, 1))
    rig.hear(stone)
    for seconds, lately in (0.5, ((stone, 0.5),)), (INCIDENT_S, ()):
        rig.front.pass_time(seconds)
        rig.draw()
        assert rig.scene.shot.lately == lately


async def test_the_same_mishap_adds_up(rig):
    for _ in range(3):
        rig.hear(Mishap(0, "home", "window", 30, (0, 0)))
    (slip,) = rig.front.playing.hud.slips.showing
    assert (slip.times, slip.dollars) == (3, -90)


async def test_a_call_leaves_the_lawn_in_view_while_mowing(rig):
    rig.see(with_tool(rig.world, "petrol_mower", holder=0))
    rig.front.steer(Intent(working=True), 0.01)
    before = np.asarray(rig.picture())
    rig.hear(CallRang("luna", "The bees and I were wondering about you. " * 3))
    covered = (np.asarray(rig.picture()) != before).any(axis=2)
    assert 0 < covered.mean() < 0.03
    assert not covered[:, :900].any()


async def test_a_guest_is_handed_the_job_sheet_on_arriving(rig):
    rig.see(replace(rig.world, me=1))
    cards = rig.front.playing.hud.cards
    assert not cards.job_sheet.due
    rig.see(on_the_job(rig.world, "colonel"))
    rig.draw()
    assert cards.job_sheet.content.client == "colonel"
