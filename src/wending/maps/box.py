"""Upright rectangles on a map."""

from collections.abc import Iterable

from wending.maps.grid import Point

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def box_round(points: Iterable[Point], margin: float = 0) -> Box:
    """With no points, it is round the origin."""
    across, down = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
    return min(across) - margin, min(down) - margin, max(across) + margin, max(down) + margin
