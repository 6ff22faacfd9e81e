import pytest
from msgspec.structs import replace

from messages.clock import Pause, Resume
from messages.errands import (
    Declined,
    DiscardSave,
    Done,
    FetchPhoto,
    LoadNewest,
    NewGame,
    PhotoFetched,
    Quit,
    RenameSave,
    RestoreSave,
    Status,
)
from messages.saves import LeaveGame
from render.player.presses import Press, Scrolled
from render.screens.fridge.polaroid import caption
from render.sound.soundscape import Cue
from render.wording import unsaved_warning
from rules.difficulty import Difficulty, Level
from rules.saving import NAME_MAX, SavePoint
from rules.script import SCRIPT
from tests.render.rig import PHOTO, Rig, polaroid


@pytest.fixture
def rig(gl_window):
    return Rig()


def test_continue_is_offered_only_with_a_save(rig):
    assert rig.labels == ["New game", "Load", "Join", "Quit"]
    rig.list_saves(polaroid(1))
    assert rig.labels[0] == "Continue"
    rig.do(Press.PICK)
    assert rig.take(LoadNewest)


def test_a_new_game_takes_the_typed_name_up_to_the_limit(rig):
    rig.click("New game")
    assert rig.top.field.text in SCRIPT.save_names
    rig.do("Żół", Press.SPACE, "x", Press.LEFT, Press.BACKSPACE, Press.LAST, *"W" * 40, Press.PICK)
    rig.do(Press.PICK)
    (request,) = rig.take(NewGame)
    assert request.name == "Żółx".ljust(NAME_MAX, "W")
    rig.do(Press.PICK)
    assert not rig.take(NewGame), "one Enter too many makes no second game"


def test_the_die_rolls_another_name_and_a_refusal_is_shown(rig):
    rig.choose("New game")
    before = rig.top.field.text
    rig.click("Roll another name")
    assert rig.top.field.text in set(SCRIPT.save_names) - {before}
    rig.top.field.suggest(" ")
    rig.click("Next")
    assert rig.top.complaint == "A name cannot be blank."
    rig.top.field.suggest("Mow Money")
    rig.click("Next")
    rig.click("Weekend Pro")
    rig.hear(Declined(rig.take(NewGame)[0].ticket, "The disk is full."))
    assert rig.top.complaint == "The disk is full."


def test_a_new_game_is_as_hard_as_the_card_that_is_picked(rig):
    rig.choose("New game")
    rig.do("Mow", Press.PICK, Press.BACK)
    assert rig.top.field.text == "Mow", "Back keeps the name"
    rig.do(Press.PICK, Press.RIGHT)
    assert "A broken window costs $60" in rig.top.widgets[rig.top.focus].lines
    rig.do(Press.PICK)
    assert [new.difficulty.title for new in rig.take(NewGame)] == ["Harold's Way"]


def test_a_custom_game_mixes_the_levels(rig):
    rig.choose("New game")
    rig.do(Press.PICK)
    rig.click("Custom")
    rig.do(Press.LEFT)
    rig.click("Bills: fair")
    rig.click("Start")
    (new,) = rig.take(NewGame)
    assert new.difficulty == Difficulty(breakages=Level.GENTLE, bills=Level.HARSH)


def test_a_polaroid_shows_its_difficulty_if_it_has_one(gl_window):
    def looks(difficulty):
        rig = Rig()
        rig.open_fridge(replace(polaroid(1), difficulty=difficulty))
        hung = rig.picture().tobytes()
        rig.do(Press.PICK)
        return hung, rig.picture().tobytes()

    assert len({*looks(None), *looks("Sunday Stroll"), *looks("Custom")}) == 6


def test_the_caption_is_the_siblings_the_day_the_money_and_the_time():
    assert caption(polaroid(1)) == ["Louis", "Day 4, Tuesday", "$134 · 1 h 6 min played"]


def test_the_fridge_holds_only_the_photos_in_view(rig):
    saves = [polaroid(number) for number in range(500)]
    rig.open_fridge(*saves)
    first = rig.take(FetchPhoto)
    assert [request.save_id for request in first] == [save.id for save in saves[:8]]
    for request in first:
        rig.hear(PhotoFetched(request.ticket, request.save_id, PHOTO))
    assert rig.picture().getpixel((210, 190)) == tuple(PHOTO[:3])

    rig.do(Press.LAST)
    rig.draw()
    last = [request.save_id for request in rig.take(FetchPhoto)]
    assert len(last) <= 12
    assert saves[-1].id in last
    assert rig.top.photo_of(saves[0]) is None
    rig.do(Scrolled(-10_000))
    rig.draw()
    assert len(rig.take(FetchPhoto)) == 8


