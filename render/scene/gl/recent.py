"""Meshes that are wanted for a while and then not again, such as the poses of a passer-by."""

from collections.abc import Callable, Hashable

from render.scene.gl.mesh import Mesh
from render.scene.kit.forms.shape import Shape

# Several times what one picture draws, so that none is let go while it is in use.
_KEPT = 96


class Recent:
    def __init__(self) -> None:
        self._meshes: dict[Hashable, Mesh] = {}

    def __call__(self, make: Callable[..., Shape], *arguments: Hashable) -> Mesh:
        """The mesh of `make(*arguments)`."""
        key = make, arguments
        mesh = self._meshes[key] = self._meshes.pop(key, None) or Mesh(make(*arguments))
        if len(self._meshes) > _KEPT:
            self._meshes.pop(next(iter(self._meshes))).release()
        return mesh
