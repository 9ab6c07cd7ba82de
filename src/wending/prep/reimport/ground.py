"""A newer copy's hexes, squares and walls."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from wending.engine.model.events import HexesSet, PictureSet, SquareMapSet, SquaresSet, WallsSet
from wending.engine.rules.command import Denied
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Hex, HexMap
from wending.maps.layer import Layer
from wending.maps.square.map import SquareMap, Wall, square_label
from wending.prep.reimport.merging import Revision, merged_set

T = TypeVar("T")

KEPT = "Gone from the file, and kept since something is there"


def _drawn(old: Layer[T], new: Layer[T]) -> Iterator[tuple[Cell, T | None, T]]:
    """The cells that are new or changed, each as it was and as it is."""
    changed = (each for key in sorted(new.changed_since(old)) for each in new.in_chunk(key))
    return ((cell, old.get(cell), now) for cell, now in changed if old.get(cell) != now)


def redraw_hexes(revision: Revision, old: HexMap, new: HexMap, mine: HexMap) -> None:
    if old.grid != new.grid:
        raise Denied(f"This file's hexes are laid out differently from those of {mine.name}. Add it as a new map.")
    changes = []
    for cell, was, now in _drawn(old.hexes, new.hexes):
        label, here = label_of(cell), mine.hexes.get(cell)
        merged = _merged_hex(revision, was or Hex(""), now, here, label) if here else now
        if merged == here:
            continue
        changes.append((cell, merged))
        if here is None:
            revision.note("New hexes", label)
        elif merged.terrain != here.terrain:
            revision.note(f"From {here.terrain} to {merged.terrain}", label)
        else:
            revision.note("Roads, rivers or cliffs change", label)
    if changes:
        revision.table.record(HexesSet(mine.id, tuple(changes)))


def _merged_hex(revision: Revision, old: Hex, new: Hex, mine: Hex, label: str) -> Hex:
    ways, edges = merged_set(old.ways, new.ways, mine.ways), merged_set(old.edges, new.edges, mine.edges)
    merged = revision.merged(old, replace(new, ways=old.ways, edges=old.edges), mine, label)
    return replace(merged, ways=tuple(sorted(ways)), edges=edges)


def redraw_squares(revision: Revision, old: SquareMap, new: SquareMap, mine: SquareMap) -> None:
    table, changes = revision.table, []
    for cell, was, now in _drawn(old.squares, new.squares):
        label, here = square_label(cell), mine.squares.get(cell)
        if (merged := revision.merged(was, now, here, label) if was and here else here or now) != here:
            changes.append((cell, merged))
            revision.note(f"From {here.ground} to {merged.ground}" if here else "New floor", label)
    if changes:
        table.record(SquaresSet(mine.id, tuple(changes)))
    if (walls := _merged_walls(revision, old.walls, new.walls, mine.walls)) != mine.walls:
        table.record(WallsSet(mine.id, walls))
    if old.dark != new.dark != mine.dark:
        table.record(SquareMapSet(mine.id, mine.name, mine.book, new.dark, mine.pictured, mine.picture))
        revision.note("The light", "now dark" if new.dark else "now lit")
    if new.picture not in ("", old.picture, mine.picture):
        table.record(PictureSet(mine.id, mine.edition + 1, new.picture, remembered=True))
        revision.note("The picture", "new, and players get each square of it when they next see that square")


def _merged_walls(
    revision: Revision, old: Iterable[Wall], new: Iterable[Wall], mine: Iterable[Wall]
) -> tuple[Wall, ...]:
    """Edge by edge, so that the file and the GM can each open a gap in the same long wall."""
    was, now, here = ({piece for wall in walls for piece in _pieces(wall)} for walls in (old, new, mine))
    dropped, gained = (was - now) & here, now - was - here
    for difference, pieces in (("Walls go up at", gained), ("Walls come down at", dropped)):
        for piece in sorted(pieces):
            revision.note(difference, square_label((int(piece.x1), int(piece.y1))))
    standing = (piece for wall in mine for piece in _without(wall, dropped))
    return (*standing, *sorted(gained))


def _without(wall: Wall, dropped: set[Wall]) -> list[Wall]:
    pieces = _pieces(wall)
    return [wall] if dropped.isdisjoint(pieces) else [piece for piece in pieces if piece not in dropped]


def _pieces(wall: Wall) -> list[Wall]:
    """A wall along the grid as an edge for each square. Any other is one piece."""
    (x1, y1), (x2, y2) = sorted(((wall.x1, wall.y1), (wall.x2, wall.y2)))
    if (x1 != x2 and y1 != y2) or any(each % 1 for each in (x1, y1, x2, y2)):
        return [Wall(x1, y1, x2, y2, wall.see_through)]
    corners = ((x1 + step * (x2 > x1), y1 + step * (y2 > y1)) for step in range(int(x2 - x1 + y2 - y1) + 1))
    return [Wall(*start, *end, wall.see_through) for start, end in pairwise(corners)]


def rub_out(revision: Revision, old: HexMap | SquareMap, new: HexMap | SquareMap) -> None:
    """The places that the file no longer has, unless they are in use."""
    hexes = isinstance(old, HexMap)
    cells = old.hexes.items() if isinstance(old, HexMap) else old.squares.items()
    labels = ((cell, label_of(cell) if hexes else square_label(cell)) for cell, _ in cells)
    mine, in_use, gone = revision.table.world.maps[revision.map], revision.in_use(), []
    for cell, label in labels:
        if not new.ground(label) and mine.ground(label):
            revision.note(KEPT if label in in_use else "Hexes gone" if hexes else "Floor gone", label)
            gone += [] if label in in_use else [(cell, None)]
    if gone:
        revision.table.record(HexesSet(mine.id, tuple(gone)) if hexes else SquaresSet(mine.id, tuple(gone)))
