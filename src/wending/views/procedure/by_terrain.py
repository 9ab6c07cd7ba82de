"""The blanks for a value that may differ by terrain."""

from collections.abc import Callable, Mapping

from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import closest_key, counted_as, lookups, terrain_names
from wending.content.procedure.values import OTHER
from wending.views.procedure.shapes import Blank, BlankEdit, FormLine
from wending.views.procedure.spot import Spot


def spread(at: Spot, label: str, usual: object) -> Blank:
    """The choice between one value and a table of them. `usual` fills the table, if there is no value to."""
    value, counts_as = at.value, counted_as(at.procedure.travel)

    def write(_: BlankEdit) -> Procedure:
        if isinstance(value, dict):
            return at.holding(next(iter(value.values()), usual))
        plain = (name for name in terrain_names(at.procedure.travel) if name not in counts_as)
        return at.holding(dict.fromkeys(plain, usual if value in (None, "") else value))

    ways = {"one": "in any terrain", "table": "by terrain"}
    return at.choice(f"{label}: where", ways, "table" if isinstance(value, dict) else "one", write)


def terrain_cells(at: Spot, label: str, cell: Callable[[Spot, str, str], Blank] | None = None) -> list[FormLine]:
    """A line of cells, if the value here is a table by terrain, and otherwise no line.

    `cell` makes a blank from its spot, its terrain, and the words for leaving it empty. By default it takes a number.
    """
    table = at.value
    if not isinstance(table, dict):
        return []
    keys = {name: name for name in (*terrain_names(at.procedure.travel), OTHER)}
    keys |= {key.casefold(): key for key in table}
    cells = [(cell or _number)(at / key, key, _inherited(at, table, key)) for key in keys.values()]
    at.form.paths[f"@{at.id}#cells"] = at.path
    return [FormLine(f"@{at.id}#cells", "cells", [label, *cells])]


def _number(at: Spot, terrain: str, empty: str) -> Blank:
    return at.number(terrain, empty=empty)


def _inherited(at: Spot, table: Mapping[str, object], terrain: str) -> str:
    """What a terrain gets if its own cell is empty."""
    others = (key for key in table if key != terrain)
    key = closest_key(others, lookups(counted_as(at.procedure.travel), terrain))
    return "–" if key is None else str(table[key])
