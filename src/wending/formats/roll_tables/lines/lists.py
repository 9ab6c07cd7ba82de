"""Tables as they are typed: numbered lists and plain lists."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from wending.content.roll_tables.row_text import COMMENT
from wending.content.roll_tables.row_truth import truth_in
from wending.content.roll_tables.text import Roll, Written, read_line, read_roll, worded
from wending.engine.rules.arguments import LONGEST_TEXT
from wending.engine.rules.command import Denied
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Line
from wending.formats.pages.headers import TABLE_DICE, dice_in
from wending.formats.roll_tables.found import Findings, Found, Preamble, has_a_range, is_title, name_in, stands_out
from wending.formats.roll_tables.lines.nesting import INDENT, lift_sublists
from wending.formats.roll_tables.lines.wrapping import rejoined, unfolded, wrapped_lines

_ORDINAL = re.compile(r"\d+[.)]\s")
_TITLED = re.compile(r":$|\b(?:encounters|table|results)$|^(?:encounter|name)$", re.IGNORECASE)
_PERCENTAGE = re.compile(r"^([1-9]\d?) ?%[\s:–—-]+|[\s:–—-]\(?([1-9]\d?) ?%\)?$")
_NESTED = 3
"""How much further in than its row a line must be to belong to it, as numbers may be lined up on the right."""


def read_section(findings: Findings, heading: str, lines: Sequence[Line], *, alone: bool) -> Preamble:
    """Add the tables below a heading to the findings, and give the words left over, for a table that may follow.

    If the section is `alone` in its file, it is some kind of table however it is written.
    """
    start = len(findings.tables)
    outer, sublists = lift_sublists(lines, findings.reading.world)
    left = _lists(findings, heading, unfolded(heading, rejoined(outer)), alone=alone)
    casual = all(found.casual for found in findings.tables[start:])
    for title, block_id, nested in sublists:
        start = len(findings.tables)
        findings.leave(read_section(findings, title, nested, alone=True).lines)
        for found in findings.tables[start : start + 1]:
            found.block_id, found.casual = block_id, casual
            found.guess(f"Line {found.line}: the indented lines are taken as a table that the row above rolls.")
    return left


def _lists(findings: Findings, heading: str, lines: Sequence[Line], *, alone: bool) -> Preamble:
    rows = [read_line(line.number, line.text) for line in lines]
    if any(row.roll for row in rows):
        return _numbered(findings, heading, lines, rows)
    starts = [index for index in range(1, len(lines)) if _starts_a_list(lines[index - 1], lines[index])]
    left = Preamble(heading)
    for start, end in zip([0, *starts], [*starts, len(lines)], strict=True):
        left = _plain(findings, left, lines[start:end], alone=alone)
    return left


def _starts_a_list(above: Line, line: Line) -> bool:
    ended = bool(above.block_id) and above.block_id != line.block_id
    return ended or (not line.bullet and (line.text.endswith(":") or (above.bullet and line.apart and not line.indent)))


def _plain(findings: Findings, above: Preamble, lines: Sequence[Line], *, alone: bool) -> Preamble:
    """Add a list with no numbers to the findings, if these lines are one, and give the words that are left over."""
    if bullets := [index for index, line in enumerate(lines) if line.bullet]:
        first, last = bullets[0], bullets[-1] + 1
    else:
        titled = len(lines) > 1 and _heads(findings, above, lines[0], lines[1:])
        first, last = 1 if titled else 0, len(lines)
    items = lines[first:last]
    if not items or not (alone or bullets or (len(items) > 1 and not any(line.apart for line in items[1:]))):
        return Preamble(above.heading, [*above.lines, *lines])
    above.lines += lines[:first]
    found = above.introduce(findings, [worded(items[0].number, None, items[0].text)])
    for line in items[1:]:
        nested = line.indent >= items[0].indent + INDENT
        if nested and not bullets:
            _join(found, line)
        elif nested or COMMENT.fullmatch(line.text):
            _run_on(found, line)
        else:
            found.written.append(worded(line.number, None, line.text))
    _weigh_by_percentages(found)
    findings.tables.append(found)
    if first and not (bullets or found.dice or _TITLED.search(lines[0].text[-20:])):
        found.guess(f"Line {lines[0].number} is taken as a title, and not as a row: {quoted(lines[0].text)}.")
    found.block_id = items[-1].block_id
    found.casual = not (found.dice or found.block_id or found.hinted or found.weights)
    return Preamble(above.heading, list(lines[last:]))


def _weigh_by_percentages(found: Found) -> None:
    """Take a list's odds from its rows, if each begins or ends with a percentage and those come to 100."""
    marks = [mark for row in found.written if (mark := _PERCENTAGE.search(row.text))]
    weights = [Fraction(mark[1] or mark[2]) for mark in marks]
    if len(marks) == len(found.written) and sum(weights) == 100:
        found.weights = weights
        found.written = [replace(row, text=_PERCENTAGE.sub("", row.text, 1)) for row in found.written]


