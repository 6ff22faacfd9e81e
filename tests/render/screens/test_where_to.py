import itertools

from msgspec.structs import replace

from messages.clock import Hurry, StoreRunEnded
from render.player.presses import Press
from render.screens.riding.packing import warnings
from render.screens.riding.town_map import TownMap
from rules.ground.places import PLACES
from tests.render.rig import Rig

ARROWS = (Press.UP, Press.DOWN, Press.LEFT, Press.RIGHT)
STORE_RUN = "Emergency store run (45 minutes)"


def booked(*clients):
    return {"bookings": [{"client": client, "minute": 750} for client in clients]}


async def test_the_car_offers_to_load_and_then_the_next_job(window, household, louis):
    await window.look_at(louis, "car")
    await window.do(Press.USE)
    assert window.rows == {
        "Load everything": "3 tools · 3 minutes",
        "Mrs. Higgins": "15 minutes away · booked for 8:00",
        "The Parkers": "25 minutes away · booked for 12:30",
        "The hardware store": "14 minutes away · closed until 8:00",
        "Somewhere else": "the map of the town",
        "Not yet": "",
    }
    assert "Harold's mower and the trimmer are not loaded" in window.top.complaint
    await window.do(Press.USE)
    await household.pass_time(game_minutes=3)
    assert all(tool.vehicle == "car" for tool in household.world.tools)
    await window.do()
    assert not window.top.complaint
    await window.do(Press.USE)
    assert household.world.trip_of(0).destination == "higgins"


async def test_alone_the_card_pauses_and_it_starts_on_where_the_note_says(window, household):
    rich = {"purse": {"money": 200}, "clock": {"minute": 10 * 60}, "work": booked("parkers")}
    (louis,) = await household.start("Louis", **rich)
    await louis.travel("higgins")
    await window.look_at(louis, "car")
    await window.do(Press.USE)
    assert household.world.clock.paused
    await window.do(Press.USE)
    assert (household.world.trip_of(0).destination, household.world.clock.rate) == ("store", 1)


async def test_any_place_can_be_clicked_on_the_map(window, household, louis):
    await window.look_at(louis, "car")
    await window.do(Press.USE)
    await window.click("Somewhere else")
    await window.click("astronomer")
    assert household.world.trip_of(0).destination == "astronomer"
    assert not window.screens


async def test_the_arrows_reach_every_place_and_none_hides_another(gl_window, household, louis):
    menus = Rig().front.menus
    for here in PLACES:
        world = replace(household.world, siblings=(replace(louis.me, place=here),))
        spots = TownMap(menus, lambda world=world: world, "car", print).spots
        assert reached_by_arrows(spots) == PLACES.keys() - {here}
        for one, other in itertools.combinations(spots.all, 2):
            assert abs(one.x - other.x) >= one.width or abs(one.y - other.y) >= one.height


def reached_by_arrows(spots):
    reached = [spots.focus]
    for place in reached:
        for arrow in ARROWS:
            spots.focus = place
            spots.handle(arrow)
            reached += [spots.focus] * (spots.focus not in reached)
    return {*reached}


async def test_a_job_is_not_gone_to_without_its_tool_unwarned(household):
    parts = {"purse": {"owned": ["van", "ride_on"]}, "work": booked("mansion", "motel")}
    await household.start("Louis", **parts)
    by_car, by_van = (" ".join(warnings(household.world, one)) for one in ("car", "van"))
    assert "For the motel you want the head torch" in by_car
    assert "For the mansion you want the ride-on, which only fits in the van" in by_car
    assert "the ride-on, which is not aboard" in by_van


async def test_a_running_job_offers_a_store_run(window, household):
    (louis,) = await household.start("Louis", clock={"minute": 8 * 60})
    await louis.travel("higgins")
    await window.look_at(louis, "car")
    await window.do(Press.USE)
    assert window.top.widgets[window.top.focus].label == "Not yet"
    assert window.rows[STORE_RUN] == "There and back, with fuel ($10)."
    await window.click(STORE_RUN)
    assert household.world.clock.hurry is Hurry.STORE_RUN
    await household.next(StoreRunEnded)
    await window.do()
    await window.do(Press.USE)
    assert window.rows[STORE_RUN] == household.world.counter.why_no_store_run()


async def test_the_stop_gives_the_next_bus_and_counts_the_wait(window, household, louis):
    await household.until("7:05")
    await window.look_at(louis, "bus_stop")
    await window.do(Press.USE)
    assert "The bus leaves at 7:22. The fare is $2." in window.words()
    wait = 7 * 60 + 22 - int(household.minute)
    assert window.rows["Mrs. Higgins"] == f"{wait + 15} minutes, with the wait · booked for 8:00"
    assert "Load everything" not in window.rows
    await window.click("Mrs. Higgins")
    assert louis.me.destination == "higgins"
    assert "Waiting for the 7:22 bus to Mrs. Higgins" in window.words()
    await window.do(Press.USE)
    assert louis.me.destination is None


async def test_the_bicycle_is_mounted_with_the_trimmer_in_hand(window, household, louis):
    await household.edit(purse={"owned": ["bicycle"]}, clock={"minute": 17 * 60 + 10})
    await louis.use("trimmer")
    await louis.legs.walk_to(next(t.stand for t in louis.legs.things() if t.name == "bicycle"))
    await window.do()
    window.front.glide(float("inf"), clock_runs=False)
    await window.do(Press.USE)
    assert "Rush hour adds 5 minutes." in window.words()
    await window.click("Mrs. Higgins")
    assert household.world.trip_of(0).minutes_from(household.world.clock.second) == 28
    assert [tool.name for tool in household.world.tools if tool.place == "ride"] == ["trimmer"]
