"""Which keys do something just now."""

from messages.world import World
from render.hud.waiting import boarding_offer, skip_offer
from render.paper import stationery
from render.paper.canvas import Canvas
from render.paper.lettering import PRINT, Style
from render.paper.stationery import PAPER
from rules.grass.tools import Tool, held_by
from rules.ground.walking import Posture

# Keys with a space between them, and what they do.
Hint = tuple[str, str]

_HINT = Style(PRINT, 15)
_BAR = "Click Space"
_WATCH = ("T", "Hold for the watch")
_LEARNING_TO_WALK_S = 25


def hints_for(world: World, *, absorbed: bool = False) -> tuple[Hint, ...]:
    """Whoever is `absorbed` in their work needs no telling how to do it."""
    offers = (("R", boarding_offer(world)), ("F", skip_offer(world)))
    offered = tuple((key, offer.words) for key, offer in offers if offer)
    return offered if absorbed else offered + _on_foot(world)


def _on_foot(world: World) -> tuple[Hint, ...]:
    if world.trip_of(world.me):
        return (_WATCH,)
    if world.siblings[world.me].posture is not Posture.STANDING or world.chore_of(world.me):
        return ()
    if held := held_by(world.me, world.tools):
        return _with(held, world.can_litres)
    if world.clock.played_s < _LEARNING_TO_WALK_S:
        return (("W A S D", "Walk"), ("Mouse", "Look"), ("Shift", "Run"), _WATCH)
    return ()


def _with(tool: Tool, can_litres: float) -> tuple[Hint, ...]:
    kind = tool.kind
    leave = ("Q", "Get off" if kind.ridden else "Put down")
    if not tool.wear.fuel:
        return (
            (("E", "Refuel, at the can"), leave) if kind.burns_petrol and can_litres else (leave,)
        )
    if tool.stalled:
        return (_BAR, "Let go, then hold again"), leave
    steering = (("A D", "Steer"),) if kind.ridden else ()
    return (_BAR, f"Hold to {kind.does}"), *steering, ("Tab", "What did I miss?"), leave


def draw_hint(canvas: Canvas, hint: Hint) -> None:
    keys, words = hint
    keys_width = stationery.keys_width(canvas, keys)
    width = keys_width + canvas.measure(words, _HINT)[0] + 32
    stationery.pill(canvas, width / 2, 0, width, 38)
    stationery.keys(canvas, keys, 9, -1)
    canvas.write(words, keys_width + 18, 0, _HINT, PAPER)
