"""Giving one column of rolls to a table that has two, or that has its rolls along its top."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wending.content.roll_tables.text import read_roll
from wending.formats.pages.blocks import Cells
from wending.formats.pages.headers import dice_in
from wending.formats.roll_tables.cells import heads_rolls, is_roll
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in
from wending.formats.roll_tables.grids.panels import Panel

_OVER_A_DIGIT = re.compile(r"tens|units|ones|(?:first|second|1st|2nd) (?:die|roll)|(?:die|roll) [12]", re.IGNORECASE)


def with_two_dice_joined(panel: Panel, world: WorldWords) -> Panel:
    """The panel with one column of rolls in place of its first two, if those run through every pair of two dice."""
    if not all(_heads_a_die(panel.header.at(column), world) for column in (0, 1)):
        return panel
    rows, tens = [], range(0)
    for row in panel.body:
        tens, units = _faces(row.at(0)) if row.at(0) else tens, _faces(row.at(1))
        if not (tens and units):
            return panel
        rows += [(ten, units, row) for ten in tens]
    pairs = [(ten, unit) for ten, units, _ in rows for unit in units]
    first, second = max(ten for ten, _ in pairs), max(unit for _, unit in pairs)
    if min(first, second) < 2 or not len(pairs) == len(set(pairs)) == first * second:
        return panel
    rows.sort(key=lambda each: (each[0], each[1][0]))
    joined = [(ten, units, Cells(row.number, row.cells[2:])) for ten, units, row in rows]
    return _on_tens_and_units(panel.titles, Cells(panel.header.number, panel.header.cells[2:]), joined)


def turned_upright(rows: Sequence[Cells]) -> Panel | None:
    """A table whose rolls run along its top, as an ordinary one. With rolls down its side too, it takes two dice."""
    top, *body = rows
    rolls = [read_roll(cell) for cell in top.cells[1 : len(top.filled) + (not top.at(0))]]
    spans = [(roll.low, roll.high) for roll in rolls if roll and roll.low is not None and roll.high is not None]
    in_turn = all(high + 1 == low for (_, high), (low, _) in pairwise(spans))
    if not (body and len(spans) == len(rolls) > 1 and in_turn and spans[0][0] in (1, 2)) or is_roll(top.at(0)):
        return None
    if any(is_roll(row.at(1)) or not row.at(1) for row in body[:3]):
        return None
    if not any(read_roll(row.at(0)) for row in body):
        turned = [tuple(row.at(column) for row in rows) for column in range(len(spans) + 1)]
        header = (dice_in(top.at(0)) or "Roll", *turned[0][1:])
        return Panel([], Cells(top.number, header), [Cells(top.number, cells) for cells in turned[1:]])
    across = [_faces(top.at(column), 99) for column in range(1, len(spans) + 1)]
    down = [_faces(row.at(0), 100) for row in body]
    if not all([*across, *down]) or across[0][0] != 1:
        return None
    cells = [
        (ten, units, Cells(row.number, (row.at(column),)))
        for row, tens in zip(body, down, strict=True)
        for ten in tens
        for column, units in enumerate(across, 1)
    ]
    return _on_tens_and_units([], Cells(top.number, ("Result",)), cells)


def _on_tens_and_units(titles: list[Cells], header: Cells, rows: Sequence[tuple[int, range, Cells]]) -> Panel:
    """A panel with a column of rolls before these cells. Each row has its ten and its units, and the last the top."""
    tens, units = rows[-1][0], rows[-1][1][-1]
    shift = 10 if units < 10 else 100
    body = [
        Cells(row.number, (f"{ten * shift + own[0]}-{ten * shift + own[-1]}", *row.cells)) for ten, own, row in rows
    ]
    return Panel(titles, Cells(header.number, (f"1d{tens}x{shift}+1d{units}", *header.cells)), body)


def _heads_a_die(header: str, world: WorldWords) -> bool:
    return not circumstances_in(header, world) and bool(
        dice_in(header) or heads_rolls(header) or _OVER_A_DIGIT.match(header)
    )


def _faces(cell: str, most: int = 20) -> range:
    """The faces of a die, up to the `most`, that a cell is written for. Empty if it holds anything else."""
    roll = read_roll(cell)
    if roll and roll.low and roll.high and 0 < roll.low <= roll.high <= most:
        return range(roll.low, roll.high + 1)
    return range(0)
