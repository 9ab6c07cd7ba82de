"""Fitting a grid to a picture's pixels."""

from math import log

from msgspec.structs import replace

from wending.engine.rules.command import Denied
from wending.maps.alignment import MOST_ACROSS, Alignment
from wending.maps.box import Box, scale_between

FEWEST_PIXELS = 8
"""The fewest pixels across a hex or a square."""

MOST_STRETCH = 2
"""How many times wider than tall, or taller than wide, a cell may be drawn."""


def pixels_under(alignment: Alignment, size: tuple[int, int]) -> Box:
    """The part of a picture of this size that a grid covers. Raises `Denied` if it cannot be that picture's grid."""
    (left, top, right, bottom), (width, height) = alignment.box, size
    pixels = left * width, top * height, right * width, bottom * height
    if right <= left or bottom <= top:
        raise Denied("The grid must run from its top left to its bottom right.")
    wide, tall = (pixels[2] - pixels[0]) / alignment.columns, (pixels[3] - pixels[1]) / alignment.rows
    grid = f"With {alignment.columns} columns and {alignment.rows} rows, each cell is {wide:.0f} by {tall:.0f} pixels"
    if min(wide, tall) < FEWEST_PIXELS:
        raise Denied(f"{grid}. It takes at least {FEWEST_PIXELS} each way.")
    if max(wide / tall, tall / wide) > MOST_STRETCH:
        raise Denied(f"{grid}, which is far out of shape. Check both numbers.")
    if max(right - left, bottom - top) > 1.5:
        raise Denied("The grid is much larger than the picture.")
    return pixels


def with_rows_that_fit(alignment: Alignment, size: tuple[int, int]) -> Alignment:
    """The grid with the number of rows that stretches its cells least, on a picture of this size."""

    def stretch(each: Alignment) -> float:
        wide, tall = scale_between(each.extent, each.box)
        return abs(log(wide * size[0] / (tall * size[1]))) if min(wide, tall) > 0 else 0

    return min((replace(alignment, rows=rows) for rows in range(2, MOST_ACROSS + 1)), key=stretch)
