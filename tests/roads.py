"""Whether vehicles touch, however they are turned."""

import math
from itertools import combinations

from rules.town.traffic.passers import SIZES


def corners(pose, size):
    width, length = size
    return [pose.beside(x * width / 2, y * length / 2) for x in (-1, 1) for y in (-1, 1)]


def overlap(one, one_size, other, other_size):
    if math.dist(one.point, other.point) > (math.hypot(*one_size) + math.hypot(*other_size)) / 2:
        return False
    outlines = corners(one, one_size), corners(other, other_size)
    for heading in (one.heading, one.heading + 90, other.heading, other.heading + 90):
        sin, cos = math.sin(math.radians(heading)), math.cos(math.radians(heading))
        first, second = ([x * sin + y * cos for x, y in outline] for outline in outlines)
        if max(first) <= min(second) or max(second) <= min(first):
            return False
    return True


def crashes(passers):
    return [
        (one, other)
        for one, other in combinations(passers, 2)
        if overlap(one.pose, SIZES[one.kind], other.pose, SIZES[other.kind])
    ]
