"""The light of an hour, under a weather. Colours multiply the palette's as they are displayed."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from render.scene.kit.forms.shape import Floats, placing
from rules.sky import Bearing, Weather, moon_at, sun_at
from rules.town.windows import Rooms

# By the sun's height: key light, skylight, light off the ground, zenith, horizon, glow by the sun.
_HOURS = {
    -6.5: ("222a3c", "5660a4", "4a5290", "10153f", "383e7c", "383e7c"),
    -3.5: ("0c0e16", "6c74c0", "5a60a4", "24348a", "6c70c0", "c87896"),
    -1.2: ("000000", "948ccc", "8074a8", "3c54b0", "d49cbc", "ff8458"),
    1.0: ("b04c16", "bc9cbc", "ac8898", "566cc4", "ffb094", "ff8c38"),
    4.8: ("c87820", "d0acb0", "c8a08c", "5c8ad8", "ffcc98", "ffb040"),
    11.0: ("987032", "bcbcd8", "c0b4a4", "4c92ea", "f0e4dc", "ffe4a0"),
    26.0: ("7a6a42", "a6b4d6", "b0b0a6", "3e8aea", "c0e0f8", "fffbe8"),
}
_COLOURS = np.array([[list(bytes.fromhex(code)) for code in row] for row in _HOURS.values()]) / 255
_MOON_TAKES_OVER_DEG = -1.2
# A low sun casts its shadows from higher up, or one house would shade the whole street. They are
# true from 25 degrees, which is long before the dew starts to dry.
_LOWEST_KEY_DEG = 15.0
_KEY_CLIMB = 0.4
_FAINTEST_KEY = 0.06
_HOUSE_BY_DAY = np.array([(1.5, 1.02, 0.36), (0.24, 0.2, 0.12), (0.3,) * 3, (0.75, 0.73, 0.72)])
_HOUSE_BY_NIGHT = np.array([(1.5, 1.02, 0.36), (0.52, 0.42, 0.22), (0.1,) * 3, (0.52, 0.45, 0.5)])
_GREY = np.array([0.93, 1.0, 1.12])

# How overcast, how foggy and how rainy, each from 0 to 1.
WEATHERS = {
    Weather.SUN: (0.0, 0.0, 0.0),
    Weather.CLOUD: (0.72, 0.04, 0.0),
    Weather.RAIN: (1.0, 0.25, 1.0),
    Weather.FOG: (0.95, 1.0, 0.0),
}


@dataclass(frozen=True)
class Daylight:
    # Unit vectors toward each. The key light is the one that casts the shadows.
    sun: Floats
    moon: Floats
    key: Floats
    # The six colours of a row of `_HOURS`.
    colours: Floats
    # All from 0 to 1.
    night: float
    lamps: float
    overcast: float
    fog: float
    rain: float
    # Those of a house that siblings live in.
    windows: Rooms

    @cached_property
    def casts_shadows(self) -> bool:
        return float(self.colours[0].max()) > _FAINTEST_KEY

    @cached_property
    def haze(self) -> tuple[float, float]:
        """How thick it is for each metre, and the most that it hides."""
        fog = self.fog
        return 0.0052 + 0.055 * fog * (fog * 0.75 + 0.25), 0.7 + 0.3 * min(fog * 3, 1)

    @cached_property
    def house_colours(self) -> Floats:
        """A street lamp's, a room lamp's, a window's, and the light that fills a room."""
        dark = max(self.night, self.rain * 0.4)
        day = self.colours[1] + self.colours[0] * 0.5
        cast = 0.65 + 0.35 * day / day.mean()
        house = _HOUSE_BY_DAY * (1 - dark) + _HOUSE_BY_NIGHT * dark
        return house * np.array([(self.lamps,) * 3, (1, 1, 1), day, cast ** (1 - dark)])


def _towards(bearing: Bearing, facing: float) -> Floats:
    return placing(heading=bearing.heading_from(facing), pitch=bearing.height)[:3, 1]


def _raised(bearing: Bearing) -> Bearing:
    lifted = _LOWEST_KEY_DEG + _KEY_CLIMB * max(0, bearing.height)
    return Bearing(bearing.azimuth, max(lifted, bearing.height))


def _ramp(value: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (value - start) / (end - start)))


@lru_cache(maxsize=2)
def daylight(minute: float, facing: float, weather: tuple[float, ...]) -> Daylight:
    """`facing` is the place's, and `weather` is a row of WEATHERS or a blend of them."""
    sun, moon, (overcast, fog, rain) = sun_at(minute), moon_at(minute), weather
    row, share = divmod(float(np.interp(sun.height, list(_HOURS), range(len(_HOURS)))), 1)
    colours = (
        _COLOURS[int(row)] * (1 - share) + _COLOURS[min(int(row) + 1, len(_HOURS) - 1)] * share
    )
    night = _ramp(sun.height, 1, -5)

    key, sky, _, _, horizon, _ = colours
    veil = horizon.mean() * _GREY * (0.96 - 0.17 * rain) * (1 - night) + horizon * night
    diffuse = (sky.mean() + key.mean() * 0.4) * _GREY * (1 - 0.1 * rain) * (1 - night) + sky * night
    dull = np.array([key * 0.04, diffuse, diffuse * 0.8, veil * (0.8 + 0.18 * fog), veil, veil])
    lamps = _ramp(sun.height, 4 + 3 * overcast, 0)
    return Daylight(
        sun=_towards(sun, facing),
        moon=_towards(moon, facing),
        key=_towards(_raised(sun if sun.height > _MOON_TAKES_OVER_DEG else moon), facing),
        colours=(colours + (dull - colours) * overcast).astype(np.float32),
        night=night,
        lamps=lamps,
        overcast=overcast,
        fog=fog,
        rain=rain,
        windows=Rooms(
            max(lamps, rain * 0.7) * _ramp(minute, 25 * 60 + 31, 25 * 60 + 30),
            _ramp(sun.height, 9, 3) * _ramp(minute, 23 * 60 + 41, 23 * 60 + 40),
            _ramp(minute, 20 * 60 + 50, 20 * 60 + 51) * _ramp(minute, 24 * 60 + 21, 24 * 60 + 20),
        ),
    )
