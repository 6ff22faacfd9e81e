"""All that the player sees and hears, at the title and in a game, whatever it is drawn on."""

import logging
from collections.abc import Callable

from messages.errands import Answer, Quit, SettingsShown
from messages.home import BirthdayHeld, ChoreDone, ReadingBegan
from messages.kinds import Post
from messages.room import GameStarted, SiblingJoined
from messages.saves import GameLoaded, PhotoTaken, Saved, SaveFailed, SaveGame
from messages.settings import Settings
from messages.together import DoorShown, GameJoined, PhotoArrived, SentToTitle, StrangerKnocked
from messages.world import World
from render.easing import AT_ONCE
from render.mail import Heard
from render.paper.canvas import Canvas
from render.player.presses import Input, Intent, Press
from render.playing import Playing
from render.scene.scene import Scene
from render.scene.shot import Shot
from render.scene.title import title_shot
from render.screens.album.ending import Ending
from render.screens.album.grandma import Remark
from render.screens.album.group_photo import is_the_party, posed
from render.screens.menus import Menus
from render.screens.title import Title
from render.screens.together.room import Room
from render.screens.together.stranger import StrangerNote
from render.sound.mixer import BLOCK_S
from render.sound.soundscape import Cue, Soundscape
from rules.saving import NIGHT_PHOTO_MINUTE, SavePoint

# Photos wait here for their saves to reach the disk. In a replay they never do.
_PHOTOS_KEPT = 4


