"""How a grid lies over a picture."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wending.maps.box import Box, box_round
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.square.map import covered

Shape = Literal["flat", "pointy", "square"]

MOST_ACROSS = 200
MOST_HEXES = 10_000

_Count = Annotated[int, Meta(ge=2, le=MOST_ACROSS)]
_Number = Annotated[int, Meta(ge=0, le=99)]
_Part = Annotated[float, Meta(ge=-1, le=2)]


class Alignment(Struct, frozen=True):
    """Where a grid of cells lies on a picture.

    `first` numbers the cell at the top left. If it is `raised`, the second column of flat hexes sits higher than the
    first, or the second row of pointy ones further left.

    `box` is the left, top, right and bottom of the whole grid, as parts of the picture's width and height. So it also
    fits a sharper copy.
    """

    shape: Shape
    columns: _Count
    rows: _Count
    first: tuple[_Number, _Number]
    raised: bool = False
    box: tuple[_Part, _Part, _Part, _Part] = (0, 0, 1, 1)

    @property
    def grid(self) -> HexGrid:
        """The hex grid that this alignment describes. It means nothing for squares."""
        pointy = self.shape == "pointy"
        first_line = self.first[1] if pointy else self.first[0]
        shoved_line = first_line if self.raised else first_line + 1
        return HexGrid(pointy, "odd" if shoved_line % 2 else "even")

    @property
    def cells(self) -> list[Cell]:
        return covered(self.first, self.columns, self.rows)

    @property
    def extent(self) -> Box:
        """The bounds of the whole grid in the map's units, where `box` has them in the picture's."""
        column, row = self.first
        if self.shape == "square":
            return column, row, column + self.columns, row + self.rows
        ends = [*covered(self.first, 2, 2), *covered((column + self.columns - 2, row + self.rows - 2), 2, 2)]
        return box_round(corner for cell in ends for corner in self.grid.corners(cell))
