"""A table that has one column of rolls for the tens, and a second for the units."""

import re

from wending.content.roll_tables.text import read_roll
from wending.formats.pages.blocks import Cells
from wending.formats.pages.headers import dice_in
from wending.formats.tables.cells import heads_rolls
from wending.formats.tables.circumstances import WorldWords, circumstances_in
from wending.formats.tables.grids import Block

_OVER_A_DIGIT = re.compile(r"tens|units|ones|(?:first|second|1st|2nd) (?:die|roll)|(?:die|roll) [12]", re.IGNORECASE)


def with_two_dice_joined(block: Block, world: WorldWords) -> Block:
    """The block with one column of rolls in place of its first two, if those run through every pair of two dice."""
    for header in (block.header.at(0), block.header.at(1)):
        if circumstances_in(header, world) or not (
            dice_in(header) or heads_rolls(header) or _OVER_A_DIGIT.match(header)
        ):
            return block
    rows, tens = [], range(0)
    for row in block.body:
        tens, units = _faces(row.at(0)) if row.at(0) else tens, _faces(row.at(1))
        if not (tens and units):
            return block
        rows += [(ten, units, row) for ten in tens]
    pairs = [(ten, unit) for ten, units, _ in rows for unit in units]
    first, second = max(ten for ten, _ in pairs), max(unit for _, unit in pairs)
    if min(first, second) < 2 or not len(pairs) == len(set(pairs)) == first * second:
        return block
    shift = 10 if second < 10 else 100
    body = [
        Cells(row.number, (f"{ten * shift + units[0]}-{ten * shift + units[-1]}", *row.cells[2:]))
        for ten, units, row in sorted(rows, key=lambda each: (each[0], each[1][0]))
    ]
    return Block(
        block.titles, Cells(block.header.number, (f"1d{first}x{shift}+1d{second}", *block.header.cells[2:])), body
    )


def _faces(cell: str) -> range:
    """The faces of a die, up to a d20, that a cell is written for. Empty if it holds anything else."""
    roll = read_roll(cell)
    return (
        range(roll.low, roll.high + 1)
        if roll and roll.low and roll.high and 0 < roll.low <= roll.high <= 20
        else range(0)
    )
