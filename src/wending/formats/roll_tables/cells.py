"""What one cell of a table holds: rolls, a weight, an hour or a truth."""

import re
from fractions import Fraction
from unicodedata import normalize

from wending.content.roll_tables.row_truth import truth_in
from wending.content.roll_tables.text import Roll, read_roll
from wending.dice.notation import MOST_DICE, MOST_SIDES
from wending.engine.model.roll_table import Truth, When
from wending.formats.pages.headers import OF_TABLES, TABLE_DICE, header_word
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in

NEVER = re.compile(r"[-–—]*|n/a", re.IGNORECASE)
ALWAYS = re.compile(r"[-–—*]*|any(?: ?time|where)?|all(?: year)?|always|both|either|day ?(?:/|or|and|&) ?night", re.I)
DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[-. ]+[A-Za-zä]{3}\.?|[A-Za-z]{3}[- ]\d\d?")
ROLL_HEADER = re.compile(
    rf"(?:(?:die |dice )?roll:?\s?|dice:\s?)?[(\[]?{TABLE_DICE.pattern}[)\]]?"
    r"(?:\s?(?:roll|result|total)|(?P<more>\s?[-+].+))?",
    re.IGNORECASE,
)

_FREQUENCIES = {
    **dict.fromkeys(("very rare", "vr", "v", "x", "✓", "✔", "yes", "y"), 1),
    **dict.fromkeys(("rare", "r"), 2),
    **dict.fromkeys(("uncommon", "u"), 4),
    **dict.fromkeys(("common", "c"), 8),
    "very common": 16,
}
_WEIGHT = re.compile(
    r"x?((?:\d{1,6}(?:[.,]\d{1,20})?|\.\d{1,6})(?:e[-+]?\d\d?)?)"
    r"\s?(?:%|x|(?:/|[- ]in[- ])([1-9]\d{0,3}))?",
    re.IGNORECASE,
)


def heads_rolls(cell: str) -> bool:
    """Whether a cell is a header such as `d6`, `Roll` or `From`."""
    return bool(ROLL_HEADER.fullmatch(cell)) or header_word(cell) in (*OF_TABLES["roll"], *OF_TABLES["low"])


def rolls_in(cell: str) -> list[Roll]:
    """The rolls of a cell such as `3`, `95–00`, `6-` or `13, 14`. Empty if it holds anything else."""
    cell = re.sub(r"^(\d+)[-–]$", r"\1 or less", cell.strip("[]"))
    rolls = [read_roll(part.removesuffix(".0")) for part in re.split(r",|&| or (?=\d)", cell, maxsplit=20)]
    joined: list[Roll] = []
    for roll in rolls:
        if roll is None:
            return []
        if joined and joined[-1].high is not None and roll.low == joined[-1].high + 1:
            joined[-1] = Roll(joined[-1].low, roll.high)
        else:
            joined.append(roll)
    return joined


def is_roll(cell: str) -> bool:
    """Whether a cell holds rolls. A date counts, since that is what a spreadsheet makes of `1-2`."""
    return bool(rolls_in(cell) or DATE.fullmatch(cell))


def weight_in(cell: str) -> Fraction | None:
    """The weight of a cell such as `3`, `0.25`, `15%`, `1 in 6` or `rare`."""
    if found := _WEIGHT.fullmatch(normalize("NFKC", cell)):
        return Fraction(found[1].replace(",", ".")) / int(found[2] or 1)
    return Fraction(_FREQUENCIES[cell.casefold()]) if cell.casefold() in _FREQUENCIES else None


def count_in(cell: str) -> str:
    """A cell's number appearing, with dice for a range as older books mean it: 2d4 for `2-8`, and 1d4+1 for `2-5`."""
    roll = read_roll(cell)
    if not (roll and roll.low and roll.high and 0 < roll.low < roll.high <= MOST_SIDES):
        return cell
    low, high = roll.low, roll.high
    return f"{low}d{high // low}" if high % low == 0 and low <= MOST_DICE else f"1d{high - low + 1}+{low - 1}"


def hour_in(cell: str) -> When | None:
    """The hour in a cell such as `night`, `N` or `any`. None if it holds anything else."""
    if ALWAYS.fullmatch(cell):
        return "always"
    when = circumstances_in({"d": "day", "n": "night"}.get(cell.casefold(), cell), WorldWords()).when
    return None if when == "always" else when


def truth_under(header: str, cell: str) -> tuple[Truth, str]:
    """A cell's truth and the rest of its words. A yes or a no answers its header."""
    answer = {"y": "true", "yes": "true", "x": "true", "n": "false", "no": "false"}.get(cell.casefold())
    if answer and header_word(header) in ("false", "lie"):
        answer = "false" if answer == "true" else "true"
    verdict, *why = re.split(r"\s*[:;,.(–—]\s*|\s-\s", answer or cell, maxsplit=1)
    truth, _ = truth_in(verdict)
    return (truth, "".join(why).removesuffix(")")) if truth else truth_in(cell)
