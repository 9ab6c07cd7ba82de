"""The weight and the hour that may stand beside a row's words, as in `owls x3 (night only)`."""

import re
from dataclasses import replace
from fractions import Fraction

from msgspec import structs

from wending.content.roll_tables.text import HOURS
from wending.formats.left_out import quoted
from wending.formats.roll_tables.found import Column, Found, Reading

_AT_THE_END = r"(?=(?: ?\([^()]{1,40}\)){0,3}\.?$)"
_HOUR = re.compile(
    rf" \((?:only (?:at |by )?|(?:at|by) (?=\w+ only))?(day|night)(?:[- ]?time)?(?: only)?\){_AT_THE_END}",
    re.IGNORECASE,
)
_TIMES = r"(?:[x×] ?[1-9]\d?|[1-9]\d? ?[x×])"
_BRACKETED = rf"[(\[]{_TIMES}[)\]]"
# After a number, as in `2d6 x10` and `10 x 20`, it is arithmetic.
_MULTIPLE = re.compile(
    rf"^(?:{_BRACKETED}|{_TIMES}(?!(?<=[x×]) \d+\b)(?=[ :]))(?::| [-–—])? ?(?=.)"
    rf"|(?:(?:,| [-–—])? ?{_BRACKETED}|(?:,| [-–—]|(?<!\d))(?: |(?=×)){_TIMES}){_AT_THE_END}",
    re.IGNORECASE,
)
_COUNT = re.compile(r"\d+ ?[x×] ", re.IGNORECASE)
_HEADER = "Multiple"


def with_marks_read(found: Found, reading: Reading) -> Found:
    """The table with the hours and the multiples in its rows read and reported."""
    found = replace(found, written=list(found.written))
    for index, row in enumerate(found.written):
        if row.when == "always" and (mark := _HOUR.search(row.text)):
            found.written[index] = structs.replace(row, text=_HOUR.sub("", row.text, 1), when=HOURS[mark[1].lower()])
            found.guess(f"Line {row.line}: {quoted(mark[0])} is taken as the row's hour.")
    _read_multiples(found, reading)
    return found


def _read_multiples(found: Found, reading: Reading) -> None:
    """Take each `x3` as a weight or leave it as words, as a column whose role the GM can change.

    They stay as words where the rows have odds already, or where all are written as counts are: `3x goblins`.
    """
    marks = {row: match[0] for row in found.written if (match := _MULTIPLE.search(row.text))}
    if not marks:
        return
    line, number = (found.columns[0].line, found.columns[-1].number + 1) if found.columns else (found.line, 1)
    has_odds = found.dice or found.weights or any(row.roll for row in found.written)
    guessed = "result" if has_odds or all(map(_COUNT.match, marks.values())) else "weight"
    weighed = (reading.role_for(line, number, _HEADER) or guessed) == "weight"
    taken, other = ("is taken as the row's weight", "result") if weighed else ("stays as words", "weight")
    weights = []
    for index, row in enumerate(found.written):
        width = row.roll.width if row.roll else 1
        weight = found.weights[index] if found.weights else Fraction(width)
        if mark := marks.get(row):
            found.guess(f"Line {row.line}: {quoted(mark)} {taken}, unless you take the column {_HEADER} as {other}.")
            weight *= int(re.sub(r"\D", "", mark))
            # In play, square brackets would roll a table.
            text = _MULTIPLE.sub("" if weighed else mark.replace("[", "(").replace("]", ")"), row.text, 1)
            found.written[index] = structs.replace(row, text=text)
        weights.append(weight)
    column = Column(line, number, _HEADER, next(iter(marks.values())).strip(), "weight" if weighed else "result")
    found.columns += (column,)
    if weighed:
        found.weights = weights
