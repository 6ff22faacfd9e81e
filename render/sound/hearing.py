"""All in the world that can be heard just now. The mixer and the captions both follow it."""

from collections import deque
from collections.abc import Iterator

from render.scene.shot import Shot
from render.sound.clips import music
from render.sound.ear import Ear
from render.sound.mixer import Group
from render.sound.noise import Noise
from render.sound.town import airwaves
from render.sound.town.airwaves import Remark
from render.sound.town.neighbourhood import Neighbourhood, Span
from render.sound.town.passing import Passing
from render.sound.voices.floor import Floor
from render.sound.voices.mouth import Speaking
from rules.calendar import BEATS_PER_S
from rules.ground.places import PLACES

# In game seconds. When the clock moves on more than this at once, what fell between is not heard.
_LONGEST_STEP_S = BEATS_PER_S
_MOST_WAITING = 6
# The radio's music under its host, and under anyone else.
_UNDER_THE_HOST = 0.35
_UNDER_A_CALL = 0.15


class Hearing:
    def __init__(self) -> None:
        self.floor = Floor()
        self.loops: list[Noise] = []
        # Those that play once, until the mixer takes them.
        self.waiting: deque[Noise] = deque(maxlen=_MOST_WAITING)
        # What the radio or a sibling is saying, when nobody else has the floor.
        self.remark: Remark | None = None
        self._passing, self._neighbourhood = Passing(), Neighbourhood()
        self._last: tuple[str, float] | None = None
        # In game seconds: when someone last had the floor.
        self._taken_s = 0.0

    def speaking(self, shot: Shot) -> Speaking | None:
        if turn := self.floor.turn:
            return Speaking(turn, self.floor.now_s - turn.starts_s)
        if remark := self.remark:
            return Speaking(remark.turn, shot.second / BEATS_PER_S - remark.turn.starts_s)
        return None

    def listen(self, shot: Shot, ear: Ear) -> list[Noise]:
        """Returns what goes on, and what has happened since the last time."""
        clock, second = shot.world.clock, shot.second
        place, since = self._last or (shot.place, second)
        self._last, self.remark, self.loops = (shot.place, second), None, []
        self.floor.keep_to(shot.place)
        if place != shot.place or clock.rate > 1 or abs(second - since) > _LONGEST_STEP_S:
            self._passing, self._neighbourhood = Passing(), Neighbourhood()
            since, self._taken_s = second, 0.0
        if clock.rate > 1 or (clock.paused and not clock.reading):
            self.floor.hush()
        if clock.rate > 1 or clock.paused:
            return []
        span = Span(since, second)
        noises = [*self._passing.noises(shot, ear), *self._on_the_air(shot, span)]
        if shot.place in PLACES:
            noises += self._neighbourhood.noises(shot, ear, span)
        self.loops = [noise for noise in noises if noise.loops]
        self.waiting.extend(noise for noise in noises if not noise.loops)
        return noises

    def _on_the_air(self, shot: Shot, span: Span) -> Iterator[Noise]:
        """A sentence that was talked over is lost: the next is the first to be heard."""
        radio = airwaves.radio_in(shot)
        item = radio and airwaves.item_at(radio, shot.second)
        remark = airwaves.from_the_back_seat(shot)
        if radio and item and item.words and not remark:
            remark = airwaves.from_the_host(radio, item, shot.place)
        if taken := self.floor.turn is not None:
            self._taken_s = shot.second
        elif remark and remark.turn.starts_s * BEATS_PER_S > self._taken_s:
            self.remark = remark
        if not radio:
            return
        gain = _UNDER_A_CALL if taken else _UNDER_THE_HOST if item else 1.0
        if item and not item.words:
            gain = 0.0
            if span.holds(item.starts_s) and not taken:
                yield Noise(music.radio_jingle, radio.spot, group=Group.MUSIC)
        from_s = shot.second / BEATS_PER_S
        yield Noise(music.radio_tune, radio.spot, gain=gain, from_s=from_s, group=Group.MUSIC)
