"""Real actors, a disk in memory, and time that passes only when a test says so."""

import json
from functools import partial
from pathlib import Path

from actors.console.legs import Legs
from actors.console.player import Player, PlayerMail
from actors.console.verbs import Verbs
from actors.network.network import Network, NetworkMail
from actors.runtime.engine import Engine
from actors.runtime.pacing import run_in_fake_time
from actors.savekeeper import SaveKeeper, SaveKeeperMail
from actors.wiring import CORE
from messages.errands import Done, NewGame
from messages.room import Connect, Disconnect, Start
from rules.calendar import SECONDS_PER_MINUTE
from rules.difficulty import difficulty_called
from tests.persistence.memory_disk import MemoryDisk

DATA_DIR = Path("/data").absolute()


class Hands(Verbs):
    """One sibling, with every verb of the console."""

    def __init__(self, player):
        super().__init__(player, draws=False)
        self.player = player
        self.legs = Legs(player)

    @property
    def me(self):
        return self.player.me

    async def mow(self, percent):
        await super().mow(str(percent))

    async def travel(self, place):
        await self.ride(place)
        await self.player.until_event("Arrived")

    async def disconnect(self):
        await self.player.do(Disconnect(self.me.number))

    async def connect(self):
        await self.player.do(Connect(f"player {self.me.number}"))

    async def heard(self, kind):
        """The letters of that kind that reached this sibling since this was last asked."""
        await self.player.settle()
        letters = self.player.diary.list_new()
        return [letter for letter in letters if isinstance(letter.message, kind)]


class Household:
    def __init__(
        self, nursery, *, seed=1, pace=run_in_fake_time, disk=None, wires=None, photos=False
    ):
        self.disk = disk or MemoryDisk()
        self.engine = Engine(CORE)
        self._fake_time = pace is run_in_fake_time
        self.host = self._hands(None)
        port = self.engine.open_port("SaveKeeper", SaveKeeperMail)
        keeper = SaveKeeper(port, DATA_DIR, profile=None, seed=seed, photos=photos, disk=self.disk)
        if wires:
            self.network = Network(self.engine.open_port("Network", NetworkMail), wires)
            nursery.start_soon(self.network.run)
        self.engine.start(nursery)
        nursery.start_soon(pace, self.engine)
        nursery.start_soon(keeper.run)

    def _hands(self, number):
        port = self.engine.open_port(f"Sibling {number or 0}", PlayerMail)
        return Hands(Player(port, fake_time=self._fake_time, sibling=number))

    async def start(self, *names, difficulty="pro", **parts):
        """A new game, with these siblings all connected, and its save's `parts` edited."""
        new = partial(
            NewGame, name="Test", siblings=names, difficulty=difficulty_called(difficulty)
        )
        await self.host.player.ask(new, Done)
        await self.host.player.do(Start(0))
        await self.host.player.until_saved()
        if parts:
            await self.edit(**parts)
        siblings = [self.host, *(self._hands(number) for number in range(1, len(names)))]
        for sibling in siblings[1:]:
            await sibling.connect()
        self.host.player.diary.turn_page(self.host.player.diary.count)
        return siblings

    async def edit(self, **parts):
        """Loads the last save again, with keys changed as by hand: `purse={"money": 5}`."""
        file = DATA_DIR / "saves" / self.world.save_id / "save.json"
        document = json.loads(self.disk.read(file, 2**20))
        for part, changes in parts.items():
            document[part] |= changes
        self.disk.put(file, json.dumps(document).encode())
        await self.quit_and_continue()

    @property
    def world(self):
        return self.engine.world

    @property
    def day(self):
        return self.world.clock.day

    @property
    def minute(self):
        return self.world.clock.minute

    def cut(self, place):
        lawn = self.world.lawns.get(place)
        return lawn.cut if lawn else 0.0

    @property
    def money(self):
        return self.world.purse.money

    async def pass_time(self, *, game_minutes):
        await self.host.player.pass_beats(round(game_minutes * SECONDS_PER_MINUTE))

    async def until(self, time):
        await self.host.until(time)

    async def next(self, kind):
        """The host's next event of that kind, waiting for it if need be."""
        return (await self.host.player.until_event(kind.__name__)).message

    async def quit_and_continue(self):
        await self.host.leave()
        diary = self.host.player.diary
        diary.list_new()
        diary.turn_page(diary.count)
        await self.host.continue_()
