"""Three kinds of player. They see what a player sees, and send what a player sends."""

import random
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import trio

from actors.console.gardener import Gardener
from actors.console.player import CannotError
from messages.work import JobPaid
from rules.business.bookings import DAYS_AHEAD
from rules.business.wares import BLADE, FUEL, HEAD_TORCH
from rules.business.week import kind_of, why_closed
from rules.calendar import clock_face
from rules.grass.grading import inspect
from rules.grass.lawn import cells_from
from rules.grass.plot import plot_of
from rules.grass.tools import BATTERY_MOWER, BLOWER, RIDE_ON, ROLLER
from rules.ground.places import CAR, CLIENTS, COTTAGE, HOME, STORE, VAN, ride_minutes
from rules.ground.things import WORKBENCH
from rules.ground.vehicles import trip_by
from rules.home.chores import at_the_workbench
from rules.script import SCRIPT
from tests.household import Household
from tests.together.town import together

GEAR = (BLOWER, BATTERY_MOWER, HEAD_TORCH, ROLLER, VAN, RIDE_ON)
# Of its width times its speed, what a mower makes with turns, edges and all.
_EFFICIENCY = 0.5


@dataclass
class Job:
    day: int
    paid: JobPaid
    mower: str
    played_s: float


@dataclass
class Record:
    jobs: list[Job] = field(default_factory=list)
    # The day on which each thing was first bought.
    bought: dict[str, int] = field(default_factory=dict)
    birthday: int | None = None
    birthday_played_s: float = 0.0
    money: int = 0
    reputation: int = 0


async def at_once(*tasks):
    try:
        await together(*tasks)
    except* CannotError as refusals:
        raise CannotError(str(refusals.exceptions[0])) from None


class Idle:
    """Gets up, and goes back to bed."""

    def __init__(self, crew, seed, shopping=()):
        self.crew, self.boss = crew, crew[0]
        self.dice, self.shopping = random.Random(seed), shopping
        self.record = Record()

    @property
    def world(self):
        return self.boss.player.world

    async def play(self, days):
        """Until the birthday, or the end of that day."""
        while self.world.clock.day <= days and not self.record.birthday:
            today = self.world.clock.day
            try:
                await self.day()
                await self.all("use", "bed")
            except CannotError:
                # Passing out ends a day as well as bed does.
                if self.world.clock.day == today:
                    raise
            while self.world.clock.day == today:
                await self.boss.player.tick(60)
        self.record.money, self.record.reputation = (
            self.world.purse.money,
            self.world.work.reputation,
        )
        return self.record

    async def all(self, verb, *words):
        await at_once(*((getattr(hands, verb), *words) for hands in self.crew))

    async def day(self):
        pass


