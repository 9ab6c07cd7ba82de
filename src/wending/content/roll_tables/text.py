"""A table's rows as the GM types them: `3-4 night: 2d4 wolves | hungry, but afraid of fire`."""

import re
from collections.abc import Sequence

from msgspec import Struct

from wending.content.roll_tables.flaws import reach
from wending.content.roll_tables.row_text import split_at_bars
from wending.content.roll_tables.row_truth import notes_for_gm, truth_in
from wending.dice.notation import MOST_DICE, MOST_SIDES, as_digits, parse
from wending.engine.model.roll_table import TableRow, Truth, When
from wending.engine.rules.command import Denied

MOST_ROWS = 1000
HOURS: dict[str, When] = {"day": "day", "night": "night"}
_SIGNS = "signs only:"

_NUMBER = r"[-+−–]?[0-9]{1,6}"
_ROLL = (
    rf"(?:(?:<=|≤)\s*(?P<most>{_NUMBER})|(?:>=|≥)\s*(?P<least>{_NUMBER})|(?P<low>{_NUMBER})"
    rf"(?:\s*(?:[-\u2010-\u2014−]|--|\.\.|to)\s*(?P<high>{_NUMBER})"
    r"|(?P<up>\+| or (?:more|higher))|(?P<down> or (?:less|lower)))?)"
)
_ALONE = re.compile(rf"{_ROLL}[.:)]?", re.IGNORECASE)
_LEADING = re.compile(rf"{_ROLL}(?:\s*[.:,;)|]\s*|\s+[-–—]\s+|\s+)(?=\S)", re.IGNORECASE)


class Roll(Struct, frozen=True):
    """The totals that a row is written for. An open end is None."""

    low: int | None
    high: int | None

    @property
    def width(self) -> int:
        """How many totals it covers. With an open end, that is taken as one."""
        return 1 if self.low is None or self.high is None else max(1, self.high - self.low + 1)


class Written(Struct, frozen=True):
    """A row as it was typed, before its roll is settled against the other rows. `line` is its line number."""

    line: int
    roll: Roll | None
    text: str
    notes: str = ""
    when: When = "always"
    truth: Truth = ""
    signs: bool = False


def read_rows(text: str, dice: str = "") -> tuple[TableRow, ...]:
    lines = enumerate(text.splitlines(), 1)
    return settled([read_line(number, line) for number, line in lines if line.strip()], dice)


def read_line(number: int, line: str) -> Written:
    line = line.strip()
    found = _LEADING.match(line)
    return worded(number, _roll(found), line[found.end() :]) if found else worded(number, None, line)


def read_roll(cell: str) -> Roll | None:
    """The roll in a cell that holds nothing else, such as `3`, `95–00`, `<=1` or `12+`."""
    found = _ALONE.fullmatch(cell.strip())
    return _roll(found) if found else None


def _roll(found: re.Match[str]) -> Roll:
    if found["most"] or found["down"]:
        return Roll(None, _number(found["most"] or found["low"]))
    if found["least"] or found["up"]:
        return Roll(_number(found["least"] or found["low"]), None)
    last = found["high"] or found["low"]
    high = 10 ** len(last) if last in ("00", "000") else _number(last)
    return Roll(_number(found["low"]) if found["high"] else high, high)


def _number(digits: str) -> int:
    return int(re.sub("[−–]", "-", digits))


def worded(number: int, roll: Roll | None, words: str) -> Written:
    """Make a row from typed words, separating its hour, its notes and its truth from its text."""
    text, *asides = split_at_bars(words)
    truth, notes = truth_in("|".join(asides).strip(" |"))
    word, colon, rest = text.partition(":")
    when = HOURS.get(word.strip().lower(), "always") if colon else "always"
    signs, text = signs_in((text if when == "always" else rest).strip())
    return Written(number, roll, text, notes, when, truth, signs)


def signs_in(text: str) -> tuple[bool, str]:
    """Whether typed words begin with the mark of a row that is only signs, and the words without it."""
    if text.lower().startswith(_SIGNS):
        return True, text[len(_SIGNS) :].strip()
    return False, text


def with_signs_marked(row: TableRow) -> str:
    """A row's text, in the words that `signs_in` reads back."""
    return f"{_SIGNS} {row.text}" if row.signs else row.text


def settled(written: Sequence[Written], dice: str = "") -> tuple[TableRow, ...]:
    """Rows with their totals settled. Raises `Denied`.

    Either every row has its roll, or none has and they count from 1. Open ends run as far as the `dice` do.
    """
    if not 0 < len(written) <= MOST_ROWS:
        raise Denied(f"A table has 1 to {MOST_ROWS:,} rows.")
    totals = reach(parse(dice)) if dice else [(1, 1)]
    rows: list[TableRow] = []
    for position, each in enumerate(written, 1):
        if (each.roll is None) != (written[0].roll is None):
            has = "lacks" if each.roll is None else "has"
            raise Denied(f"Line {each.line} {has} a roll, unlike the first. Number every row, or none.")
        roll = each.roll or Roll(position, position)
        ends = [end for end in (roll.low, roll.high) if end is not None]
        low = min(totals[0][0], *ends) if roll.low is None else roll.low
        high = max(totals[-1][1], *ends) if roll.high is None else roll.high
        # A d10 shows its 10 as 0, and a spreadsheet makes 0 of the 00 that stands for 100.
        if high == 0 and low > 0:
            high = 10 if low < 10 else 100
        elif high == low == 0 and rows and rows[-1].high > 0 and dice == "1d100":
            low = high = 100
        elif high == low == 0 and rows and (rows[-1].high == 9 or 50 <= rows[-1].high < 100):
            low = high = 10 if rows[-1].high == 9 else 100
        if low > high:
            raise Denied(f"Line {each.line} runs backwards, from {low} to {high}.")
        text, notes = " ".join(each.text.split()), " ".join(each.notes.split())
        rows.append(TableRow(low, high, text, notes, each.when, each.truth, each.signs))
    return tuple(rows)


def write_rows(rows: Sequence[TableRow]) -> str:
    return "\n".join(map(_line, rows))


def _line(row: TableRow) -> str:
    roll = f"{row.low}-{row.high}" if row.high > row.low else str(row.low)
    text = with_signs_marked(row) if row.when == "always" else f"{row.when}: {with_signs_marked(row)}"
    notes = notes_for_gm(row)
    return f"{roll} {text} | {notes}" if notes else f"{roll} {text}"


def table_dice(notation: str, rows: Sequence[TableRow] = ()) -> str:
    """Dice as a table names them, in Wending's notation. Raises `BadDice`.

    A d66 is a die for the tens and one for the units, unless the `rows` begin below 11.
    """
    if all(row.low >= 11 for row in rows):
        notation = as_digits(notation)
    return parse(re.sub(r"(?i)d00$", "d100", notation)).text


def dice_for(rows: Sequence[TableRow]) -> str:
    """The dice whose totals span the rows exactly, such as 2d6 for 2 to 12, 1d10 for 0 to 9, or 4dF for -4 to 4."""
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if low == 0 and 0 < high < MOST_SIDES:
        return f"1d{high + 1}"
    if low == -high and 2 <= high <= 4:
        return f"{high}dF"
    if low == 11 and high in (44, 66, 88) and all(0 < row.low % 10 <= high % 10 for row in rows):
        return f"1d{high % 10}x10+1d{high % 10}"
    if not 0 < low <= MOST_DICE or high % low or high // low > MOST_SIDES:
        raise Denied(f"The rows run from {low} to {high}, which fits no plain dice. Say which to roll.")
    return f"{low}d{high // low}"
