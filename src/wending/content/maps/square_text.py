"""A square map drawn as text."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from wending.content.maps.doors import DOOR, LOCKED_PORTCULLIS, SECRET_DOOR, door_lines
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Square, Wall, square_label
from wending.maps.square.outline import EAST, NORTH, SIDES, SOUTH, WEST, outline

_ROCK = "# "
_SQUARES = {
    ".": Square(),
    ":": Square("difficult"),
    "~": Square("shallow water"),
    "W": Square("deep water"),
    "@": Square("whirlpool"),
    "O": Square("pit"),
    "L": Square("lava"),
    "I": Square("ice"),
    "*": Square("snow"),
    "=": Square("deep water", bridge=True),
    "H": Square("pit", bridge=True),
}
_DOORS = {"+": DOOR, "S": SECRET_DOOR, "P": LOCKED_PORTCULLIS}


def read_plan(text: str, walls: Iterable[Wall] = (), *, name: str = "Plan", dark: bool = True) -> SquareMapDraft:
    """Read a square map that is drawn as text.

    One character is one square, and the text's very first is 0,0. The floor is walled all round, besides `walls`.

        #  rock, as is a space    ~  shallow water    O  pit     =  bridge over deep water    +  door
        .  floor                  W  deep water       L  lava    H  bridge over a pit         S  secret door
        :  difficult ground       @  whirlpool        I  ice     *  snow                      P  locked portcullis

    A door has a square of its own, with rock to either side, and bars that square's north or west edge. A secret one
    bars the opposite edge too. Raises `ValueError` for any other sign, or a door that is not in such a gap.
    """
    rows = enumerate(text.splitlines())
    signs = {(x, y): sign for y, row in rows for x, sign in enumerate(row) if sign not in _ROCK}
    for cell, sign in signs.items():
        if sign not in _SQUARES and sign not in _DOORS:
            raise ValueError(f"{sign!r} at {square_label(cell)} is not a sign of a plan")
    squares = tuple((cell, _SQUARES.get(signs[cell], Square())) for cell in sorted(signs))
    doors = tuple(_door(signs, cell, sign) for cell, sign in signs.items() if sign in _DOORS)
    return SquareMapDraft(name, squares, (*outline(signs), *walls), doors, dark)


def _is_open(floor: Collection[Cell], cell: Cell, side: Cell) -> bool:
    return (cell[0] + side[0], cell[1] + side[1]) in floor


def _door(floor: Collection[Cell], cell: Cell, sign: str) -> FeatureDraft:
    ways = {side for side in SIDES if _is_open(floor, cell, side)}
    ends = next((pair for pair in ((NORTH, SOUTH), (WEST, EAST)) if ways == set(pair)), None)
    if ends is None:
        raise ValueError(f"The door at {square_label(cell)} needs floor before and behind it, and rock to either side")
    lines = door_lines(cell, ends[0], secret=sign == "S", barred=sign == "P")
    return replace(_DOORS[sign], at=square_label(cell), lines=lines)
