"""Mending the lines of a table that was copied from a printed page."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from wending.engine.table_text import Written, read_roll
from wending.formats.pages.blocks import Line

_ENDED = (".", "!", "?", ")", "”", '"')
_GLUED = re.compile(r"^[0-9]{1,3}(?![Dd]\d)(?=[A-Z“\"])")
_PUNCTUATED = re.compile(r"\d+(?:[-–]\d+)?[.):]")


def rejoined(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines, with each roll beside its result, where copying has run them together or put them on two lines."""
    glued = [found for line in lines if (found := _GLUED.match(line.text))]
    if len(glued) > 2 and [int(found[0]) for found in glued] == list(range(1, len(glued) + 1)):
        return [replace(line, text=_GLUED.sub(r"\g<0> ", line.text)) for line in lines]
    alone = [bool(read_roll(line.text)) for line in lines]
    start = alone.index(True) if any(alone) else len(lines)
    if alone[start:] != [True, False] * (len(alone[start:]) // 2):
        return lines
    pairs = zip(lines[start::2], lines[start + 1 :: 2], strict=True)
    return [
        *lines[:start],
        *(replace(roll, text=f"{roll.text.rstrip('.:)')}: {result.text}") for roll, result in pairs),
    ]


def wrapped_lines(lines: Sequence[Line], rows: Sequence[Written]) -> set[int]:
    """The indexes of the lines that go on with the row above, though they may begin with a number.

    Such a line follows an unfinished sentence and does not look like the other rows. If it has a number, that is out
    of turn, or the next row has it too.
    """
    numbered = [index for index, row in enumerate(rows) if row.roll]
    capitals = _most([rows[index].text[:1].isupper() for index in numbered])
    punctuated = _most([bool(_PUNCTUATED.match(lines[index].text)) for index in numbered])
    following = dict(pairwise(numbered))
    sentences = _most([lines[index - 1].text.endswith(_ENDED) for index in [*numbered[1:], len(lines)]])
    wrapped, last = set(), None
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        unfinished = last is not None and not (line.apart or line.bullet or lines[index - 1].text.endswith(_ENDED))
        if row.roll is None:
            if unfinished and (line.text[:1].islower() or (sentences and line.text.endswith(_ENDED))):
                wrapped.add(index)
            continue
        after = rows[following[index]].roll if index in following else None
        resumes = last is not None and after is not None and after.low == last + 1
        in_turn = last is None or row.roll.low == last + 1 or (after is not None and not resumes)
        unlike = (capitals and row.text[:1].islower()) or (punctuated and not _PUNCTUATED.match(line.text))
        if unfinished and (unlike or sentences) and (resumes or not in_turn) and row.when == "always":
            wrapped.add(index)
        else:
            last = row.roll.high
    return wrapped


def _most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
