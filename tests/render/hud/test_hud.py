from msgspec.structs import replace

from messages.clock import Cuckoo, Hurry
from messages.grandma import PortraitSpoke
from messages.saves import PhotoTaken, SaveFailed, SaveGame
from render.hud.curtains import drowsiness
from render.hud.waiting import hurry_sign
from render.sound.soundscape import Cue
from rules.calendar import PASS_OUT_MINUTE, YAWN_MINUTE
from rules.saving import NIGHT_PHOTO_MINUTE, POLAROID_SHOW_S, SavePoint
from tests.render.rig import PHOTO

IN_THE_CORNER = (1140, 560)


async def test_the_click_and_the_polaroid_wait_for_the_disk(rig):
    rig.hear(SaveGame(SavePoint.BED, 0), step=7)
    assert rig.take(PhotoTaken) == [PhotoTaken(7, PHOTO)]
    assert rig.scene.photographed == [("home", NIGHT_PHOTO_MINUTE)]
    assert Cue.CLICK not in rig.ears.cues
    assert rig.picture().getpixel(IN_THE_CORNER) != tuple(PHOTO[:3])

    rig.hear(replace(rig.world.last_save, step=7), step=9)
    assert Cue.CLICK in rig.ears.cues
    rig.front.pass_time(POLAROID_SHOW_S - 0.1)
    assert rig.picture().getpixel(IN_THE_CORNER) == tuple(PHOTO[:3])
    rig.front.pass_time(0.2)
    assert rig.picture().getpixel(IN_THE_CORNER) != tuple(PHOTO[:3])


async def test_a_photo_that_fails_is_still_answered(rig):
    rig.scene.broken = True
    rig.hear(SaveGame(SavePoint.PORTRAIT, 0), step=7)
    assert rig.take(PhotoTaken) == [PhotoTaken(7, None)]


async def test_a_failed_save_says_why_without_a_click(rig):
    before = rig.picture()
    rig.hear(SaveFailed(7, "The game was not saved: the disk is full."))
    assert rig.picture() != before
    assert Cue.CLICK not in rig.ears.cues


async def test_only_hearers_hear_and_a_fast_forward_has_no_cuckoos(rig):
    rig.hear(PortraitSpoke(1, "I saw that.", hearers=(1,)))
    rig.see(replace(rig.world, clock=replace(rig.world.clock, rate=900)))
    rig.hear(Cuckoo(8, hearers=(0,)))
    assert not rig.front.playing.hud.speech.lines
    assert not rig.ears.cues
    rig.hear(PortraitSpoke(0, "Wipe your feet.", hearers=(0,)))
    rig.front.pass_time(0.3)
    rig.draw()
    assert [line.content.words for line in rig.front.playing.hud.speech.lines] == [
        "Wipe your feet."
    ]
    assert rig.scene.shot.wink == 1


async def test_a_vote_shows_who_is_missing(household):
    await household.start("Louis", "Mia")
    clock = replace(household.world.clock, hurry=Hurry.RIDE, missing=(1,))
    assert hurry_sign(replace(household.world, clock=clock)) == "Waiting for Mia"


def test_the_eyes_droop_more_and_more_and_shut_before_two():
    def worst(hour):
        return max(drowsiness(hour * 60 + tenth / 10) for tenth in range(550))

    assert drowsiness(YAWN_MINUTE - 1) == 0
    assert 0 < worst(24) < worst(25) < 1
    assert drowsiness(PASS_OUT_MINUTE - 0.1) == 1


async def test_the_days_name_makes_way_for_someone_who_is_up_and_about(rig, household, louis):
    assert rig.front.playing.hud.cards.day.due
    await louis.goto("portrait")
    rig.see(household.world)
    rig.front.pass_time(0)
    assert not rig.front.playing.hud.cards.day.due


async def test_the_beds_photo_is_of_the_house_that_was_slept_in(rig):
    (me,) = rig.world.siblings
    rig.see(replace(rig.world, siblings=(replace(me, place="cottage"),)))
    rig.hear(SaveGame(SavePoint.BED, 0))
    assert rig.scene.photographed == [("cottage", NIGHT_PHOTO_MINUTE)]


async def test_the_very_next_frame_after_any_change_of_place_is_drawn(rig, household, louis):
    def next_frame():
        rig.see(household.world)
        rig.front.draw(1280, 720, 1 / 60)
        return rig.scene.shot.place

    places = []
    for destination in ("higgins", "store", "home"):
        rig.see(household.world)
        rig.draw()
        await louis.ride(destination)
        places.append(next_frame())
        await louis.player.until_event("Arrived")
        places.append(next_frame())
    assert places == ["ride", "higgins", "ride", "store", "ride", "home"]
