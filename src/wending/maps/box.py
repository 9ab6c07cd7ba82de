"""Upright rectangles on a map."""

from collections.abc import Iterable

from wending.maps.hex.grid import Point

Box = tuple[float, float, float, float]
"""A rectangle as its left, top, right and bottom."""


def scale_between(box: Box, other: Box) -> Point:
    """How many times wider and taller the `other` is."""
    return (other[2] - other[0]) / (box[2] - box[0]), (other[3] - other[1]) / (box[3] - box[1])


def carried(point: Point, box: Box, other: Box) -> Point:
    """Where a point lands if its `box` is moved and stretched to be the `other`."""
    wide, tall = scale_between(box, other)
    return other[0] + (point[0] - box[0]) * wide, other[1] + (point[1] - box[1]) * tall


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def overlap(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def box_round(points: Iterable[Point], margin: float = 0) -> Box:
    """The smallest box round some points, plus a margin. With no points, it is round the origin."""
    across, down = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return min(across) - margin, min(down) - margin, max(across) + margin, max(down) + margin
