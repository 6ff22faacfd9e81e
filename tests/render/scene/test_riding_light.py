"""The bus, the bicycle and the raised watch, as their rider sees them."""

import dataclasses

import pytest

from benchmarks.shots import riding
from tests.render.scene.easel import changed


@pytest.mark.parametrize("vehicle", ["bus", "bicycle"])
def test_each_has_its_own_view_and_moves_through_the_town(easel, vehicle):
    car = easel.paint(riding(780, into_s=100))
    early, late = (easel.paint(riding(780, into_s=s, vehicle=vehicle)) for s in (100, 160))
    assert changed(car, early) > 0.3
    assert changed(early, late) > 0.1


def test_the_watchs_hands_keep_the_time(easel):
    def dial(minute):
        shot = dataclasses.replace(riding(minute, into_s=100), watch=1.0)
        return easel.paint(shot)[215:285, 210:285]

    assert 0.01 < changed(dial(780), dial(800), by=80) < 0.15
    assert changed(dial(780), easel.paint(riding(780, into_s=100))[215:285, 210:285]) > 0.5
