"""One game being played at this machine: its body, its HUD and its in-game menus."""

from msgspec.structs import replace

from messages.clock import Pause
from messages.errands import Quit
from messages.home import BirthdayHeld
from messages.kinds import HOST
from messages.siblings import Use
from messages.tools import PutDown
from messages.world import World
from render.company import others, parked_here
from render.easing import Eased, share
from render.hud.advice.next_step import advice_for
from render.hud.hud import Hud, PlayCue
from render.hud.waiting import boarding_offer, on_a_store_run, skip_offer
from render.player.body import Body
from render.player.presses import Input, Intent, Press
from render.player.sight import thing_in_front
from render.scene.cast.traffic.roads import Roads
from render.scene.shot import Shot
from render.screens.menus import Menus
from render.screens.pause import PauseMenu
from render.screens.price_card import PriceCard
from render.screens.reading.reader import Reader
from render.screens.riding.where_to import WhereTo
from render.wording import leaving_warning
from rules.calendar import BEATS_PER_S
from rules.grass.tools import held_by
from rules.ground.places import BUS
from rules.ground.things import BUS_STOP, Act, Thing
from rules.ground.walking import Posture
from rules.home.chores import Chore
from rules.town.traffic.passers import Passer

# The shown clock leans on the game's at this rate, and jumps to it when this many beats out.
_CLOCK_PULL_RATE = 4.0
_CLOCK_SLACK_BEATS = 15
# With no stroke for this long, the blade is off the grass.
_STROKE_LASTS_S = 0.25


