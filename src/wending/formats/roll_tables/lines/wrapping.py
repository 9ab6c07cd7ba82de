"""Mending the lines of a table that was copied from a printed page."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from wending.content.roll_tables.text import Written, read_line, read_roll
from wending.formats.pages.blocks import Line
from wending.formats.pages.headers import dice_in

_ENDED = (".", "!", "?", ")", "”", '"')
_GLUED = re.compile(r"^[0-9]{1,3}(?![Dd]\d)(?=[A-Z“\"])")
_FIRST_NUMBER = re.compile(r"\d+(?:[-–]\d+)?[.):]?\s")
_RUN_IN = re.compile(r"[,;]?\s(\d{1,3})[.)]\s")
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


def unfolded(heading: str, lines: Sequence[Line]) -> Sequence[Line]:
    """The lines with one row on each, where a list runs along a line or was copied across two columns.

    Each number within a line must be the next in turn, and the dice must not be those of the first column alone.
    """
    numbered = [index for index, line in enumerate(lines) if _FIRST_NUMBER.match(line.text)]
    if len(numbered) < 2:
        return [part for line in lines for part in _run_in(line)]
    rolls = [read_line(0, lines[index].text).roll for index in numbered]
    if len(numbered) < 3 or not (rolls[-1] and (high := rolls[-1].high)):
        return lines
    dice = [dice_in(words) for words in (heading, *(line.text for line in lines[: numbered[0]]))]
    if f"1d{high}" in dice:
        return lines
    left, right = list(lines), []
    for index in numbered:
        line = lines[index]
        low = high + 5 if "1d6x10+1d6" in dice and high % 10 == 6 else high + 1
        mark = "[.):]" if _PUNCTUATED.match(line.text) else ""
        if not (found := re.search(rf"(?<=[^\d\s])\s+0?{low}(?:[-–](\d+))?{mark}\s", line.text)):
            return lines
        left[index] = replace(line, text=line.text[: found.start()])
        right.append(replace(line, text=line.text[found.start() :].strip(), apart=False))
        high = int(found[1] or low)
    return [*left[: numbered[-1] + 1], *right, *left[numbered[-1] + 1 :]]


def _run_in(line: Line) -> list[Line]:
    """The title and the rows of a line such as `Smells: 1. smoke; 2. rot; 3. pine`. Any other line is itself."""
    title, *parts = _RUN_IN.split(line.text)
    numbers = parts[::2]
    if len(numbers) < 3 or numbers != [str(number) for number in range(1, len(numbers) + 1)] or not dice_in(title):
        return [line]
    rows = (f"{number}. {words}" for number, words in zip(numbers, parts[1::2], strict=True))
    return [replace(line, text=title), *(replace(line, text=row, apart=False) for row in rows)]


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