class Front:
    def __init__(
        self,
        send: Post,
        new_ticket: Callable[[], int],
        scene: Scene,
        sound: Soundscape | None,
        *,
        copy: Callable[[str], None],
        watching: bool,
    ) -> None:
        """When `watching`, the game plays itself and the only thing to do is to quit.

        `copy` puts text on the clipboard.
        """
        self.settings = Settings()
        self.menus = Menus(send, new_ticket, self._play, copy)
        self.stranger = StrangerNote(self.menus)
        # There is a world from the room on, and playing once the host has started it.
        self.playing: Playing | None = None
        self._world: World | None = None
        self._room: Room | None = None
        self._title: Title | None = None
        self._farewell = ""
        self._send = send
        self._scene, self._sound, self._canvas = scene, sound, Canvas()
        self._watching = watching
        self._time_s, self._sounded_s = 0.0, -BLOCK_S
        self._remark: Remark | None = None
        self._photos: dict[int, bytes | None] = {}

    @property
    def wants_the_mouse(self) -> bool:
        return self.playing is not None and not self.menus.screens and not self._watching

    def see(self, world: World | None) -> None:
        if (world and world.save_id) != (self._world and self._world.save_id):
            self._forget_the_game()
        self._world = world
        if world is None:
            self._show_title()
        elif self.playing:
            self.playing.see(world)
        elif world.room.started:
            self.menus.close_all()
            self.playing, self._room = Playing(world, self.menus, self._play), None
        elif not self._room:
            # It still needs a world while it fades out.
            self._room = Room(self.menus, lambda: self._world or world)
            self.menus.open(self._room)
        self.menus.update()

    def hear(self, message: Heard, world: World | None, step: int) -> None:
        """A message, with the world at the end of the step that it was sent in."""
        match message:
            case SettingsShown(settings=settings):
                self.settings = settings
                self._scene.follow(settings)
            case Answer():
                self.menus.hear(message)
            case DoorShown():
                self.menus.door = message
                self.menus.update()
            case StrangerKnocked():
                self._play(Cue.KNOCK)
            case SentToTitle(reason=reason):
                self._farewell = reason
            case _ if world is None:
                pass
            case GameLoaded() | GameJoined():
                self._forget_the_game()
                self._farewell, self._photos = "", {}
                self.see(world)
            case GameStarted():
                if not self.playing:
                    self.see(world)
            case SaveGame():
                self._photograph(message, world, step)
            case PhotoArrived(step=saved_step, pixels=pixels):
                self._keep_photo(saved_step, pixels)
            case _ if self.playing is None:
                if isinstance(message, SiblingJoined):
                    self._play(Cue.DOORBELL)
            case Saved(step=saved_step, day=day):
                self.playing.hud.cards.saved(self._photos.get(saved_step), day)
                self._play(Cue.CLICK)
            case ReadingBegan():
                self.playing.see(world)
                self.playing.reader.hear(message)
            case BirthdayHeld():
                self.playing.see(world)
                self.playing.celebrate(message)
            case ChoreDone(chore=chore):
                self.playing.see(world)
                self.playing.hud.hear(message, world)
                self.playing.chore_done(chore)
            case SaveFailed(error=error):
                self.playing.hud.cards.save_failed(error)
            case _:
                self.playing.hud.hear(message, world)

    def handle(self, happened: Input) -> None:
        if self._watching:
            if happened in (Press.BACK, Press.CLOSE_WINDOW):
                self._send(Quit())
        elif happened is Press.CLOSE_WINDOW:
            if self.playing:
                self.playing.quit()
            elif self._room:
                self._room.leave(Quit())
            else:
                self._send(Quit())
        elif self.stranger.handle(happened):
            pass
        elif self.menus.screens:
            self.menus.screens[-1].handle(happened)
            self.menus.update()
        elif self.playing:
            self.playing.handle(happened)

    def steer(self, intent: Intent, dt: float) -> None:
        if self.playing and not self._watching:
            self.playing.steer(intent, dt)

    def pass_time(self, seconds: float) -> None:
        """Runs down subtitles and cards, and sways the grass."""
        self._time_s += seconds
        self.menus.pass_time(seconds)
        if self.playing:
            self.playing.pass_time(seconds)

    def glide(self, dt: float, *, clock_runs: bool) -> None:
        if self.playing:
            self.playing.glide(dt, clock_runs=clock_runs)

    def sound(self) -> None:
        """The mixer would not notice being told more often than once a block."""
        if self._time_s < self._sounded_s + BLOCK_S:
            return
        self._sounded_s, shot = self._time_s, self._shot()
        self._listen(shot)
        if self._sound:
            self._sound.update(shot, self.playing and self.playing.hud.hearing, self.settings)

    def draw(self, width: int, height: int, dt: float) -> None:
        shot = self._shot()
        if dt == AT_ONCE:
            # A picture taken on request has had no frames before it to listen in.
            self._listen(shot)
        if not self.menus.hide_the_scene:
            self._scene.draw(shot, width, height)
        with self._canvas.drawing(width, height, dt, self._time_s):
            if self.playing and not self.menus.hush_the_game:
                thing = self.playing.thing_in_front()
                prompt = thing and thing.prompt
                self.playing.hud.draw(self._canvas, shot, prompt, playing=not self.menus.screens)
            self.menus.draw(self._canvas)
            if self.playing and not self.menus.hush_the_game:
                playing = not self.menus.screens
                self.playing.hud.draw_words(self._canvas, shot, self.settings, playing=playing)
                self.playing.hud.slips.draw_call(self._canvas, over_a_menu=not playing)
            elif self.playing:
                # How the party's own save went.
                self.playing.hud.cards.draw(self._canvas)
            self.stranger.draw(self._canvas)

    def _forget_the_game(self) -> None:
        self.playing = self._world = self._room = self._title = None
        self.menus.close_all()

    def _show_title(self) -> None:
        if not self._title and not self._watching:
            self._title = Title(self.menus)
            self.menus.open(self._title)
        if self._title and self._farewell:
            self._title.farewell, self._farewell = self._farewell, ""

    def _listen(self, shot: Shot) -> None:
        if not self.playing:
            return
        self.playing.hud.listen(shot)
        for screen in self.menus.screens:
            if isinstance(screen, Ending) and screen.remarks[screen.scene] is not self._remark:
                self._remark = screen.remarks[screen.scene]
                self.playing.hud.reminisce(self._remark.words)

    def _play(self, cue: Cue) -> None:
        if self._sound:
            self._sound.play(cue)

    def _shot(self) -> Shot:
        if self.playing:
            return self.playing.shot(self.settings.field_of_view, self._time_s)
        return title_shot(self._time_s)

    def _photograph(self, save: SaveGame, world: World, step: int) -> None:
        place, minute = world.siblings[save.sibling].place, None
        if save.point is SavePoint.BED:
            minute = NIGHT_PHOTO_MINUTE
        world, eye = posed(world) if is_the_party(save, world) else (world, None)
        try:
            pixels = self._scene.photograph(world, place, minute, eye)
        except Exception:  # A save is worth more than its photo.
            logging.getLogger(__name__).warning("The save's photo could not be taken.")
            pixels = None
        self._send(PhotoTaken(step, pixels))
        self._keep_photo(step, pixels)

    def _keep_photo(self, step: int, pixels: bytes | None) -> None:
        self._photos = dict([*self._photos.items(), (step, pixels)][-_PHOTOS_KEPT:])
