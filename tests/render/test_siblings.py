"""What each sibling is shown of the others in play."""

import pytest
from msgspec.structs import replace

from messages.clock import VoteToSkip
from messages.ride import AskForRide, LeaveNow, PlanRide
from messages.room import SiblingLeft
from messages.together import PhotoArrived
from messages.work import JobPaid
from render.hud.advice.next_step import advice_for
from render.hud.siblings import whereabouts
from render.hud.waiting import boarding_sign, hurry_sign
from render.player.presses import Press
from render.screens.riding.where_to import WhereTo
from rules.grass.grading import Marks
from tests.render.rig import PHOTO, Rig


@pytest.fixture
async def siblings(household):
    return await household.start("Louis", "Mia")


@pytest.fixture
def seen_by(gl_window, household):
    def rig_of(sibling):
        rig = Rig()
        rig.see(replace(household.world, me=sibling.me.number))
        return rig

    return rig_of


async def test_both_sides_of_a_wait_are_told(household, siblings, seen_by):
    louis, mia = siblings
    await louis.use("bed")
    assert hurry_sign(seen_by(louis).world) == "Waiting for Mia"
    assert hurry_sign(seen_by(mia).world) == "Louis is in bed, waiting for you"


async def test_a_boarding_car_can_be_held_and_sent_off(household, siblings, seen_by):
    louis, mia = siblings
    await louis.goto("car")
    await louis.player.do(AskForRide(0, "parkers"))
    on_foot = seen_by(mia)
    assert boarding_sign(on_foot.world) == "The car sets off to the Parkers' in 12 s"
    where_to = WhereTo(on_foot.front.menus, lambda: on_foot.world, "car", None, print)
    first = where_to.widgets[where_to.focus]
    assert (first.label, first.detail) == ("The Parkers", "25 minutes away · with Louis")
    on_foot.do(Press.RIDE)
    await mia.player.do(*on_foot.take(PlanRide))
    assert "waiting for you" in boarding_sign(seen_by(mia).world)

    seated = seen_by(louis)
    assert "waiting for Mia" in boarding_sign(seated.world)
    seated.do(Press.RIDE)
    await louis.player.do(*seated.take(LeaveNow))
    assert whereabouts(louis.me, seen_by(mia).world) == "on the way to the Parkers'"

    await louis.player.do(VoteToSkip(0))
    left_behind = seen_by(mia)
    assert hurry_sign(left_behind.world) == "Louis would like to skip the ride"
    left_behind.do(Press.SKIP)
    assert left_behind.take(VoteToSkip) == [VoteToSkip(1)]


async def test_the_note_finds_each_sibling_a_mower_and_a_ride(household, siblings, seen_by):
    def note():
        return advice_for(seen_by(mia).world).words

    louis, mia = siblings
    await louis.use("petrol_mower")
    assert "load everything" in note()
    await mia.use("reel_mower")
    assert "Load your reel mower" in note()
    await louis.ride("higgins")
    await mia.travel("higgins")
    await louis.use("petrol_mower")
    assert "Take your reel mower" in note()
    await mia.use("reel_mower")
    await louis.use("car")
    assert "stripes" in note(), "a mower in hand will do"


async def test_the_note_has_work_for_a_sibling_with_no_vehicle(household, siblings, seen_by):
    world = seen_by(siblings[1]).world
    away = tuple(replace(vehicle, place="higgins") for vehicle in world.vehicles)
    assert "Left behind" in advice_for(replace(world, vehicles=away)).words


async def test_news_from_elsewhere_is_a_line_and_the_hosts_photo_is_shown(siblings, seen_by):
    rig = seen_by(siblings[1])
    hud = rig.front.playing.hud
    rig.hear(JobPaid("higgins", "A", 34, Marks(1, 1, 1, 1), late=False))
    rig.hear(SiblingLeft(2, "Tom"))
    assert not hud.cards.grade.content
    assert [line.content.words for line in hud.speech.lines] == [
        "[Mrs. Higgins paid $34: grade A]",
        "[Tom has left]",
    ]
    rig.hear(PhotoArrived(7, PHOTO))
    rig.hear(replace(rig.world.last_save, step=7))
    assert hud.cards.polaroid.content[0] == PHOTO
