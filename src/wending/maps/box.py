"""Upright rectangles on a map."""

from collections.abc import Iterable

from wending.maps.grid import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def overlap(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def box_round(points: Iterable[Point], margin: float = 0) -> Box:
    """With no points, it is round the origin."""
    across, down = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return min(across) - margin, min(down) - margin, max(across) + margin, max(down) + margin
