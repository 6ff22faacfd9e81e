"""The street in Ursina: its own shader and sky, one mesh for each lot, and a cached shadow map."""

import numpy as np
import ursina
from panda3d.core import load_prc_file_data
from ursina.lights import DirectionalLight
from ursina.shaders import lit_with_shadows_shader

from benchmarks.peers.street import SIZE, VIEW_DEG, at_level, eye_at, placed
from render.scene.camera import FAR_M, NEAR_M
from render.scene.kit.forms.shape import join
from render.scene.kit.forms.triangles import triangulated
from render.scene.kit.outdoors.horizon import countryside

# Its y is up.
_AXES = [0, 2, 1]
_SHADOWED_M = 76
# Ursina switches a light's shadows on a moment after it is made.
_SHADOWS_DRAWN_BY_FRAME = 20


def _mesh(shape):
    vertices, triangles, _ = triangulated(at_level(shape))
    vertices = vertices.ravel()
    colours = np.pad(vertices["paint"][:, :3] / 255, ((0, 0), (0, 1)), constant_values=1)
    columns = vertices["position"][:, _AXES], colours, vertices["normal"][:, _AXES] / 127
    return ursina.Mesh(
        vertex_buffer=np.hstack(columns).astype(np.float32).tobytes(),
        vertex_buffer_length=len(vertices),
        vertex_buffer_format="p3f,c4f,n3f",
        triangles=triangles.ravel().tolist(),
    )


class _Sun(DirectionalLight):
    def update_bounds(self):
        """The ground that the game's map covers, and not the hills as well."""
        lens = self._light.get_lens()
        lens.set_film_size(_SHADOWED_M)
        lens.set_near_far(-_SHADOWED_M, _SHADOWED_M)


class Ursina:
    def __init__(self, brief):
        load_prc_file_data("", "load-display p3headlessgl\naudio-library-name null")
        self._app = ursina.Ursina(
            window_type="offscreen", size=SIZE, vsync=False, editor_ui_enabled=False
        )
        street = ursina.Entity(shader=lit_with_shadows_shader)
        for mesh, matrix in placed(lambda piece: _mesh(join(piece.standing, piece.ground))):
            heading = np.degrees(np.arctan2(matrix[0, 1], matrix[1, 1]))
            lot = ursina.Entity(parent=street, position=tuple(matrix[_AXES, 3]), rotation_y=heading)
            mesh.instance_to(lot)
        self._hills = ursina.Entity(parent=street, rotation_y=180 - brief["facing"])
        _mesh(countryside(mansion=False)).instance_to(self._hills)
        self._hills.hide(0b0001)

        sun = _Sun(shadow_map_resolution=[brief["shadow_texels"]] * 2)
        sun.look_at(-ursina.Vec3(*np.take(brief["uniforms"]["to_key"], _AXES)))
        ursina.camera.clip_plane_far = FAR_M
        ursina.Sky()
        lens = ursina.camera.perspective_lens
        lens.set_aspect_ratio(SIZE[0] / SIZE[1])
        lens.set_min_fov(VIEW_DEG)
        lens.set_near_far(NEAR_M, FAR_M)
        self._sun, self._frames = sun, 0

    def draw(self, frame):
        eye = eye_at(frame)
        ursina.camera.position = eye.x, eye.z, eye.y
        ursina.camera.rotation = -eye.pitch, eye.heading, 0
        self._hills.position = eye.x, 0, eye.y
        self._app.step()
        self._frames += 1
        if self._frames == _SHADOWS_DRAWN_BY_FRAME:
            self._sun._light.get_shadow_buffer(self._app.win.get_gsg()).set_active(False)

    def save(self, path):
        self._app.win.save_screenshot(path)
