"""The Sky actor."""

from messages.clock import ClockView
from messages.kinds import Post
from messages.saves import SavedGame
from messages.sky import SkyView
from messages.together import GameJoined
from rules.sky import moon_at, soaked, sun_at, weather_at

SkyMail = ClockView


class Sky:
    """Sun, moon, weather and rainwater. It remembers nothing: all follows from clock and seed."""

    def __init__(self, post: Post, game: SavedGame | GameJoined) -> None:
        self._post = post
        self._seed = game.seed

    def receive(self, message: SkyMail) -> None:
        minute = message.minute
        when = self._seed, message.day, minute
        self._post(SkyView(sun_at(minute), moon_at(minute), weather_at(*when), soaked(*when)))