class Careful(Idle):
    """Books what can be done on time, leaves every lawn perfect, and looks after the tools."""

    async def day(self):
        await self.at_home()
        while jobs := self.world.work.bookings:
            job, clock = jobs[0], self.world.clock
            spare = job.minute - clock.minute - ride_minutes(self.boss.me.place, job.client)
            if spare > 60:
                await self.shop()
            if CLIENTS[job.client].night and spare > 150:
                await self.go(HOME)
                await self.at_home()
                await self.wait_until(job.minute - 70)
            await self.go(job.client)
            await self.do(job)
        await self.shop()
        await self.go(HOME)
        await self.at_home()
        if COTTAGE in self.world.purse.owned and not self.record.birthday:
            await self.go(COTTAGE)
            await self.boss.use("grandma")
            clock = self.world.clock
            self.record.birthday, self.record.birthday_played_s = clock.day, clock.played_s
            await self.go(HOME)

    async def wait_until(self, minute):
        if self.world.clock.minute < minute:
            await self.boss.until(clock_face(minute))

    async def go(self, place):
        if self.boss.me.place != place:
            await self.all("ride", place)
            await self.all("skip")
            while self.boss.me.place != place and self.world.clock.hurry:
                await self.boss.player.tick(60)

    async def at_home(self):
        by_pay = sorted(self.world.work.enquiries, key=lambda asked: -CLIENTS[asked.client].pay)
        for client in (asked.client for asked in by_pay):
            for day, minute in self.world.diary.free_slots(client):
                if day > self.world.clock.day + DAYS_AHEAD:
                    break
                if self.fits(client, day, minute):
                    await self.boss.book(client, clock_face(minute), str(day))
                    break
        if 9 * 60 < self.world.clock.minute < 24.5 * 60:
            await self.mend()
        for ware in self.wanted(at_the_store=False):
            await self.buy(ware)

    async def mend(self):
        while wanted := at_the_workbench(self.world.tools, HOME):
            if wanted[1].wear.sharp > 0.7 and not wanted[1].wear.damaged:
                return
            await self.boss.use(WORKBENCH)
            await self.boss.player.finish_chore()

    def mowers_for(self, client):
        """Best first."""
        loudest_db = CLIENTS[client].loudest_db or 200
        mowers = (tool for tool in self.world.tools if tool.kind.does == "mow")
        usable = (
            tool
            for tool in mowers
            if tool.kind.loudness_db <= loudest_db
            and (tool.wear.fuel or (tool.kind.burns_petrol and self.world.can_litres))
        )
        return sorted(usable, key=lambda tool: -tool.kind.width_m * tool.kind.speed_m_s)

    def minutes_for(self, client):
        square_metres = np.count_nonzero(plot_of(client).zones) / 100
        square_metres *= 2 if CLIENTS[client].pattern == "chequer" else 1
        kinds = [tool.kind for tool in self.mowers_for(client)[: len(self.crew)]]
        return square_metres / sum(k.width_m * k.speed_m_s * _EFFICIENCY for k in kinds) / 2

    def fits(self, client, day, minute):
        """Whether every job of that day would still be reached on time, and bed by midnight."""
        clock = self.world.clock
        jobs = [(job.minute, job.client) for job in self.world.diary.bookings if job.day == day]
        now, place = max(7.25 * 60, clock.minute + 10 if day == clock.day else 0), HOME
        for due, one in sorted([*jobs, (minute, client)]):
            now, place = trip_by(CAR, place, one, day, round(now * 60)).arrives_s / 60, one
            if now > due + 15:
                return False
            now = max(now, due - 60 if CLIENTS[one].night else 0) + self.minutes_for(one)
        return now < 24 * 60

    def wanted(self, *, at_the_store):
        counter, tools = self.world.counter, self.world.tools
        wares = [ware for ware in self.shopping if ware not in (*counter.owned, FUEL, BLADE)][:1]
        if at_the_store:
            low = FUEL in self.shopping and counter.can_litres < 4
            worn = BLADE in self.shopping and any(tool.wear.steel < 0.7 for tool in tools)
            wares = [*[FUEL] * low, *[BLADE] * worn, *(ware for ware in wares if ware in GEAR)]
        else:
            wares = [ware for ware in wares if ware not in GEAR]
        return [ware for ware in wares if not counter.why_not(ware)]

    async def shop(self):
        clock = self.world.clock
        arrival = clock.minute + ride_minutes(self.boss.me.place, STORE) + 15
        if self.wanted(at_the_store=True) and not why_closed(clock.day, arrival):
            await self.go(STORE)
            while wares := self.wanted(at_the_store=True):
                await self.buy(wares[0])

    async def buy(self, ware):
        with suppress(CannotError):
            await self.boss.buy(ware)
            self.record.bought.setdefault(ware, self.world.clock.day)

    async def do(self, job):
        if CLIENTS[job.client].night:
            await self.wait_until(job.minute - 60)
        else:
            await self.wait_until(kind_of(job.day).quiet_until_minute - 2)
        began_s = self.world.clock.played_s
        mowers = [tool for tool in self.mowers_for(job.client) if tool.place == job.client]
        shared = [tool.name for tool in mowers if not tool.kind.one_each]
        names = [*shared, *["reel_mower"] * len(self.crew)]
        await self.work(job.client, dict(zip(self.crew, names, strict=False)))
        await self.boss.use("door")
        paid = await self.boss.player.until_event("JobPaid")
        played_s = self.world.clock.played_s - began_s
        self.record.jobs.append(Job(job.day, paid.message, names[0], played_s))

    def time_to_spare(self, minutes):
        later = self.world.work.bookings[1:]
        due = later[0].minute - ride_minutes(self.boss.me.place, later[0].client) if later else 1380
        return self.world.clock.minute + minutes < due + 25

    async def work(self, client, mowers):
        owned, chequer = self.world.purse.owned, CLIENTS[client].pattern == "chequer"
        rolls_across = chequer and ROLLER in owned and RIDE_ON not in owned

        async def mow(hands, mower):
            await hands.use(mower)
            # With several at work, one may find that the others have left nothing in reach.
            with suppress(*[CannotError] * (hands is not self.boss)):
                await hands.mow(99 if rolls_across else 100)

        await self.boss.tidy()
        await at_once(*((mow, *pair) for pair in mowers.items()))
        await self.all_put_down()
        cells = cells_from(client, self.world.lawns[client].bands)
        if BLOWER in owned and inspect(cells).clumps > 5:
            await self.boss.blow()
        rolling_minutes = np.count_nonzero(plot_of(client).zones) / 300
        if ROLLER in owned and (rolls_across or self.time_to_spare(rolling_minutes)):
            await self.boss.roll()

    async def all_put_down(self):
        for hands in self.crew:
            await hands.legs.put_down()


class Sloppy(Careful):
    """Dawdles, picks things up half the time, and knocks with grass still standing."""

    async def day(self):
        await self.wait_until(7 * 60 + self.dice.randint(20, 100))
        await super().day()

    def fits(self, client, day, minute):
        return day > self.world.clock.day and minute < 16 * 60

    async def mend(self):
        if self.dice.random() < 0.3:
            await super().mend()

    def mowers_for(self, client):
        return super().mowers_for("higgins")

    async def work(self, client, mowers):
        share, careful = self.dice.uniform(0.75, 1.0), self.dice.random() < 0.5

        async def mow(hands, mower):
            await hands.use(mower)
            with suppress(*[CannotError] * (hands is not self.boss)):
                await Gardener(hands.player, hands.legs, careful=careful).mow(share)

        await at_once(*((mow, *pair) for pair in mowers.items()))


def campaign(kind, seed, siblings, shopping, days):
    """A new game, played by that kind of bot. It buys what is in `shopping`, in that order."""

    async def play():
        async with trio.open_nursery() as nursery:
            crew = await Household(nursery, seed=seed).start(*SCRIPT.sibling_names[:siblings])
            record = await kind(crew, seed, shopping).play(days)
            nursery.cancel_scope.cancel()
        return record

    return trio.run(play)
