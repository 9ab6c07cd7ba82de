"""A table's rows as the GM types them: `3-4 night: 2d4 wolves | hungry, but afraid of fire`."""

import re
from collections.abc import Sequence
from itertools import combinations

from wending.engine.command import Denied
from wending.engine.roll_table import TableRow, When

MOST_ROWS = 1000

_RANGE = re.compile(r"(\d{1,6})(?:\s*[-–—]\s*(\d{1,6}))?(?:\s*[.:,;)]\s*|\s+)(?=\S)", re.ASCII)
_WHEN: dict[str, When] = {"day": "day", "night": "night"}


def read_rows(text: str) -> tuple[TableRow, ...]:
    """Either every line starts with its roll, or none does and they count from 1."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not 0 < len(lines) <= MOST_ROWS:
        raise Denied(f"A table has 1 to {MOST_ROWS:,} rows.")
    numbered = bool(_RANGE.match(lines[0][1]))
    rows = []
    for position, (number, line) in enumerate(lines, 1):
        found = _RANGE.match(line)
        if bool(found) != numbered:
            raise Denied(
                f"Line {number} {'lacks' if numbered else 'has'} a roll, unlike the first. Number every row, or none."
            )
        low, high = (_number(found[1]), _number(found[2] or found[1])) if found else (position, position)
        if low > high:
            raise Denied(f"Line {number} runs backwards, from {low} to {high}.")
        rows.append(_row(low, high, line[found.end() :] if found else line))
    for one, other in combinations(rows, 2):
        if one.low <= other.high and other.low <= one.high and {one.when, other.when} != {"day", "night"}:
            raise Denied(f"Two rows both hold {max(one.low, other.low)}: “{one.text}” and “{other.text}”.")
    return tuple(rows)


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)


def _row(low: int, high: int, line: str) -> TableRow:
    text, _, notes = line.partition("|")
    word, colon, rest = text.partition(":")
    when = _WHEN.get(word.strip().lower(), "always") if colon else "always"
    return TableRow(low, high, (text if when == "always" else rest).strip(), notes.strip(), when)


def write_rows(rows: Sequence[TableRow]) -> str:
    return "\n".join(
        f"{row.low}{f'-{row.high}' if row.high > row.low else ''} "
        f"{'' if row.when == 'always' else f'{row.when}: '}{row.text}{f' | {row.notes}' if row.notes else ''}"
        for row in rows
    )


def dice_for(rows: Sequence[TableRow]) -> str:
    """The like dice whose totals span the rows exactly: 1d6 for 1 to 6, 2d6 for 2 to 12."""
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if low < 1 or high % low:
        raise Denied(f"The rows run from {low} to {high}, which fits no plain dice. Say which to roll.")
    return f"{low}d{high // low}"