def test_renaming_and_throwing_away(rig):
    rig.open_fridge(polaroid(1), polaroid(2, "Mow Money"))
    fridge = rig.top
    rig.do(Press.RIGHT, Press.PICK)
    rig.click("Rename")
    rig.do("CON", Press.PICK)
    (rename,) = rig.take(RenameSave)
    assert (rename.save_id, rename.name) == ("save2", "CON")
    rig.hear(Done(rename.ticket))
    rig.list_saves(polaroid(1), polaroid(2, "CON"))

    rig.click("Throw away")
    assert f"{rig.top.heading} {rig.top.words}" == "Throw away 'CON'? This can't be undone."
    assert not rig.take(DiscardSave)
    rig.click("Throw away")
    rig.hear(Done(rig.take(DiscardSave)[0].ticket))
    assert rig.top is fridge
    assert [save.id for save in fridge.polaroids] == ["save1"]
    assert Cue.CRUMPLE in rig.ears.cues


def test_continue_on_a_torn_save_opens_the_fridge_at_it(rig):
    saves = (polaroid(1, status=Status.DAMAGED), polaroid(2, status=Status.NEWER))
    rig.list_saves(*saves)
    rig.choose("Continue")
    rig.hear(Declined(rig.take(LoadNewest)[0].ticket, "save.json is cut short.", "save1"))
    for _ in ("quickly", "checked"):
        rig.list_saves(*saves)
        rig.draw()
    assert (rig.top.words, rig.top.complaint) == ("This one got damaged", "save.json is cut short.")
    rig.do(Press.PICK)
    (restore,) = rig.take(RestoreSave)
    rig.hear(Declined(restore.ticket, "No backup reads."))

    rig.do(Press.BACK, Press.RIGHT, Press.PICK)
    assert (rig.top.words, rig.labels) == ("Made with a newer version of the game", ["Back"])


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (1280, 2), (400, 300)])
async def test_every_screen_survives_a_tiny_window(rig, household, louis, size):
    rig.open_fridge(polaroid(1, status=Status.DAMAGED))
    for press in (Press.PICK, Press.BACK, Press.BACK, Press.UP, Press.PICK):
        rig.do(press)
        rig.draw(size)
    rig.see(household.world)
    rig.do(Press.BACK)
    rig.draw(size)
    assert rig.labels == [
        "Resume",
        "Harold's manual",
        "I'm stuck",
        "Open to siblings",
        "Back to menu",
        "Quit",
    ]
    rig.choose("Harold's manual")
    rig.draw(size)


async def test_the_warning_says_how_long_ago_and_where(household, louis):
    await louis.use("portrait")
    await louis.player.until_saved()
    assert unsaved_warning(household.world) is None
    richer = replace(household.world, purse=replace(household.world.purse, money=41))
    assert unsaved_warning(richer)
    await household.pass_time(game_minutes=14 * 30 + 5)
    assert unsaved_warning(household.world) == (
        "Last saved 14 minutes ago, at grandma's portrait. What happened since is lost."
    )
    at_job = replace(household.world.last_save, reason=SavePoint.JOB, place="parkers")
    assert "at the Parkers' door" in unsaved_warning(replace(household.world, last_save=at_job))


@pytest.mark.parametrize(
    ("way", "leaving"), [("Back to menu", LeaveGame), ("Quit", Quit), ("", Quit)]
)
async def test_each_way_out_warns_only_with_something_to_lose(rig, household, louis, way, leaving):
    def leave():
        rig.see(household.world)
        if way:
            rig.do(Press.BACK)
            rig.choose(way)
        else:
            rig.do(Press.CLOSE_WINDOW)

    leave()
    assert rig.take(leaving)
    rig.see(None)
    await household.pass_time(game_minutes=11)
    leave()
    assert rig.labels == ["Leave", "Stay"]
    assert not rig.take(leaving)
    rig.choose("Leave")
    assert rig.take(leaving)


async def test_escape_pauses_and_the_menu_follows_the_console(rig, household, louis):
    rig.see(household.world)
    rig.do(Press.BACK, Press.BACK)
    assert rig.take(Pause | Resume) == [Pause(0), Resume(0)]
    await louis.pause()
    rig.see(household.world)
    assert "Resume" in rig.labels
    await louis.resume()
    rig.see(household.world)
    assert not rig.front.menus.screens
    assert not rig.take(Pause | Resume)


async def test_a_watcher_can_only_quit(gl_window, household, louis):
    rig = Rig(watching=True)
    await louis.goto("portrait")
    rig.see(household.world)
    rig.do(Press.USE, Press.BACK)
    assert rig.sent == [Quit()]
