"""The wrist that the player has raised, to look at the watch."""

from render.scene.cast.picture import Picture
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.moving.people import SIBLINGS
from render.scene.kit.moving.watch import DIAL_Y, raised_wrist, watch_hand
from rules.ground.geometry import Pose

# From the eyes: right, ahead and up.
_HELD_AT = (-0.075, 0.3, -0.075)
_LOWERED_M = 0.24
# Length, width, and game seconds for one round.
_HANDS = ((0.018, 0.0046, 12 * 3600), (0.027, 0.0032, 3600))


def show(picture: Picture, eye: Floats) -> None:
    shot, (x, y, z) = picture.shot, _HELD_AT
    if not shot.watch or shot.me is None:
        return
    down = 1 - shot.watch
    wrist = eye @ placing(x - down * 0.05, y, z - down * _LOWERED_M, -8, -12 - down * 50, -9)
    parts = [(picture.models(raised_wrist, SIBLINGS[shot.me]), wrist)]
    for layer, (length_m, width_m, round_s) in enumerate(_HANDS, start=1):
        turned = placing(y=DIAL_Y - layer * 0.0005, roll=360 * shot.second / round_s)
        parts.append((picture.models(watch_hand, length_m, width_m), wrist @ turned))
    picture.add(parts, Pose(*eye[:2, 3].tolist()))
