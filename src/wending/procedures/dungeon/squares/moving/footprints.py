"""The tracks that a walk leaves."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.engine.model.events import SquaresSet
from wending.engine.rules.table import Table
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.procedures.dungeon.squares.tokens import floor_of


def leave_footprints(table: Table, token: Token, trail: Sequence[Cell]) -> None:
    """Mark the snow along a trail, unless the token flew or never moved."""
    if token.speeds.fly or len(trail) == 1:
        return
    land = floor_of(table).land
    trodden = {cell: land.squares.get(cell) for corner in trail for cell in token.squares(corner)}
    prints = tuple(
        (cell, replace(square, footprints=True))
        for cell, square in trodden.items()
        if square and square.ground == "snow" and not (square.bridge or square.footprints)
    )
    if prints:
        table.record(SquaresSet(land.id, prints))
