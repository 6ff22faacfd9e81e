"""What is left out to save time must not show."""

import numpy as np
import pytest

from benchmarks.shots import riding, view
from messages.settings import Settings
from render.scene.camera import View
from render.scene.quality import GRASS_DETAILS, quality_for
from rules.ground.places import HOME
from tests.render.scene.easel import Easel, changed, roughness

NOON = 13 * 60
SHOTS = {
    "street": view(HOME, NOON, (9, -6, 1.6), (-10, 4, 2)),
    "kitchen": view(HOME, NOON, (-1.4, 12.8, 1.6), (2, 14, 1.1)),
    "store": view("store", NOON, (-2, 2, 1.6), (0, 11, 1.6)),
    "ride": riding(NOON, into_s=250),
}


@pytest.mark.parametrize("name", SHOTS)
def test_culling_changes_nothing(easel, monkeypatch, name):
    culled = easel.paint(SHOTS[name])
    monkeypatch.setattr(View, "touches", lambda _, boxes: np.ones(boxes.shape[1], bool))
    monkeypatch.setattr(View, "reaches", lambda *_: True)
    assert changed(culled, easel.paint(SHOTS[name])) < 0.002


@pytest.mark.parametrize("name", SHOTS)
def test_far_detail_that_is_shed_is_a_small_part_of_the_picture(easel, monkeypatch, name):
    size = 1280, 720
    thinned = easel.paint(SHOTS[name], size)
    monkeypatch.setattr("render.scene.camera._DETAIL_PIXELS", 0)
    assert changed(thinned, easel.paint(SHOTS[name], size), by=25) < 0.015


@pytest.mark.parametrize("size", [(1, 1), (1, 400), (900, 2)])
@pytest.mark.parametrize("smoothing", ["on", "off"])
def test_any_size_of_window_is_drawn(easel, size, smoothing):
    easel.scene.follow(Settings(anti_aliasing=smoothing))
    assert easel.paint(SHOTS["street"], size).mean() > 50


def test_a_gpu_gets_high_grass_and_anti_aliasing_unless_the_settings_say_otherwise():
    gpu, software = "NVIDIA GeForce GTX 1060/PCIe/SSE2", "llvmpipe (LLVM 15.0.6, 256 bits)"
    assert quality_for(Settings(), gpu) == (GRASS_DETAILS["high"], 4, False)
    assert quality_for(Settings(), software) == (GRASS_DETAILS["medium"], 0, True)
    plain = Settings(grass_detail="low", anti_aliasing="off")
    assert quality_for(plain, gpu) == (GRASS_DETAILS["low"], 0, False)


def test_a_gpu_draws_the_same_picture_with_smoother_edges(easel):
    jagged, smooth = easel.paint(SHOTS["store"]), Easel("a GPU").paint(SHOTS["store"])
    assert changed(jagged, smooth, by=60) < 0.03
    assert (np.diff(smooth, axis=1) ** 2).mean() < (np.diff(jagged, axis=1) ** 2).mean() * 0.8
    assert roughness(smooth) > roughness(jagged) * 0.7


def test_a_place_is_let_go_even_when_each_picture_is_of_another(gl_window):
    easel = Easel()
    for place in ("higgins", "luna", "store"):
        easel.paint(view(place, NOON, (0, -4, 1.6), (0, 8, 1)), (64, 36))
    assert [*easel.scene._stages._stages] == ["store"]