def _heads(findings: Findings, above: Preamble, first: Line, rest: Sequence[Line]) -> bool:
    """Whether the first line of a plain list is its title."""
    set_off = rest[0].apart and len(rest) > 1 and not rest[1].apart
    titled = _TITLED.search(first.text[-20:])
    terrains = [line.text.casefold() in findings.reading.world.terrains for line in (first, *rest[:5])]
    over_a_column = terrains[0] and sum(terrains) == 1 and first.text.casefold() != "water"
    repeats = first.text.casefold().removesuffix("s") == name_in(above.heading).casefold().removesuffix("s")
    if len(rest) > 1 and (over_a_column or stands_out(first.text, [line.text for line in rest])):
        return True
    return bool(titled) or set_off or repeats or not name_in(first.text) or dice_in(first.text) == f"1d{len(rest)}"


def _numbered(findings: Findings, heading: str, lines: Sequence[Line], rows: Sequence[Written]) -> Preamble:
    """Add each numbered list to the findings, and give the words after the last. `rows` has each line as a row."""
    if _is_mixed(heading, lines, rows):
        findings.tables.append(Found(name_in(heading), list(rows), casual=True))
        return Preamble(heading)
    start = len(findings.tables)
    found: Found | None = None
    between: list[Line] = []
    indent = 0
    wrapped = wrapped_lines(lines, rows)
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if found and not between and line.indent >= indent + (_NESTED if row.roll else INDENT):
            _run_on(found, line)
        elif found and not between and index in wrapped:
            _join(found, line)
        elif found and row.roll is None and read_roll(line.text):
            findings.skipped.append(f"Line {line.number} has a roll and no result.")
        elif row.roll is None:
            between.append(line)
        elif found is None or _starts_again(found.written, row, titled=bool(between), apart=line.apart):
            found = Preamble(heading, between).introduce(findings, [row])
            found.block_id = line.block_id
            found.casual = not (found.dice or found.hinted or found.block_id) and bool(_ORDINAL.match(line.text))
            findings.tables.append(found)
            between, indent = [], line.indent
        else:
            for each in between:
                _join(found, each)
            found.written.append(row)
            between = []
    for table in findings.tables[start:]:
        _judge(table)
    return Preamble(heading, between)


def _join(found: Found, line: Line) -> None:
    """Add a line to the last row, and report that as a guess."""
    _run_on(found, line)
    found.guess(f"Line {line.number} is taken as part of the row above: {quoted(line.text)}.")


def _judge(found: Found) -> None:
    """Settle how surely a finished list is a table: a range is a sign that it is, and a lone row that it is not."""
    rows = found.written
    if shared := [line for line, count in Counter(row.line for row in rows).items() if count > 1]:
        found.guess(f"From line {shared[0]}, a line is taken to hold more than one row.")
    found.sure = found.sure or has_a_range(rows)
    found.casual = not found.sure and (found.casual or len(rows) == 1)
    # Markdown numbers a list itself, so people write 1. before every item.
    if len(rows) > 1 and all(row.roll == Roll(1, 1) and row.when == "always" for row in rows):
        found.written = [replace(row, roll=None) for row in rows]


def _is_mixed(heading: str, lines: Sequence[Line], rows: Sequence[Written]) -> bool:
    """Whether these lines may be a plain list in which a few begin with how many there are, as `2 wolves` does."""
    numbered = [row.roll for row in rows if row.roll]
    flush = not any(line.apart or line.indent for line in lines[1:])
    named = TABLE_DICE.search(heading) or (is_title(lines[0].text) and not name_in(lines[0].text))
    return flush and not named and 2 * len(numbered) <= len(rows) and all(roll.low == roll.high for roll in numbered)


def _starts_again(written: Sequence[Written], row: Written, *, titled: bool, apart: bool) -> bool:
    """Whether a row begins another table, by a roll that falls back after a title or an empty line."""
    first, last, low = ((each.roll.low or 0) if each.roll else 0 for each in (written[0], written[-1], row))
    return (titled and (low < last or low <= first)) or (apart and 0 < low <= first < last)


def _run_on(found: Found, line: Line) -> None:
    """Add a line to the last row. A bullet or a callout under a row is for the GM, as is a verdict on its truth."""
    last = found.written[-1]
    if len(last.text) + len(last.notes) > LONGEST_TEXT:
        raise Denied(f"The row at line {last.line} runs on for more than {LONGEST_TEXT:,} characters.")
    truth, words = truth_in(line.text)
    if last.notes or last.truth or truth or line.bullet or line.callout or COMMENT.fullmatch(line.text):
        notes = f"{last.notes} {COMMENT.sub(lambda comment: comment['words'], words)}"
        found.written[-1] = replace(last, notes=notes, truth=last.truth or truth)
    else:
        found.written[-1] = replace(last, text=f"{last.text} {line.text}")
