"""Settling the dice of a table that was found, and the roll of each of its rows."""

from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from msgspec.structs import replace

from wending.content.roll_tables.flaws import reach
from wending.content.roll_tables.text import MOST_ROWS, Roll, dice_for, settled
from wending.dice.notation import MOST_SIDES, parse
from wending.engine.model.roll_table import TableRow, face_for_zero
from wending.engine.rules.command import Denied
from wending.formats.roll_tables.cells import NEVER
from wending.formats.roll_tables.found import Found

_ENDS_OF_SUMS = ((2, 12), (3, 18))
"""A table from "2 or less" to 12 is for 2d6 and a modifier, and not for a d12."""


class Settled(NamedTuple):
    """A table's rows and dice, and a sentence on whatever was guessed."""

    rows: tuple[TableRow, ...]
    dice: str
    guess: str = ""


def settle(found: Found) -> Settled:
    """The rows and dice of a table: its own dice, else any mentioned beside it, else a guess. Raises `Denied`."""
    if found.weights:
        return _weighed(found)
    rows = settled(found.written, found.dice)
    if found.use:
        # Wending writes 10 and 100 in full, so in its own listing a 0 is a 0 wherever it stands.
        pairs = zip(rows, found.written, strict=True)
        rows = tuple(replace(row, low=0, high=0) if written.roll == Roll(0, 0) else row for row, written in pairs)
        return Settled(rows, found.dice) if found.dice else _from_the_rows(rows)
    fitted = _fitted(found, rows)
    spelt = tuple(replace(row, text="Nothing") if NEVER.fullmatch(row.text) else row for row in fitted.rows)
    return fitted._replace(rows=spelt)


def _fitted(found: Found, rows: tuple[TableRow, ...]) -> Settled:
    if found.dice:
        return _on(found.dice, rows) or Settled(rows, found.dice)
    for dice in found.hinted:
        if fitted := _on(dice, settled(found.written, dice)):
            return fitted._replace(guess=fitted.guess or f"it is rolled on {fitted.dice}, as the text beside it says.")
    if (first := found.written[0].roll) and first.low is None and (first.high, rows[-1].high) in _ENDS_OF_SUMS:
        rows = (replace(rows[0], low=rows[0].high), *rows[1:])
    guessed = _from_the_rows(rows)
    unused = f" The {found.hinted[0]} in the text beside it does not fit them." if found.hinted else ""
    return guessed._replace(guess=guessed.guess + unused)


def _on(dice: str, rows: tuple[TableRow, ...]) -> Settled | None:
    """The rows on these dice, if they fit. A list is numbered from 1 whatever its dice, and may be padded to suit."""
    totals = reach(parse(dice))
    least, most = totals[0][0], totals[-1][1]
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if (low, high) == (1, most) and len(totals) > 1 and most <= MOST_SIDES:
        return Settled(rows, f"1d{most}", f"its rows run from 1, so it is rolled on 1d{most}.")
    if (high == most and low <= least) or face_for_zero(dice, rows):
        real = tuple(row for row in rows if row.high >= least or not NEVER.fullmatch(row.text))
        return Settled(real, dice)
    listed = all(row.low == row.high == position for position, row in enumerate(rows, 1))
    if not listed or sum(last - first + 1 for first, last in totals) != len(rows):
        return None
    each = (total for first, last in totals for total in range(first, last + 1))
    renumbered = tuple(replace(row, low=total, high=total) for row, total in zip(rows, each, strict=True))
    return Settled(renumbered, dice, f"its rows are numbered {least} to {most}, to fit {dice}.")


def _from_the_rows(rows: tuple[TableRow, ...]) -> Settled:
    with suppress(Denied):
        dice = dice_for(rows)
        return Settled(rows, dice, f"it names no dice, and its rows fit {dice}.")
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if high - low >= MOST_SIDES:
        raise Denied(f"The rows run from {low} to {high}, which is more than any die has.")
    dice = f"1d{high - low + 1}{low - 1:+}"
    return Settled(rows, dice, f"it names no dice, and no plain ones fit its rows. It is rolled on {dice}.")


def _weighed(found: Found) -> Settled:
    """One die with as many faces for each row as its weight, or as near to that as the largest die allows."""
    if len(found.weights) > MOST_ROWS:
        raise Denied(f"A table has 1 to {MOST_ROWS:,} rows.")
    whole = lcm(*(weight.denominator for weight in found.weights))
    faces, guess = [int(weight * whole) for weight in found.weights], ""
    if (total := sum(faces)) > MOST_SIDES:
        spare = Fraction(MOST_SIDES - len(faces), total)
        faces, guess = [1 + int(each * spare) for each in faces], f"its weights are rounded to fit a d{MOST_SIDES}."
    ends = list(accumulate(faces))
    rolls = (Roll(end - each + 1, end) for each, end in zip(faces, ends, strict=True))
    written = [replace(row, roll=roll) for row, roll in zip(found.written, rolls, strict=True)]
    return Settled(settled(written), f"1d{ends[-1]}", guess)
