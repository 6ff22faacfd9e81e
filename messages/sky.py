"""The sky."""

from messages.kinds import View
from rules.sky import Bearing, Weather


class SkyView(View, frozen=True):
    sun: Bearing
    moon: Bearing
    weather: Weather
    # How wet the grass is, 0 to 1.
    wet_in_sun: float
    wet_in_shade: float
