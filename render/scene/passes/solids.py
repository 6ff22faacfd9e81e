"""Draws meshes, each with the cheapest shading that shows all there is to see on it."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from render.scene.gl.mesh import Mesh, Runs
from render.scene.gl.program import Program
from render.scene.kit.forms.shape import Floats
from render.scene.passes.lamps import UNLIT, Lighting
from render.scene.passes.torches import BEAM


class Shading(IntEnum):
    """What is worked out for each pixel. In software, a shadow costs four times nothing."""

    NOTHING = 0
    PATTERN = 1
    SHADOW = 2
    TORCH = 3


class Drawn(NamedTuple):
    mesh: Mesh
    runs: Runs
    matrix: Floats
    lighting: Lighting = UNLIT
    shading: int = Shading.NOTHING


class Solids:
    def __init__(self) -> None:
        self._programs = [
            Program(("light", "solid.vert"), ("torch", "solid.frag"), SHADING=shading, **BEAM)
            for shading in Shading
        ]

    def draw(self, solids: Iterable[Drawn]) -> None:
        program, lit = None, None
        for mesh, runs, matrix, lighting, shading in solids:
            if self._programs[shading] is not program:
                program, lit = self._programs[shading], None
                program.use()
            assert program
            if lighting is not lit:
                program.light(*(lit := lighting))
            program.place(matrix)
            mesh.draw(runs)
