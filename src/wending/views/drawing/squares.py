"""A square map, drawn."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wending.engine.model.feature import Feature
from wending.maps.box import Box, box_round
from wending.maps.hex.grid import Cell, Point
from wending.maps.square.map import Ground, Square, SquareMap, Wall, square_of
from wending.views.drawing.svg_painter import INK, PAPER, PENCIL, SECRET, Drawing, Line, Marking, SvgPainter

PAINTER = SvgPainter(36)
MARKING = Marking(letters=16, name_down=14, flag=(0, 0))

_GROUNDS: dict[Ground, str] = {
    "floor": "#f6eeda",
    "difficult": "#e0d0b0",
    "shallow water": "#bad8da",
    "deep water": "#74a4bc",
    "whirlpool": "#5f90ac",
    "pit": "#3a2e26",
    "lava": "#e8702c",
    "ice": "#d6eaf2",
    "snow": "#ffffff",
}
_WOOD = "#d6a462"


def draw_squares(land: SquareMap, features: list[Feature]) -> Drawing:
    squares = list(land.squares.items())
    outlines = [_outline(cell, each) for cell, each in squares]
    box = box_round(corner for outline in outlines for corner in outline)
    walls = sorted({*land.walls, *(wall for _, each in squares for wall in each.walls)})
    return Drawing(
        PAINTER,
        MARKING,
        box,
        _centre,
        [],
        [
            *_grounds(squares, pictured=land.pictured),
            PAINTER.fill(outlines, "none", stroke=INK, stroke_width=0.5, opacity=0.3),
            PAINTER.stroke((_line(wall) for wall in walls if not wall.see_through), INK, 2 if land.pictured else 3.5),
            PAINTER.stroke((_line(wall) for wall in walls if wall.see_through), INK, 2, stroke_dasharray="1 5"),
            *(part for door in features if door.lines for part in _door(door)),
            *_numbers(box),
        ],
        outlines if land.pictured else [],
    )


def _centre(label: str) -> Point | None:
    cell = square_of(label)
    return cell and (cell[0] + 0.5, cell[1] + 0.5)


def _outline(cell: Cell, square: Square) -> Line:
    x, y = cell
    return square.shape or ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))


def _line(wall: Wall) -> Line:
    return (wall.x1, wall.y1), (wall.x2, wall.y2)


def _grounds(squares: list[tuple[Cell, Square]], *, pictured: bool) -> Iterator[Element]:
    shapes: dict[str, list[Line]] = defaultdict(list)
    for cell, each in squares:
        if each.bridge or each.ground != "floor" or not pictured:
            shapes[_WOOD if each.bridge else _GROUNDS[each.ground]].append(_outline(cell, each))
    yield from (PAINTER.fill(alike, colour, opacity=0.7 if pictured else 1) for colour, alike in shapes.items())


def _door(door: Feature) -> Iterator[Element]:
    """Draw a door. A secret one is marked S, and a locked one L."""
    secret, lines = door.visibility != "obvious", [_line(each) for each in door.lines]
    yield PAINTER.stroke(lines, SECRET if secret else INK, 8, stroke_linecap="butt")
    yield PAINTER.stroke(lines, _WOOD if door.state == "closed" and not secret else PAPER, 5, stroke_linecap="butt")
    letters = "S" if secret else ""
    if door.locked:
        letters += "L"
    if letters:
        (x1, y1), (x2, y2) = lines[0]
        yield PAINTER.write(letters, ((x1 + x2) / 2, (y1 + y2) / 2), 14, SECRET, font_weight="bold")


def _numbers(box: Box) -> Iterator[Element]:
    left, top, right, bottom = box
    yield from (PAINTER.write(str(x), (x + 0.5, top - 0.4), 10, PENCIL) for x in range(round(left), round(right)))
    yield from (PAINTER.write(str(y), (left - 0.5, y + 0.5), 10, PENCIL) for y in range(round(top), round(bottom)))
