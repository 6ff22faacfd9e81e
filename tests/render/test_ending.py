import math

import pytest

from messages.album import ListStory
from messages.home import BirthdayHeld
from messages.saves import SaveFailed
from render.player.presses import Pointed, Press
from render.screens.album.group_photo import posed
from render.screens.album.last_page import figures
from render.sound.soundscape import Cue
from rules.album.story import ENDING, MOST_PICTURES
from rules.ground.places import COTTAGE, PLACES
from rules.script import SCRIPT
from tests.albums import AT_THE_PARTY, fill, folder_of
from tests.household import Household
from tests.render.rig import PHOTO, Rig
from tests.render.wired import Window


@pytest.fixture
async def household(nursery):
    return Household(nursery, photos=True)


@pytest.fixture
async def window(gl_window, household, nursery):
    return Window(household, nursery)


@pytest.fixture
async def ending(window, household):
    (louis,) = await household.start("Louis", **AT_THE_PARTY)
    fill(household.disk, folder_of(household), 40)
    await louis.use("grandma")
    await window.do()
    return window.screens[0]


async def test_it_tells_itself_in_about_a_minute_and_ends_on_the_party(window, household, ending):
    assert ending.remarks[0].words == SCRIPT.toast
    assert Cue.BIRTHDAY in window.ears.cues
    seconds, pictures = 0, []
    while ending.scene < ending.last_scene:
        scene, seconds = ending.scene, seconds + 0.1
        window.front.pass_time(0.1)
        if ending.scene != scene:
            window.draw()
            pictures.append(window.colour_at(878 if ending.scene % 2 else 402, 300))
    assert 50 < seconds < 80
    assert len(pictures) == MOST_PICTURES + 1
    assert (pictures[0], pictures[-2]) == ((16, 0, 255), tuple(PHOTO[:3]))
    assert ending.remarks[-1].words == ENDING.for_harold
    window.front.pass_time(600)
    assert (window.screens, household.world.clock.paused) == ([ending], True)
    await window.do(Press.PICK)
    assert (window.screens, household.world.clock.paused) == ([], False)


async def test_it_can_be_hurried_turned_back_skipped_and_watched_again(window, household, ending):
    await window.do(Press.SPACE)
    await window.do(Press.SPACE, Press.SPACE)
    assert ending.scene == 2
    await window.do(Press.LEFT)
    assert ending.scene == 1
    await window.do(Pointed(710, 695, clicked=True))
    assert ending.scene == ending.last_scene
    await window.do(Press.BACK)
    assert not window.screens
    await household.host.use("grandma")
    await window.do()
    assert (window.screens[0].scene, window.screens[0].story) == (0, ending.story)


async def test_the_last_page_tells_the_truth(household, ending):
    assert figures(household.world, 41)[:4] == [
        ("11", "days"),
        ("2", "clients served"),
        ("41", "polaroids"),
        ("$12", "left in the tin"),
    ]


async def test_a_siblings_toast_comes_before_a_menu_and_restarts_nobodys(window, household):
    _, mia = await household.start("Louis", "Mia", **AT_THE_PARTY)
    await window.do(Press.BACK)
    await mia.use("grandma")
    await window.do()
    (ending,) = window.screens
    assert ending.story[-1].occasion == "birthday"
    assert not household.world.clock.paused
    await mia.use("grandma")
    await window.do()
    assert window.screens == [ending]
    her = PLACES[COTTAGE].fixture("grandma", 0).at[:2]
    louis, mia = (one.pose.point for one in posed(household.world)[0].siblings)
    assert max(math.dist(louis, her), math.dist(mia, her)) < 1 < math.dist(louis, mia)


async def test_with_no_answer_about_the_album_it_still_reaches_the_end(household, ending):
    rig = Rig()
    rig.see(household.world)
    rig.hear(BirthdayHeld(0, "Cheers."))
    assert rig.take(ListStory)
    rig.front.pass_time(15)
    rig.draw()
    assert rig.top.scene == rig.top.last_scene == 1


async def test_a_save_that_fails_at_the_party_is_seen_during_the_toast(household, ending):
    rig = Rig()
    rig.see(household.world)
    rig.hear(BirthdayHeld(0, "Cheers."))
    before = rig.picture()
    rig.hear(SaveFailed(1, "The disk is full."))
    assert rig.picture() != before
