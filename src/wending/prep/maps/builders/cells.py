"""What the builders of hexes and of squares share."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from wending.content.maps.draft import HexMapDraft, SquareMapDraft
from wending.content.maps.picture_marks import ALIGNMENT, HORIZON
from wending.engine.rules.table import Table
from wending.maps.hex.grid import Cell
from wending.maps.layer import Layer
from wending.prep.maps.map_merge import KEPT, MapMerge

T = TypeVar("T")


def keep_picture_marks(table: Table, id: str, draft: HexMapDraft | SquareMapDraft) -> None:
    land = table.world.maps[id]
    table.set_mark(ALIGNMENT, land, draft.alignment)
    table.set_mark(HORIZON, land, draft.horizon)


def redrawn(last: Layer[T], new: Layer[T]) -> Iterator[tuple[Cell, T | None, T]]:
    """The cells that a newer copy adds or changes, each with its last value and its new one."""
    for chunk in sorted(new.changed_since(last)):
        for cell, now in new.in_chunk(chunk):
            was = last.get(cell)
            if was != now:
                yield cell, was, now


def rubbed_out(
    merge: MapMerge, last: Layer[T], new: Layer[T], current: Layer[T], label: Callable[[Cell], str], gone: str
) -> tuple[tuple[Cell, None], ...]:
    """The cells that a newer copy has dropped and that are not in use. `gone` is their heading in the account."""
    in_use, cleared = merge.in_use(), []
    for cell, _ in last.items():
        if new.get(cell) is not None or current.get(cell) is None:
            continue
        if label(cell) in in_use:
            merge.note(KEPT, label(cell))
        else:
            merge.note(gone, label(cell))
            cleared.append((cell, None))
    return tuple(cleared)
