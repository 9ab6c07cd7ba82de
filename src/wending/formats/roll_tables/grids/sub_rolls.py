"""A grid whose second column has a further roll, to choose among the rows that share a roll in its first."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wending.formats.pages.blocks import Cells
from wending.formats.roll_tables.cells import NEVER, rolls_in
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in
from wending.formats.roll_tables.grids.panels import Panel
from wending.formats.roll_tables.grids.roles import result_among


class SubTable(NamedTuple):
    """The rows that share a `roll`. The row that takes their place links to them by `block_id`."""

    roll: str
    block_id: str
    panel: Panel


def lift_sub_tables(panel: Panel, world: WorldWords) -> tuple[Panel, list[SubTable]]:
    """The panel with one row for each first roll, and the tables that those rows roll. Any other panel is unchanged."""
    width = max(len(row.cells) for row in panel.body)
    families = _families(panel.body)
    if width < 3 or not 0 < len(families) < len(panel.body) or not all(map(_is_whole, families)):
        return panel, []
    if circumstances_in(panel.header.at(0), world) or circumstances_in(panel.header.at(1), world):
        return panel, []
    result = result_among(panel, range(2, width))
    body, sub_tables = [], []
    for family in families:
        first = family[0]
        if len(family) == 1:
            body.append(_without(first, 1))
            continue
        rows = [_without(row, 0) for row in family if rolls_in(row.at(1))]
        sub_table = SubTable(first.at(0), f"#{first.number}", Panel([], _without(panel.header, 0), rows))
        cells = [first.at(0), *[""] * (width - 1)]
        cells[result] = f"[^{sub_table.block_id}^]"
        if len(rows) < len(family) and first.at(result):
            cells[result] = f"{first.at(result).removesuffix(':')}: {cells[result]}"
        body.append(_without(Cells(first.number, tuple(cells)), 1))
        sub_tables.append(sub_table)
    return Panel(panel.titles, _without(panel.header, 1), body), sub_tables


def _families(rows: Sequence[Cells]) -> list[list[Cells]]:
    """The rows under each first roll, which may be repeated or left blank. Empty if the first column has no rolls."""
    families: list[list[Cells]] = []
    for row in rows:
        if families and row.at(0) in ("", families[-1][0].at(0)):
            families[-1].append(row)
        elif rolls_in(row.at(0)):
            families.append([row])
        else:
            return []
    return families


def _is_whole(family: Sequence[Cells]) -> bool:
    """Whether the second rolls of some rows run in turn from 0 or 1. The first row may have none, and name the rest."""
    if NEVER.fullmatch(family[0].at(1)):
        family = family[1:]
    rolls = [rolls_in(row.at(1)) for row in family]
    if not (rolls and all(rolls)):
        return not rolls
    # The 0 of a d10, or of a roll's last digit, may follow its 9.
    in_turn = all(((one[-1].high or 0) + 1 - (other[0].low or 0)) % 10 == 0 for one, other in pairwise(rolls))
    return in_turn and rolls[0][0].low in (0, 1)


def _without(row: Cells, column: int) -> Cells:
    return Cells(row.number, row.cells[:column] + row.cells[column + 1 :])
