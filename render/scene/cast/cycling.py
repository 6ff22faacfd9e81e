"""Someone on a bicycle."""

import math

from render.scene.cast.figures import Models, Parts, figure, spots_on
from render.scene.kit.forms.shape import Floats, placing
from render.scene.kit.moving.bicycle import GRIPS, SADDLE_AT
from rules.ground.people import Looks

_LEAN_DEG = -16
# Hip and knee, with the pedal halfway round, and how far each goes from there.
_LEGS_DEG, _PEDALLING_DEG = (62, -62), (20, -24)


def in_the_saddle(frame: Floats) -> Floats:
    x, y, z = SADDLE_AT
    return frame @ placing(x, y, z + 0.05, pitch=_LEAN_DEG)


def cyclist(
    models: Models, looks: Looks, frame: Floats, crank_turns: float, worn: tuple[str, ...] = ()
) -> Parts:
    """Without the bicycle, which stands at `frame`."""
    hips, hands = in_the_saddle(frame), spots_on(frame, GRIPS)
    (hip, knee), (lift, fold) = _LEGS_DEG, _PEDALLING_DEG
    push = math.sin(math.tau * crank_turns)
    left, right = (
        [*figure(models, looks, hips, bend=bend, nod=12, hands=hands, worn=worn)]
        for bend in ((hip + way * lift, knee + way * fold) for way in (push, -push))
    )
    # A figure ends with the thigh, shin and arm of its right side.
    return [*left[:-3], *right[-3:]]
