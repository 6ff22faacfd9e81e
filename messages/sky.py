"""The sky."""

from messages.kinds import View
from rules.sky import Bearing, Weather


class SkyView(View, frozen=True):
    sun: Bearing
    moon: Bearing
    weather: Weather
    # How wet everything is from rain, 0 to 1. `rules.grass.dew` adds the dew, cell by cell.
    soaked: float