class Playing:
    def __init__(self, world: World, menus: Menus, play: PlayCue) -> None:
        self.world = world
        self.hud = Hud(world, play)
        self._menus = menus
        self._body = Body(world.siblings[world.me], menus.send)
        self._second = float(world.clock.second)
        self._roads = Roads()
        self._highlight = self._wrist_raised = False
        self._wrist = Eased(rate=11)
        self._load, self._since_stroke_s = Eased(rate=8), _STROKE_LASTS_S
        self._pause_menu = PauseMenu(menus, lambda: self.world)
        self._paused = False
        self._loading: str | None = None
        self.reader = Reader(menus, lambda: self.world)
        self.see(world)

    def see(self, world: World) -> None:
        """Takes in the newest view of the game."""
        before, self.world, me = self.world, world, world.me
        held = held_by(me, world.tools)
        self._body.follow(world.siblings[me], held)
        self.hud.see(world)
        if world.blades.get(me) != before.blades.get(me):
            self._since_stroke_s = 0.0
        vehicle_left = len(parked_here(world)) < len(parked_here(before))
        if world.siblings[me].placed != before.siblings[me].placed or vehicle_left:
            for screen in self._menus.screens:
                if isinstance(screen, WhereTo):
                    screen.close()
        self.reader.follow()
        if (paused := world.clock.paused and not world.clock.reading) != self._paused:
            self._paused = paused
            if self._paused:
                self._open_pause_menu()
            elif not others(world):
                self._menus.close(self._pause_menu)
        if others(before) and not others(world) and self._pause_menu in self._menus.screens:
            self._menus.send(Pause(me))

    def handle(self, happened: Input) -> None:
        """Input that no menu is there to take."""
        me, send = self.world.siblings[self.world.me], self._menus.send
        held = held_by(me.number, self.world.tools)
        if happened is Press.BACK:
            self._pause()
        elif happened is Press.SKIP and (skip := skip_offer(self.world)):
            send(skip.command)
        elif happened is Press.RIDE and (boarding := boarding_offer(self.world)):
            send(boarding.command)
        elif happened is Press.PUT_DOWN and held:
            self._body.tell()
            send(PutDown(me.number))
        elif happened is Press.USE and (thing := self.thing_in_front()):
            self._body.halt()
            if thing.refusal or me.posture is not Posture.STANDING:
                send(Use(me.number, thing.name))
            elif thing.act is Act.BOARD:
                self._ask_where_to(BUS if thing.name == BUS_STOP else thing.name)
            elif thing.act is Act.BUY:
                self._menus.open(PriceCard(self._menus, lambda: self.world, thing))
            else:
                send(Use(me.number, thing.name))

    def _ask_where_to(self, vehicle: str) -> None:
        def loading() -> None:
            self._loading = vehicle

        advised = (advice := advice_for(self.world)) and advice.ride_to
        self._menus.open(WhereTo(self._menus, lambda: self.world, vehicle, advised, loading))

    def chore_done(self, chore: Chore) -> None:
        """Whoever loaded from the vehicle's card gets the card back."""
        if (chore.sibling, chore.subject) == (self.world.me, self._loading):
            self._loading = None
            if not self._menus.screens:
                self._body.halt()
                self._ask_where_to(chore.subject)

    def celebrate(self, party: BirthdayHeld) -> None:
        self._body.halt()
        self.hud.cards.arrived(None)
        self.reader.celebrate(party)

    def quit(self) -> None:
        """The window's close button."""
        if leaving_warning(self.world):
            self._pause()
            self._pause_menu.leave(Quit())
        else:
            self._menus.send(Quit())

    def steer(self, intent: Intent, dt: float) -> None:
        self._highlight = intent.highlight and not self._menus.screens
        self._wrist_raised = intent.watch and not self._menus.screens
        if on_a_store_run(self.world):
            self._body.halt()
        elif not self._menus.screens:
            self._body.steer(intent, dt, self.world, self._traffic())

    def glide(self, dt: float, *, clock_runs: bool) -> None:
        """Eases the eyes, the clock and the engine's load towards the world's."""
        self._body.glide(dt)
        self._wrist.towards(self._wrist_raised, dt)
        clock, blade = self.world.clock, self.world.blades.get(self.world.me)
        second = self._second + dt * BEATS_PER_S * clock.rate if clock_runs else clock.second
        behind = clock.second - second
        if not clock_runs or abs(behind) > _CLOCK_SLACK_BEATS * max(1, clock.rate):
            self._second = clock.second
        else:
            self._second = max(self._second, second + behind * share(_CLOCK_PULL_RATE, dt))
        cutting = self._body.cutting and self._since_stroke_s < _STROKE_LASTS_S
        load = min(1.0, blade.effort.load) if blade and cutting else 0.0
        self._body.load = self._load.towards(load, dt)

    def pass_time(self, seconds: float) -> None:
        self._since_stroke_s += seconds
        self.hud.pass_time(seconds, self.world)

    def thing_in_front(self) -> Thing | None:
        me = replace(self.world.siblings[self.world.me], pose=self._body.pose)
        return thing_in_front(me, self._body.eye(field_of_view=0), self.world)

    def shot(self, field_of_view: float, time_s: float) -> Shot:
        world, body = self.world, self._body
        return Shot(
            world,
            world.siblings[world.me].place,
            body.eye(field_of_view, time_s),
            self._second,
            time_s,
            me=world.me,
            pose=body.shown_pose,
            working=body.cutting,
            load=body.load,
            highlight=self._highlight,
            wink=self.hud.wink,
            cuckoo=self.hud.cuckoo,
            watch=self._wrist.value,
            lately=self.hud.lately,
            traffic=self._traffic(),
        )

    def _traffic(self) -> tuple[Passer, ...]:
        return self._roads.traffic(self.world, self._body.pose, self._second)

    def _pause(self) -> None:
        if self._pause_menu not in self._menus.screens:
            self._open_pause_menu()
            if self.world.me == HOST:
                self._menus.send(Pause(HOST))

    def _open_pause_menu(self) -> None:
        if self._pause_menu not in self._menus.screens:
            self._body.halt()
            self._menus.close_all()
            self._pause_menu = PauseMenu(self._menus, lambda: self.world)
            self._menus.open(self._pause_menu)
