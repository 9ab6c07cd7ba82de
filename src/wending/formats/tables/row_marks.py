"""The weight and the hour that may stand in brackets after a row's words, as in `owls (x3) (night only)`."""

import re
from dataclasses import replace
from fractions import Fraction

from msgspec import structs

from wending.engine.table_text import HOURS
from wending.formats.left_out import quoted
from wending.formats.tables.found import Found

_AT_THE_END = r"(?=(?: ?\([^()]{1,40}\)){0,3}\.?$)"
_HOUR = re.compile(
    rf" \((?:only (?:at |by )?|(?:at|by) (?=\w+ only))?(day|night)(?:[- ]?time)?(?: only)?\){_AT_THE_END}",
    re.IGNORECASE,
)
_WEIGHT = re.compile(rf" \((?:[x×] ?([1-9]\d?)|([1-9]\d?) ?[x×])\){_AT_THE_END}", re.IGNORECASE)


def with_marks_read(found: Found) -> Found:
    """The table with its rows' marks read and reported. Where rows have odds already, `(x3)` may be how many."""
    has_odds = bool(found.dice or found.weights or any(row.roll for row in found.written))
    written, weights, guesses = [], [], list(found.guesses)
    for row in found.written:
        text, when, weight = row.text, row.when, 1
        if when == "always" and (mark := _HOUR.search(text)):
            text, when = _HOUR.sub("", text, 1), HOURS[mark[1].lower()]
            guesses.append(f"Line {row.line}: {quoted(mark[0])} is taken as the row's hour.")
        if (mark := _WEIGHT.search(text)) and has_odds:
            guesses.append(f"Line {row.line}: {quoted(mark[0])} stays as words, since the rows have their odds.")
        elif mark:
            text, weight = _WEIGHT.sub("", text, 1), int(mark[1] or mark[2])
            guesses.append(f"Line {row.line}: {quoted(mark[0])} is taken as the row's weight.")
        written.append(structs.replace(row, text=text, when=when))
        weights.append(Fraction(weight))
    weighed = any(weight > 1 for weight in weights)
    return replace(found, written=written, weights=weights if weighed else found.weights, guesses=tuple(guesses))
