"""The one polaroid that is posed: everyone beside grandma, looking at the camera."""

from msgspec.structs import replace

from messages.saves import SaveGame
from messages.world import World
from render.scene.shot import Eye
from render.scene.still import eye_towards
from rules.ground.geometry import Pose, heading_to
from rules.ground.places import COTTAGE, PLACES
from rules.ground.things import GRANDMA
from rules.ground.walking import Posture
from rules.saving import SavePoint

_HER = PLACES[COTTAGE].fixture(GRANDMA, 0)
# She faces whoever comes up to wish her a happy birthday.
_SHE_STANDS = Pose(*_HER.at[:2], heading_to(_HER.at[:2], _HER.stand.point))
# To her right and ahead of her, clear of the cake and the guests.
_SPOTS_M = ((-0.68, 0.2), (0.64, 0.45), (-1.22, -0.3), (1.62, 0.55))
_CAMERA_M = 4.7
_CAMERA_Z = 1.9
_VIEW_DEG = 47


def is_the_party(save: SaveGame, world: World) -> bool:
    """Only in person is she greeted out of doors."""
    return save.point is SavePoint.PORTRAIT and not world.siblings[save.sibling].indoors


def posed(world: World) -> tuple[World, Eye]:
    """A world for the photo alone, in which all are in line and empty-handed."""
    camera = _SHE_STANDS.ahead(_CAMERA_M)
    spots = (_SHE_STANDS.beside(*spot) for spot in _SPOTS_M)
    poses = (Pose(*spot, heading_to(spot, camera)) for spot in spots)
    siblings = tuple(
        replace(one, pose=next(poses), posture=Posture.STANDING, pitch=0) if one.connected else one
        for one in world.siblings
    )
    tools = tuple(tool for tool in world.tools if tool.holder is None)
    eye = eye_towards((*camera, _CAMERA_Z), (*_SHE_STANDS.point, 1.6), _VIEW_DEG)
    return replace(world, siblings=siblings, tools=tools), eye
