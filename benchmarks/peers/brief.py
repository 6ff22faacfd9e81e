"""The game's shaders and light, reworded for Panda3D so that it draws the very same picture."""

import re

import numpy as np

from benchmarks.peers.street import MINUTE, PLACE, SIZE, VIEW_DEG, eye_at
from render.scene.camera import Camera
from render.scene.daylight import WEATHERS, daylight
from render.scene.gl.program import source_of
from render.scene.kit.forms.shape import placing
from render.scene.passes.frame import frame_values
from render.scene.passes.lamps import UNLIT, lamp_table, lighting_of
from render.scene.passes.shadow_map import TO_TEXTURE, projection_for
from render.scene.passes.shadows import THRIFTY_TEXELS
from render.scene.passes.solids import Shading
from render.scene.shot import Shot
from render.scene.stage import Stage
from render.scene.still import still_world
from render.scene.town.lots import own_pieces
from rules.sky import Weather

_BLOCK = re.compile(r"layout\(std140.*?\{(.*?)\};", re.DOTALL)
_FIELD = re.compile(r"(mat4|vec3|float) (\w+);")
_FLOATS = {"mat4": 16, "vec3": 3, "float": 1}
_PANDA_NAMES = {
    "model": "p3d_ModelMatrix",
    "world_to_screen": "p3d_ViewProjectionMatrix",
    "position": "p3d_Vertex",
}


def _for_panda(*names, **constants):
    """It has no uniform blocks, and finds attributes and matrices by names of its own."""
    source = source_of(names, **constants)
    source = _BLOCK.sub(lambda block: _FIELD.sub(r"uniform \1 \2;", block[1]), source)
    source = re.sub(r"layout\(location = \d\) ", "", source)
    return re.sub(r"\w+", lambda word: _PANDA_NAMES.get(word[0], word[0]), source)


def _uniforms(values):
    uniforms, at = {}, 0
    for kind, name in _FIELD.findall(_BLOCK.search(source_of(()))[1]):
        at += -at % 4 * (kind != "float")
        uniforms[name] = values.ravel()[at : at + _FLOATS[kind]].tolist()
        at += _FLOATS[kind]
    return uniforms


def brief():
    stage = Stage(PLACE, {})
    light = daylight(MINUTE, stage.facing, WEATHERS[Weather.SUN])
    projection = projection_for(light.key, *stage.shadowed(None), THRIFTY_TEXELS)
    shot = Shot(still_world(PLACE, MINUTE), PLACE, eye_at(0), MINUTE * 60, 0)
    camera = Camera(placing(), VIEW_DEG, SIZE, thrifty=True)
    (shop,) = (piece for piece in own_pieces(PLACE) if piece.indoors)
    corners = shop.standing.corners.reshape(-1, 3)
    box = np.append(corners.max(0) + corners.min(0), np.ptp(corners, axis=0)) / 2
    solids = {
        shading.name: [
            _for_panda("light", "solid.vert", SHADING=shading),
            _for_panda("solid.frag", SHADING=shading),
        ]
        for shading in Shading
    }
    return {
        "shaders": {
            **solids,
            "sky": [_for_panda("light", "sky.vert"), _for_panda("tint.frag")],
            "caster": [
                _for_panda("caster.vert").replace(
                    "? p3d_ModelMatrix", "? world_to_shadow * p3d_ModelMatrix"
                ),
                _for_panda("caster.frag"),
            ],
        },
        "uniforms": _uniforms(frame_values(shot, camera, light, TO_TEXTURE @ projection)),
        "shadow_projection": projection.ravel().tolist(),
        "shadow_texels": THRIFTY_TEXELS,
        "no_lamps": UNLIT.lamps.T.ravel().tolist(),
        "shop_lamps": lighting_of(box, lamp_table(shop.lamps)).lamps.T.ravel().tolist(),
        "facing": stage.facing,
        "smallest_m": [[gap, camera.smallest_m(gap)] for gap in (0, 6, 12, 20, 32, 50, 75, 110)],
    }
