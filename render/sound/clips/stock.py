"""Keeps each clip once it is made, and knows of them all so that they can be made ahead."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product

from render.sound.clips.synthesis import Clip

Recipe = Callable[..., Clip]

# Each with all the arguments that it is ever called with.
LOOPS: dict[Recipe, list[tuple[object, ...]]] = {}
ONE_OFFS: dict[Recipe, list[tuple[object, ...]]] = {}


def _kept_in(shelf: dict, choices: tuple[Iterable[object], ...]) -> Callable[[Recipe], Recipe]:
    def keep(recipe: Recipe) -> Recipe:
        shelf[kept := cache(recipe)] = list(product(*choices))
        return kept

    return keep


def loop(*choices: Iterable[object]) -> Callable[[Recipe], Recipe]:
    """`choices` are the values that each of the recipe's parameters can take."""
    return _kept_in(LOOPS, choices)


def one_off(*choices: Iterable[object]) -> Callable[[Recipe], Recipe]:
    return _kept_in(ONE_OFFS, choices)


def every_clip() -> Iterator[Clip]:
    for recipe, takes in (ONE_OFFS | LOOPS).items():
        yield from (recipe(*take) for take in takes)
