import pytest
from msgspec.structs import replace

from messages.clock import Resume
from messages.grandma import CallRang
from messages.home import ReadingBegan
from messages.siblings import Refused
from render.player.presses import Pointed, Press
from render.screens.reading.reading import Reading
from rules.business.paper import paper_for
from rules.business.wares import WARES
from rules.business.week import kind_of
from tests.render.rig import Rig
from tests.render.screens.player import reading, written

THINGS = ("paper", "calendar", "computer")


@pytest.mark.parametrize("thing", THINGS)
@pytest.mark.parametrize("way_out", [Press.BACK, Press.USE, "click"])
async def test_alone_reading_pauses_until_it_is_put_down(window, household, louis, thing, way_out):
    await household.until("7:05")
    await window.look_at(louis, thing)
    await window.do(Press.USE)
    (screen,) = window.screens
    assert isinstance(screen, Reading)
    assert (household.world.clock.paused, household.world.clock.reading) == (True, thing)
    await window.do(Pointed(*screen.way_out.frame[:2], True) if way_out == "click" else way_out)
    assert not window.screens
    assert not household.world.clock.paused


async def test_the_console_takes_the_paper_away(window, louis):
    await louis.use("paper")
    await window.do()
    await louis.pause()
    await window.do()
    assert [screen.heading for screen in window.screens] == ["Paused for tea"]
    await louis.resume()
    await louis.use("paper")
    await window.do()
    assert window.screens
    await louis.resume()
    await window.do()
    assert not window.screens


async def test_online_the_clock_runs_on_and_the_screen_follows(window, household):
    louis, mia = await household.start("Louis", "Mia")
    await mia.use("paper")
    await window.do()
    assert not window.screens, "that is her reading, not his"
    await louis.use("calendar")
    await window.do()
    later = int(household.minute) + 10
    await household.pass_time(game_minutes=10)
    await window.do()
    assert f"today, 7:{later % 60:02}" in window.words()


async def test_a_guest_sends_no_resume_and_stops_reading_on_passing_out(gl_window, household):
    _, mia = await household.start("Louis", "Mia")
    await mia.goto("paper")
    rig = reading(household.world, "paper", me=1)
    rig.do(Press.USE)
    assert not rig.front.menus.screens
    rig.hear(ReadingBegan(1, "paper"))
    assert rig.front.menus.screens
    await household.until("2:00")
    rig.see(replace(household.world, me=1))
    assert not rig.front.menus.screens
    assert not rig.take(Resume)


async def test_the_paper_has_the_news_the_forecast_and_todays_prices(window, household):
    (louis,) = await household.start("Louis", clock={"day": 4}, purse={"company": "Mow {0} Co"})
    await louis.use("paper")
    await window.do()
    paper, words = paper_for(household.world.seed, 4), window.words()
    sale_price = round(WARES["van"].price * kind_of(4).store_share)
    for wanted in (paper.headline, *paper.notes, f"The van | ${sale_price}", "Mow {0} Co"):
        assert wanted in words
    noon = paper.tomorrow[2]
    assert f"12:00 | {noon.weather} {noon.temperature_c}°" in words.split("TOMORROW")[1]


async def test_the_calendar_has_the_jobs_the_notes_and_the_bills(window, louis):
    await louis.use("calendar")
    await window.do()
    saturday, later = window.words().split("The week ahead")[1].split("| Sunday |")
    assert "Mrs. Higgins" in saturday
    assert kind_of(1).note in saturday
    assert "Tuesday | Bills: $60" in later


async def test_a_refusal_and_a_call_are_drawn_over_the_computer(gl_window, household, louis):
    rig = reading(household.world, "computer")
    rig.hear(Refused(0, "Too slow."))
    rig.hear(CallRang("luna", "Hello?"))
    texts = [text for text, _ in written(rig.draw)]
    assert {"(Too slow.)", "Hello?"} <= {*texts[texts.index("MowMaster 3.1") :]}


async def test_a_watcher_sees_what_is_read(gl_window, household, louis):
    await louis.use("paper")
    rig = Rig(watching=True)
    rig.see(household.world)
    rig.hear(ReadingBegan(0, "paper"))
    assert isinstance(rig.top, Reading)
    await louis.resume()
    rig.see(household.world)
    assert not rig.front.menus.screens
    assert not rig.sent
