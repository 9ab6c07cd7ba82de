"""A hex map, drawn."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wending.engine.model.world import World
from wending.maps.box import box_round
from wending.maps.hex.grid import Cell, HexGrid, cell_of, label_of
from wending.maps.hex.map import Hex, HexMap
from wending.maps.terrain import Look
from wending.views.drawing.svg_painter import INK, PENCIL, Drawing, Line, Marking, SvgPainter, element

PAINTER = SvgPainter(44)
MARKING = Marking(letters=16, name_down=15, flag=(0, -3))

_TREE = "m0 0v-5m0 0c-9 0-8-9-4-10c0-6 8-6 8 0c4 1 5 10-4 10m0 5"
_FIR = "m0 0v-3h-6l6-15l6 15h-6m0 3"
_PALM = "m0 0q2-7 0-13q-5-3-8 2m8-2q5-3 8 2m-8-2q-2-5-6-4m6 4q2-5 6-4m-6 17"
_TUFT = "m-2 0l-2-4m4 4v-6m2 6l2-4m-4 4"
_REED = "m-7 0h14m-10-2l-2-5m5 5v-8m3 8l2-5m-5 7"
_WAVE = "m-9 0q3-4 6 0t6 0t6 0m-9 0"


def _three(sign: str) -> str:
    return f"m-14 2{sign}m28 0{sign}m-14 14{sign}"


_LOOKS: dict[Look, tuple[str, str]] = {
    "plains": ("#e6e3b8", _three(_TUFT)),
    "farmland": ("#eedca8", "m-14-6h30m-32 6h30m-32 6h30m-32 6h30"),
    "hills": ("#decfa4", "m-22 3q11-20 22 0m-5 10q13-24 26 0"),
    "forest": ("#b9ca96", _three(_TREE)),
    "deep forest": ("#96b394", _three(_FIR)),
    "jungle": ("#a0c6a0", _three(_PALM)),
    "swamp": ("#bec6ac", _three(_REED)),
    "desert": ("#f3dcb6", "m-20 2q10-8 20-2m-4 10q12-9 24-2m-10-12h1m-22 19h1"),
    "snow": ("#f1f5f4", _three("m-4-4h8m-6-3.5l4 7m0-7l-4 7m2 .5")),
    "mountains": ("#d2c6b6", "m-23 14l16-30l16 30m-16-30l-2 14l4 6m9-3l6-9l12 22"),
    "water": ("#b6d4d8", _three(_WAVE)),
}
"""For each look of terrain, its colour and the SVG path of a sign that is drawn from the hex's centre."""

_LINE_STYLES: dict[str, dict[str, str | float]] = {
    "canyon": {"stroke": "#5c3e2c", "stroke_width": 7},
    "cliff": {"stroke": "#5c3e2c", "stroke_width": 8, "stroke_dasharray": "2 3", "stroke_linecap": "butt"},
    "river": {"stroke": "#4f88a6", "stroke_width": 4.5},
    "road": {"stroke": "#7a4a24", "stroke_width": 3.5},
    "path": {"stroke": "#703e1e", "stroke_width": 2, "stroke_dasharray": "5 5"},
}
"""The stroke of each kind of way and edge, in the order that they are drawn."""


def draw_hexes(world: World, land: HexMap) -> Drawing:
    grid, hexes = land.grid, list(land.hexes.items())
    outlines: list[Line] = [grid.corners(cell) for cell, _ in hexes]
    labels = (PAINTER.write(label_of(cell), grid.centre(cell), 9, PENCIL, -0.68 * PAINTER.unit) for cell, _ in hexes)
    return Drawing(
        PAINTER,
        MARKING,
        box_round(corner for outline in outlines for corner in outline),
        lambda label: grid.centre(cell) if (cell := cell_of(label)) else None,
        list(_terrain(world, grid, [(cell, each) for cell, each in hexes if not each.patch])),
        [
            PAINTER.fill(outlines, "none", stroke=INK, stroke_width=0.6, opacity=0.4),
            *_ways_and_edges(grid, hexes),
            *labels,
        ],
        [outline for outline, (_, each) in zip(outlines, hexes, strict=True) if each.patch],
    )


def _terrain(world: World, grid: HexGrid, hexes: list[tuple[Cell, Hex]]) -> Iterator[Element]:
    cells: dict[Look, list[Cell]] = defaultdict(list)
    for cell, each in hexes:
        cells[world.terrain(each.terrain).look].append(cell)
    for look, alike in cells.items():
        wash, sign = _LOOKS[look]
        yield PAINTER.fill(map(grid.corners, alike), wash)
        signs = "".join(f"M{PAINTER.pair(grid.centre(cell))}{sign}" for cell in alike)
        yield element("path", d=signs, fill="none", stroke=INK, stroke_width=1.1, opacity=0.5)


def _ways_and_edges(grid: HexGrid, hexes: list[tuple[Cell, Hex]]) -> Iterator[Element]:
    paths, crossings = dict.fromkeys(_LINE_STYLES, ""), []
    for cell, each in hexes:
        centre, corners = grid.centre(cell), grid.corners(cell)
        for kind in {way.kind for way in each.ways}:
            first, *others = (PAINTER.pair(grid.towards(cell, way.side)) for way in each.ways if way.kind == kind)
            middle = PAINTER.pair(centre)
            paths[kind] += "".join(f"M{first}Q{middle} {other}" for other in others or [middle])
        for edge in each.edges:
            paths[edge.kind] += PAINTER.path([(corners[edge.side - 1], corners[edge.side])])
            if edge.crossing:
                crossings.append((edge.crossing, grid.towards(cell, edge.side)))
        if each.crossing:
            crossings.append((each.crossing, centre))
    yield from (element("path", d=path, fill="none", **_LINE_STYLES[kind]) for kind, path in paths.items() if path)
    for crossing, at in crossings:
        dashes = "none" if crossing == "bridge" else "1 3"
        bars = f"M{PAINTER.pair(at)}m-8-7q8 5 16 0m0 14q-8-5-16 0"
        yield element("path", d=bars, fill="none", stroke=INK, stroke_width=1.8, stroke_dasharray=dashes)
