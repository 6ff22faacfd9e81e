"""A guest lives in the same town as the host, and is told nothing of its hours."""

from typing import get_args

import pytest
import trio

from messages.clock import Cuckoo, DayStarted
from messages.errands import Done, LoadSave
from messages.ride import VehiclesView
from messages.room import Start
from messages.siblings import SiblingView
from messages.together import HostSaid, SharedEvent
from messages.town import Complaint, WorldEvent
from net.frames import FrameError
from net.vetting import Vetting
from rules.ground.geometry import Pose
from rules.ground.vehicles import Trip, Vehicle
from rules.ground.walking import Sibling
from tests.stories.town.test_the_hours import A_WHOLE_DAY
from tests.together.town import agreed, together

SLOW = {"delay_s": 0.15, "jitter_s": 0.04}


async def heard_at(moments, hands, kind):
    letter = await hands.player.until_event(kind.__name__)
    moments.append((letter, trio.current_time()))


@pytest.mark.parametrize(("kind", "within_s"), [(Cuckoo, 0.25), (WorldEvent, 0.1)])
async def test_a_guest_hears_noon_at_the_same_moment(town, autojump_clock, kind, within_s):
    players = await town.game("Louis", "Mia", parts={"clock": {"minute": 716}}, **SLOW)
    moments = []
    await together(*((heard_at, moments, hands, kind) for hands in players))
    (first, first_s), (second, second_s) = moments
    assert first.message == second.message
    assert second_s - first_s < within_s


async def test_a_guest_works_out_every_hour_through_a_night_that_rushes_by(town, autojump_clock):
    assert WorldEvent not in get_args(SharedEvent)
    louis, mia = await town.game("Louis", "Mia", **SLOW)
    await together((louis.use, "bed"), (mia.use, "bed"))
    await mia.player.until_event("DayStarted")
    await trio.sleep(1)
    heard = [letter.message for letter in await mia.heard(WorldEvent | DayStarted)]
    told = [(one.name, one.minute) if isinstance(one, WorldEvent) else "woke" for one in heard]
    assert told == [*A_WHOLE_DAY[2:], "woke", *A_WHOLE_DAY[:2]]


async def test_a_guests_engine_at_half_past_nine_brings_a_complaint(town, autojump_clock):
    louis, mia = await town.game("Louis", "Mia", parts={"clock": {"minute": 1290}}, **SLOW)
    await mia.use("petrol_mower")
    hers = (await mia.player.until_event("Complaint")).message
    assert [letter.message for letter in await louis.heard(Complaint)] == [hers]
    assert hers.sibling == 1 and hers.line.startswith("It's 21:")
    await mia.drop()
    await trio.sleep(8)
    await mia.use("note")
    await agreed(louis, mia)
    assert not louis.player.world.affairs.notes


async def test_host_and_guest_take_one_bus_and_arrive_in_the_same_minute(town, autojump_clock):
    players = await town.game("Louis", "Mia", **SLOW)
    await together(*((hands.ride, "higgins", "bus") for hands in players))
    arrivals = [await hands.player.until_event("Arrived") for hands in players]
    assert arrivals[0].message.riders == (0, 1)
    assert arrivals[0].minute == arrivals[1].minute
    await agreed(*players)
    assert players[1].player.world.purse.money == 36


async def test_a_guest_who_waits_in_the_room_gets_the_whole_morning(town, autojump_clock):
    louis, mia = town.machine(), town.machine(**SLOW)
    await louis.new("Test", "Louis")
    await louis.use("bed")
    await louis.player.until_event("DayStarted")
    await louis.player.until_saved()
    save_id = louis.player.world.save_id
    await louis.leave()
    await louis.player.ask(lambda ticket: LoadSave(ticket, save_id), Done)
    await mia.join((await louis.open())["invite"], "Mia")
    await trio.sleep(1)
    assert not await mia.heard(WorldEvent)
    await louis.player.do(Start(0))
    await trio.sleep(1)
    assert [one.message.name for one in await mia.heard(WorldEvent)] == ["sprinklers", "radio"]


@pytest.mark.parametrize(
    "vehicle",
    [
        Vehicle("bus", "home"),
        Vehicle("car", "ride"),
        Vehicle("car", "home", trip=Trip("home", "store", 0, 60)),
        Vehicle("bicycle", "home", seats=(0, 0)),
    ],
)
def test_a_guest_refuses_a_vehicle_that_cannot_be(vehicle):
    def said(vehicle):
        louis = SiblingView(Sibling(0, "Louis", "home", Pose(0, 0)))
        return HostSaid(0, (louis, VehiclesView((vehicle,))))

    Vetting().check(said(Vehicle("bicycle", "home", seats=(0,))))
    with pytest.raises(FrameError, match="no such vehicle"):
        Vetting().check(said(vehicle))
