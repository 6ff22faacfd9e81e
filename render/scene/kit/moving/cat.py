"""A plump ginger cat, a little larger than life so that it reads from a porch."""

from render.scene.kit.forms.palette import darker
from render.scene.kit.forms.shape import Shape, Spot, join
from render.scene.kit.forms.solids import ball, card, cone, disc, lathe, rod

_COAT, _BIB = "orange", "white"
_STRIPE = darker(_COAT, 0.3)
LEG_M = 0.2
EYES: tuple[Spot, Spot] = ((-0.052, 0.118, 0.02), (0.052, 0.118, 0.02))


def head(awake: bool) -> Shape:
    """Round the origin."""
    _, y, z = EYES[1]
    eye = (
        join(disc("lime", 0.05, 0.054, (0, 0, 0), 8), disc("black", 0.018, 0.046, (0, 0.003, 0), 6))
        if awake
        else card("black", 0.05, 0.01)
    )
    ear = join(cone(_COAT, 0.062, 0.125, sides=4), cone("pink", 0.036, 0.085, (0, 0.022, 0.005), 4))
    whiskers = (rod(_BIB, 0.003, (0.04, 0.125, -0.035), (0.19, 0.12, z)) for z in (-0.01, -0.06))
    return join(
        ball(_COAT, (0.14, 0.12, 0.115), (0, 0, 0), 1),
        ball(_BIB, (0.065, 0.045, 0.042), (0, 0.095, -0.042), 1),
        ball("pink", 0.016, (0, 0.138, -0.018)),
        eye.at(EYES[1][0], y - 0.006, z, 22).paired().seen_as(0.12),
        ear.at(0.075, 0, 0.065, roll=16).paired().seen_as(0.3),
        join(*whiskers).paired().seen_as(0.05),
    )


def body() -> Shape:
    """Along y, round the origin."""
    profile = ((0.03, -0.25), (0.09, -0.21), *((0.125, z / 100) for z in range(-15, 11, 5)))
    barrel = lathe(_COAT, (*profile, (0.11, 0.19), (0.06, 0.27)), sides=10).at(pitch=-90)
    _, y, z = barrel.corners.mean(axis=1).T
    barrel.paint[(abs(y + 0.025) < 0.125) & (y // 0.05 % 2 == 1) & (z > 0), :, :3] = _STRIPE
    return join(barrel, ball(_BIB, (0.09, 0.12, 0.08), (0, 0.14, -0.055), 1))


def haunches() -> Shape:
    thigh = ball(_COAT, (0.07, 0.12, 0.1), (0.095, -0.04, 0.09), 1)
    return join(thigh, ball(_BIB, (0.036, 0.06, 0.026), (0.11, 0.07, 0.024))).paired()


def leg() -> Shape:
    """Hangs from the origin."""
    shank = rod(_COAT, 0.036, (0, 0, 0.04), (0, 0, 0.03 - LEG_M), sides=6)
    return join(shank, ball(_BIB, (0.04, 0.052, 0.034), (0, 0.012, 0.03 - LEG_M))).seen_as(0.25)


def tail() -> Shape:
    """Rises from the origin, and curls at the tip."""
    joints = (0, 0.02, -0.02), (0, -0.07, 0.1), (0, -0.07, 0.26), (0, -0.02, 0.36)
    return join(rod(_COAT, 0.032, *joints, sides=6), ball(_BIB, 0.042, joints[-1])).seen_as(0.35)
