"""Whose turn it is to speak. It needs no device, so subtitles keep the same time without one."""

from typing import NamedTuple

from render.sound.voices.recordings import Utterance

# A voice starts a frame or two late, so its turn runs on a little.
_BREATH_S = 0.3
# A line that would have to wait longer is left to its subtitle.
LONGEST_WAIT_S = 10.0


class Turn(NamedTuple):
    """Its times are in real seconds, by a clock of whoever made it."""

    utterance: Utterance
    asked_s: float
    starts_s: float
    ends_s: float


class Floor:
    def __init__(self) -> None:
        self.now_s = 0.0
        self._turns: list[Turn] = []

    @property
    def turn(self) -> Turn | None:
        """The one under way, or else the next."""
        return self._turns[0] if self._turns else None

    def ask(self, utterance: Utterance, after_s: float = 0.0) -> float:
        """Returns how long it is until the line has been said, or 0 if it will not be.

        Someone who speaks again breaks off what they were saying, unless both came in one breath.
        """
        self._turns = [
            turn
            for turn in self._turns
            if turn.asked_s == self.now_s
            or (turn.utterance.part, turn.utterance.through) != (utterance.part, utterance.through)
        ]
        starts_s = max((self.now_s + after_s, *(turn.ends_s for turn in self._turns)))
        if not (seconds := utterance.seconds) or starts_s > self.now_s + LONGEST_WAIT_S:
            return 0.0
        ends_s = starts_s + seconds + _BREATH_S
        self._turns.append(Turn(utterance, self.now_s, starts_s, ends_s))
        return ends_s - self.now_s

    def pass_time(self, seconds: float) -> None:
        self.now_s += seconds
        self._turns = [turn for turn in self._turns if turn.ends_s > self.now_s]

    def keep_to(self, place: str) -> None:
        """Those who were speaking anywhere else are left behind."""
        self._turns = [turn for turn in self._turns if turn.utterance.place in (None, place)]

    def hush(self) -> None:
        self._turns = []
