"""Building a square map from a draft."""

from collections.abc import Iterable
from itertools import pairwise

from wending.common.wording import counted
from wending.content.maps.draft import SquareMapDraft
from wending.engine.model.events import PictureSet, SquareMapSet, SquaresSet, WallsSet
from wending.engine.rules.table import Table
from wending.maps.square.map import SquareMap, Wall, square_label
from wending.merging.three_way import merge_members
from wending.play.campaign import book_to_run
from wending.prep.maps.builders.base import Builder
from wending.prep.maps.builders.cells import keep_picture_marks, redrawn, rubbed_out
from wending.prep.maps.builders.wandering import add_wandering
from wending.prep.maps.map_merge import MapMerge


class SquareBuilder(Builder[SquareMapDraft]):
    def lay(self, table: Table, id: str, name: str, book: str) -> int:
        draft, runner = self.draft, book_to_run(table, "square").id
        table.record(SquareMapSet(id, name, runner, draft.dark, bool(draft.picture), draft.picture))
        table.record(SquaresSet(id, draft.squares), WallsSet(id, draft.walls))
        add_wandering(table, id, draft.wandering)
        keep_picture_marks(table, id, draft)
        return len(draft.squares)

    def redraw(self, merge: MapMerge) -> None:
        table, (last, new, current) = merge.table, merge.copies(SquareMap)
        _redraw_floor(merge, last, new, current)
        walls = _merged_walls(merge, last.walls, new.walls, current.walls)
        if walls != current.walls:
            table.record(WallsSet(current.id, walls))
        dark = merge.value(last.dark, new.dark, current.dark, "the light")
        if dark != current.dark:
            table.record(SquareMapSet(current.id, current.name, current.book, dark, current.pictured, current.picture))
            merge.note("The light", "now dark" if dark else "now lit")
        if new.picture not in ("", last.picture, current.picture):
            table.record(PictureSet(current.id, current.edition + 1, new.picture, remembered=True))
            merge.note("The picture", "new, and players get each square of it when they next see that square")

    def rub_out(self, merge: MapMerge) -> None:
        last, new, current = merge.copies(SquareMap)
        if gone := rubbed_out(merge, last.squares, new.squares, current.squares, square_label, "Floor gone"):
            merge.table.record(SquaresSet(current.id, gone))

    def repicture(self, table: Table, id: str) -> str | None:
        land, draft = table.world.map_as(SquareMap, id), self.draft
        if land is None or not draft.picture:
            return None
        added = tuple((cell, new) for cell, new in draft.squares if land.squares.get(cell) is None)
        table.record(PictureSet(id, land.edition + 1, draft.picture, remembered=True), SquaresSet(id, added))
        return f"{counted(len(added), 'square')} added"


def _redraw_floor(merge: MapMerge, last: SquareMap, new: SquareMap, current: SquareMap) -> None:
    """Merge the squares. One that the GM dug before the file had it stays as they made it."""
    changes = []
    for cell, was, now in redrawn(last.squares, new.squares):
        label, here = square_label(cell), current.squares.get(cell)
        if here is None:
            changes.append((cell, now))
            merge.note("New floor", label)
        elif was and (merged := merge.value(was, now, here, label)) != here:
            changes.append((cell, merged))
            merge.note(f"From {here.ground} to {merged.ground}", label)
    if changes:
        merge.table.record(SquaresSet(current.id, tuple(changes)))


def _merged_walls(
    merge: MapMerge, last: Iterable[Wall], new: Iterable[Wall], current: Iterable[Wall]
) -> tuple[Wall, ...]:
    """Merge walls edge by edge, so that the file and the GM can each open a gap in the same long wall."""
    was, now, here = ({piece for wall in walls for piece in _pieces(wall)} for walls in (last, new, current))
    merged = set(merge_members(was, now, here))
    dropped, gained = here - merged, merged - here
    for change, pieces in (("Walls go up at", gained), ("Walls come down at", dropped)):
        for piece in sorted(pieces):
            merge.note(change, square_label((int(piece.x1), int(piece.y1))))
    standing = (piece for wall in current for piece in _without(wall, dropped))
    return (*standing, *sorted(gained))


def _without(wall: Wall, dropped: set[Wall]) -> list[Wall]:
    pieces = _pieces(wall)
    return [wall] if dropped.isdisjoint(pieces) else [piece for piece in pieces if piece not in dropped]


def _pieces(wall: Wall) -> list[Wall]:
    """A wall along the grid as an edge for each square. Any other is one piece."""
    (x1, y1), (x2, y2) = sorted(((wall.x1, wall.y1), (wall.x2, wall.y2)))
    if (x1 != x2 and y1 != y2) or any(each % 1 for each in (x1, y1, x2, y2)):
        return [Wall(x1, y1, x2, y2, wall.see_through)]
    across, down = (1, 0) if x2 > x1 else (0, 1)
    corners = ((x1 + step * across, y1 + step * down) for step in range(int(x2 - x1 + y2 - y1) + 1))
    return [Wall(*start, *end, wall.see_through) for start, end in pairwise(corners)]
