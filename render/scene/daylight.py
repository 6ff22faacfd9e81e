"""The light of an hour, under a weather. Colours multiply the palette's as they are displayed."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from render.scene.kit.forms.shape import Floats, placing
from rules.sky import Bearing, Weather, moon_at, sun_at

# By the sun's height: key light, skylight, light off the ground, zenith, horizon, glow by the sun.
_HOURS = {
    -6.5: ("1f2636", "4f579a", "424880", "10153f", "343872", "343872"),
    -3.5: ("0c0e16", "5f64ac", "4e5290", "232e74", "6460a6", "b06e90"),
    -1.2: ("000000", "8078b8", "6e6498", "3c50a2", "c094b4", "ff8c64"),
    1.0: ("a84a1a", "9884b0", "887090", "526cbc", "f0b0a8", "ff9a48"),
    4.8: ("d87e24", "a494ae", "9a8486", "5a86d2", "fcd0b0", "ffbc60"),
    11.0: ("a87c3a", "9aa2c6", "9c9690", "4c8ee2", "d8e2ec", "ffe8b8"),
    26.0: ("827046", "99a8cc", "a0a29a", "3e8aea", "c0e0f8", "fffbe8"),
}
_COLOURS = np.array([[list(bytes.fromhex(code)) for code in row] for row in _HOURS.values()]) / 255
_MOON_TAKES_OVER_DEG = -1.2
# Any lower, and one house would shade the whole street.
_LOWEST_KEY_DEG = 9.0
_FAINTEST_KEY = 0.06
_HOUSE_BY_DAY = np.array([(1.5, 1.02, 0.36), (0.24, 0.2, 0.12), (0.4,) * 3, (0.68, 0.66, 0.67)])
_HOUSE_BY_NIGHT = np.array([(1.5, 1.02, 0.36), (0.52, 0.42, 0.22), (0.1,) * 3, (0.45, 0.39, 0.46)])
_GREY = np.array([0.97, 1.0, 1.07])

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
    # How lit the parlours, kitchens and bedrooms are.
    windows: tuple[float, float, float]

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
        return (_HOUSE_BY_DAY * (1 - dark) + _HOUSE_BY_NIGHT * dark) * np.array(
            [(self.lamps,) * 3, (1, 1, 1), self.colours[1] + self.colours[0] * 0.5, (1, 1, 1)]
        )


def _towards(bearing: Bearing, facing: float, lowest: float = -90) -> Floats:
    heading = bearing.azimuth - facing + 180
    return placing(heading=heading, pitch=max(lowest, bearing.height))[:3, 1]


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
    veil = horizon.mean() * _GREY * (0.94 - 0.2 * rain) * (1 - night) + horizon * night
    diffuse = (sky.mean() + key.mean() * 0.4) * _GREY * (1 - 0.14 * rain) * (
        1 - night
    ) + sky * night
    dull = np.array([key * 0.04, diffuse, diffuse * 0.8, veil * (0.8 + 0.18 * fog), veil, veil])
    lamps = _ramp(sun.height, 4 + 3 * overcast, 0)
    return Daylight(
        sun=_towards(sun, facing),
        moon=_towards(moon, facing),
        key=_towards(sun if sun.height > _MOON_TAKES_OVER_DEG else moon, facing, _LOWEST_KEY_DEG),
        colours=(colours + (dull - colours) * overcast).astype(np.float32),
        night=night,
        lamps=lamps,
        overcast=overcast,
        fog=fog,
        rain=rain,
        windows=(
            max(lamps, rain * 0.7) * _ramp(minute, 25 * 60 + 31, 25 * 60 + 30),
            _ramp(sun.height, 9, 3) * _ramp(minute, 23 * 60 + 41, 23 * 60 + 40),
            _ramp(minute, 20 * 60 + 50, 20 * 60 + 51) * _ramp(minute, 24 * 60 + 21, 24 * 60 + 20),
        ),
    )
