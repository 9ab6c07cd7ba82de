"""What runs across a hex map: roads, paths, rivers and cliffs, and the ways over them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.engine.model.events import HexesSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, check_stroke, hex_cell, label_named, map_named, place_named
from wending.maps.hex.grid import SIDES, Cell, label_of, opposite
from wending.maps.hex.map import Crossing, Edge, Hex, HexMap, Obstacle, WayKind, lay_edge, lay_way

Hexes = Annotated[tuple[str, ...], about("Hexes")]

_FLAT = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_POINTY = ("north-east", "east", "south-east", "south-west", "west", "north-west")


def hex_map(scene: Scene, name: str) -> HexMap:
    land = map_named(scene, name)
    if not isinstance(land, HexMap):
        raise Denied(f"{land.name} is not a hex map.")
    return land


def cells_named(land: HexMap, labels: Sequence[str]) -> list[Cell]:
    """The cells that one stroke names, whether or not the map has them."""
    check_stroke(len(labels))
    return [hex_cell(label_named(land, text)) for text in labels]


def _around(land: HexMap, cells: Iterable[Cell]) -> dict[Cell, Hex]:
    """These hexes and their neighbours, to be changed and then recorded."""
    return {near: found for cell in cells for near in land.grid.within(cell, 1) if (found := land.hexes.get(near))}


def _record(table: Table, land: HexMap, hexes: dict[Cell, Hex], refusal: str) -> None:
    """Record those of the hexes that have changed, or refuse if none has."""
    changed = tuple((cell, each) for cell, each in hexes.items() if each != land.hexes.get(cell))
    if not changed:
        raise Denied(refusal)
    table.record(HexesSet(land.id, changed))


class DrawWay(Struct, frozen=True):
    at: Hexes
    kind: WayKind = "road"
    map: MapName = ""


@action("draw-way", "Draw a way", "tracks", DrawWay)
def draw_way(table: Table, args: DrawWay) -> None:
    """Draw a road, path, river or canyon through hexes, joining any that do not touch by the straightest line.

    A river flows from the first hex to the last.
    """
    land = hex_map(table, args.map)
    stops = cells_named(land, args.at)
    if len(set(stops)) < 2:
        raise Denied(f"A {args.kind} runs from one hex to another. Drag along it.")
    check_stroke(sum(land.grid.distance(*leg) for leg in pairwise(stops)))
    course = [stops[0], *(cell for leg in pairwise(stops) for cell in land.grid.line(*leg)[1:])]
    hexes = _around(land, course)
    lay_way(hexes, land.grid, args.kind, course)
    _record(table, land, hexes, f"That {args.kind} is there already, or off the map.")
    table.tell_gm(f"Drew a {args.kind} from {label_of(course[0])} to {label_of(course[-1])}.")


class EraseWays(Struct, frozen=True):
    at: Hexes
    kind: Literal["all", "road", "path", "river", "canyon", "cliff"] = "all"
    map: MapName = ""


@action("erase-ways", "Erase", "eraser", EraseWays)
def erase_ways(table: Table, args: EraseWays) -> None:
    """Erase ways from hexes, with the halves that ran on into their neighbours, and any crossing over them."""
    land = hex_map(table, args.map)
    cells = set(cells_named(land, args.at))
    sides = {(cell, side) for cell in cells for side in SIDES}
    sides |= {(land.grid.neighbour(cell, side), opposite(side)) for cell, side in sides}
    hexes = _around(land, sorted(cells))
    for cell, old in hexes.items():
        ways = tuple(way for way in old.ways if args.kind not in ("all", way.kind) or (cell, way.side) not in sides)
        edges = tuple(it for it in old.edges if args.kind not in ("all", it.kind) or (cell, it.side) not in sides)
        new = replace(old, ways=ways, edges=edges)
        hexes[cell] = replace(new, crossing=None) if _has_a_stream(old) and not _has_a_stream(new) else new
    what = "ways" if args.kind == "all" else f"{args.kind}s"
    _record(table, land, hexes, f"There are no {what} there to erase.")
    table.tell_gm(f"Erased the {what} in {counted(len(cells), 'hex', 'hexes')}.")


def _has_a_stream(found: Hex) -> bool:
    return any(way.kind in ("river", "canyon") for way in found.ways)


class AtSide(Struct, frozen=True, kw_only=True):
    at: Annotated[str, line("Hex")]
    side: Annotated[str, line("Side", "such as north-east")] = ""
    map: MapName = ""


def _side_named(land: HexMap, name: str) -> int:
    compass = _POINTY if land.grid.pointy else _FLAT
    if name.lower() not in compass:
        raise Denied(f"A hex of {land.name} has these sides: {', '.join(compass)}.")
    return compass.index(name.lower())


class DrawEdge(AtSide, frozen=True, kw_only=True):
    kind: Obstacle = "cliff"


@action("draw-edge", "Draw along a side", "wall", DrawEdge)
def draw_edge(table: Table, args: DrawEdge) -> None:
    land = hex_map(table, args.map)
    cell, side = hex_cell(place_named(land, args.at).label), _side_named(land, args.side)
    hexes = _around(land, [cell])
    if not any((edge.kind, edge.side) == (args.kind, side) for edge in hexes[cell].edges):
        lay_edge(hexes, land.grid, cell, Edge(args.kind, side))
    _record(table, land, hexes, f"That {args.kind} is there already.")
    table.tell_gm(f"Drew a {args.kind} along the {args.side} side of {label_of(cell)}.")


class Cross(AtSide, frozen=True, kw_only=True):
    crossing: Literal["bridge", "ford", "none"] = "bridge"


@action("crossing", "Bridge or ford", "bridge", Cross)
def cross(table: Table, args: Cross) -> None:
    """Put a bridge or ford over what lies along a side or, if nothing does, over what runs through the hex."""
    land = hex_map(table, args.map)
    cell = hex_cell(place_named(land, args.at).label)
    hexes = _around(land, [cell])
    side = _side_named(land, args.side) if args.side else None
    crossing: Crossing | None = None if args.crossing == "none" else args.crossing
    if edges := [edge for edge in hexes[cell].edges if edge.side == side]:
        for edge in (each for each in edges if each.crossing != crossing):
            lay_edge(hexes, land.grid, cell, replace(edge, crossing=crossing))
    elif _has_a_stream(hexes[cell]):
        hexes[cell] = replace(hexes[cell], crossing=crossing)
    else:
        raise Denied(f"There is nothing to cross at {label_of(cell)}. Draw a river first.")
    has = f"{label_of(cell)} has {f'a {crossing}' if crossing else 'no crossing'}"
    _record(table, land, hexes, f"{has} already.")
    table.tell_gm(f"{has}.")


PARTS = (draw_way, erase_ways, draw_edge, cross)
