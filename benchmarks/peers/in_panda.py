"""The street in Panda3D, tuned as its manual says.

Each lot is one flattened mesh that Panda3D culls and draws nearest first, the shadow map is drawn
once, and no ShowBase, sound or task runs.
"""

import math

import numpy as np
from panda3d import core

from benchmarks.peers.street import SIZE, VIEW_DEG, at_level, eye_at, placed
from render.scene.camera import FAR_M, NEAR_M
from render.scene.kit.forms.shape import join, placing
from render.scene.kit.forms.triangles import triangulated
from render.scene.kit.outdoors.horizon import countryside, dome, fair_clouds

_SETTINGS = """
load-display p3headlessgl
gl-version 3 3
gl-check-errors false
sync-video false
textures-power-2 none
"""


def _matrix(rows):
    return core.Mat4(*np.reshape(rows, (4, 4)).T.ravel().tolist())


def _node(shape):
    vertices, triangles, _ = triangulated(shape)
    layout = core.GeomVertexArrayFormat()
    layout.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    # Only colours arrive scaled to 1.
    layout.add_column("facing", 4, core.Geom.NT_int8, core.Geom.C_color)
    layout.add_column("paint", 4, core.Geom.NT_uint8, core.Geom.C_color)
    data = core.GeomVertexData(
        "", core.GeomVertexFormat.register_format(layout), core.Geom.UH_static
    )
    data.modify_array_handle(0).copy_data_from(vertices.tobytes())
    faces = core.GeomTriangles(core.Geom.UH_static)
    faces.set_index_type(core.Geom.NT_uint32)
    faces.modify_vertices().modify_handle().copy_data_from(triangles.tobytes())
    geom, node = core.Geom(data), core.GeomNode("")
    geom.add_primitive(faces)
    node.add_geom(geom)
    return core.NodePath(node)


class Tuned:
    def __init__(self, brief):
        core.load_prc_file_data("", _SETTINGS)
        self._brief, self._engine = brief, core.GraphicsEngine.get_global_ptr()
        self._pipe = core.GraphicsPipeSelection.get_global_ptr().make_default_pipe()
        self._shaders = {
            name: core.Shader.make(core.Shader.SL_GLSL, *sources)
            for name, sources in brief["shaders"].items()
        }
        self._screen = self._buffer(SIZE, colour_bits=8, depth_bits=24)
        self._root = core.NodePath("street")
        for name, value in brief["uniforms"].items():
            self._root.set_shader_input(name, _matrix(value) if len(value) == 16 else tuple(value))
        self._root.set_shader_inputs(lamps=_matrix(brief["no_lamps"]), indoors=0.0)
        self._root.set_shader(self._shaders["SHADOW"])
        bins = core.CullBinManager.get_global_ptr()
        bins.set_bin_type("opaque", bins.BT_front_to_back)
        for piece, matrix in placed(self._piece):
            lot = self._root.attach_new_node("lot")
            lot.set_mat(_matrix(matrix))
            piece.instance_to(lot)
        self._cast_shadows()
        self._hills = self._behind(countryside(mansion=False), "NOTHING", 0)
        self._hills.set_mat(_matrix(placing(heading=180 - brief["facing"])))
        self._behind(join(fair_clouds(), dome()), "sky", 1)

        lens = core.PerspectiveLens()
        lens.set_aspect_ratio(SIZE[0] / SIZE[1])
        lens.set_min_fov(VIEW_DEG)
        lens.set_near_far(NEAR_M, FAR_M)
        self._camera = self._root.attach_new_node(core.Camera("eye", lens))
        self._screen.make_display_region().set_camera(self._camera)

    def _buffer(self, size, colour_bits, depth_bits, *host):
        wanted = core.FrameBufferProperties()
        wanted.set_rgb_color(bool(colour_bits))
        wanted.set_rgba_bits(*[colour_bits] * 4)
        wanted.set_depth_bits(depth_bits)
        window, flags = core.WindowProperties.size(*size), core.GraphicsPipe.BF_refuse_window
        buffer = self._engine.make_output(self._pipe, "", 0, wanted, window, flags, *host)
        buffer.set_clear_depth_active(True)
        return buffer

    def _piece(self, piece):
        model = core.NodePath("piece")
        self._model(join(piece.standing, piece.ground)).reparent_to(model)
        if piece.indoors:
            model.set_shader_inputs(lamps=_matrix(self._brief["shop_lamps"]), indoors=1.0)
        return model

    def _model(self, shape):
        return _node(at_level(shape))

    def _behind(self, shape, shader, turn):
        model = _node(shape)
        model.reparent_to(self._root)
        model.set_shader(self._shaders[shader])
        model.set_bin("fixed", turn)
        model.node().set_bounds(core.OmniBoundingVolume())
        return model

    def _cast_shadows(self):
        size, shadow_map = [self._brief["shadow_texels"]] * 2, core.Texture()
        buffer = self._buffer(size, 0, 16, self._screen.get_gsg(), self._screen)
        buffer.add_render_texture(shadow_map, buffer.RTM_bind_or_copy, buffer.RTP_depth)
        shadow_map.set_minfilter(core.SamplerState.FT_shadow)
        shadow_map.set_magfilter(core.SamplerState.FT_shadow)
        shadow_map.set_wrap_u(core.SamplerState.WM_clamp)
        shadow_map.set_wrap_v(core.SamplerState.WM_clamp)
        casting = core.NodePath("")
        casting.set_shader(self._shaders["caster"], 1)
        casting.set_shader_input(
            "world_to_shadow", _matrix(self._brief["shadow_projection"]), priority=1
        )
        casting.set_depth_offset(-1)
        sun = self._root.attach_new_node(core.Camera("sun"))
        sun.node().set_initial_state(casting.get_state())
        sun.node().set_cull_bounds(core.OmniBoundingVolume())
        sun.node().set_lod_scale(1e3)
        buffer.make_display_region().set_camera(sun)
        self._engine.render_frame()
        buffer.set_active(False)
        self._root.set_shader_input("shadow_map", shadow_map)

    def draw(self, frame):
        eye = eye_at(frame)
        self._camera.set_pos_hpr(eye.x, eye.y, eye.z, -eye.heading, eye.pitch, 0)
        self._root.set_shader_input("eye", eye.x, eye.y, eye.z)
        self._hills.set_pos(eye.x, eye.y, 0)
        self._engine.render_frame()

    def save(self, path):
        self._screen.save_screenshot(path)


class WithLevels(Tuned):
    """Also sheds far detail with LODNodes, by the game's own law and with its stand-ins."""

    def _model(self, shape):
        corners = shape.corners.reshape(-1, 3)
        low, high = corners.min(axis=0), corners.max(axis=0)
        half_m, levels = float(max(high - low)) / 2, core.NodePath(core.LODNode(""))
        levels.node().set_center(tuple((low + high) / 2))
        gaps, sizes = zip(*self._brief["smallest_m"], strict=True)
        for near, far, smallest_m in zip(gaps, (*gaps[1:], math.inf), sizes, strict=True):
            _node(at_level(shape, smallest_m)).reparent_to(levels)
            levels.node().add_switch(far + half_m, near and near + half_m)
        return levels
