"""Tables in rows and columns: one under another, side by side, or with a column of rolls for each terrain."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from msgspec import structs

from wending.engine.command import Denied
from wending.engine.table_text import HOURS, Roll, Written, read_roll, worded
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import DICE, OF_TABLES, columns, dice_in, header_word, heads_columns
from wending.formats.tables.found import Findings, Found, Preamble, name_in, weighed

_NEVER = re.compile(r"[-–—]*")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[-. ]+[A-Za-zä]{3}\.?|[A-Za-z]{3}[- ]\d\d?")
_EACH_COLUMN = re.compile(r"\b(?:each|every|per) column|separately", re.IGNORECASE)
_ROLL_HEADER = re.compile(rf"(?:roll\s)?\(?{DICE.pattern}\)?(?:\s?roll|(?P<more>\s?[-+].+))?", re.IGNORECASE)


@dataclass(frozen=True)
class _Layout:
    """The columns of one table. With no `roll`, its rows count from 1."""

    roll: int | None
    results: Sequence[int]
    name: str = ""


def read_grid(findings: Findings, grid: Grid, above: Preamble, separately: bool | None) -> None:
    """With `separately`, each column of results is a table. None leaves that to the words above. Raises `Denied`."""
    above = Preamble(grid.name or above.heading, above.lines)
    header, body = Cells(0, ()), list[Cells]()
    for index, row in enumerate(grid.rows):
        below = grid.rows[index + 1 : index + 4]
        heads_next = next((_is_header(each) for each in below if len(each.filled) > 1), False)
        if len(row.filled) == 1 and not read_roll(row.filled[0]) and (heads_next or _leads(header, body, below)):
            _read_block(findings, above, header, body, separately)
            above = Preamble(above.heading, [*(() if body else above.lines), (row.number, row.filled[0])])
            header, body = Cells(0, ()), []
        elif _is_header(row) if header.cells or body else _is_first_header(row, below):
            _read_block(findings, above, header, body, separately)
            above, header, body = Preamble(above.heading) if body else above, row, []
        else:
            body.append(row)
    _read_block(findings, above, header, body, separately)


def _has_roll(row: Cells) -> bool:
    return any(read_roll(cell) or _DATE.fullmatch(cell) for cell in row.filled)


def _heads_rolls(cell: str) -> bool:
    return bool(_ROLL_HEADER.fullmatch(cell)) or header_word(cell) in (*OF_TABLES["roll"], *OF_TABLES["low"])


def _is_header(row: Cells) -> bool:
    return len(row.filled) > 1 and _heads_rolls(row.filled[0]) and not _has_roll(row)


def _is_first_header(row: Cells, below: Sequence[Cells]) -> bool:
    return not _has_roll(row) and (heads_columns(row.filled) or (bool(below) and _has_roll(below[0])))


def _leads(header: Cells, body: Sequence[Cells], below: Sequence[Cells]) -> bool:
    """Whether a lone cell is a title: it is above everything, or between rolls that end and rolls that begin."""
    if not (header.cells or body):
        return any(_has_roll(row) or heads_columns(row.filled) for row in below)
    first, following = (read_roll(rows[0].filled[0]) if rows else None for rows in (body, below))
    return bool(first and following and first.low == following.low)


def _read_block(findings: Findings, above: Preamble, header: Cells, body: list[Cells], apart: bool | None) -> None:
    if not body:
        return
    layouts = _layouts(header, body)
    if layouts[0].roll is None and header.cells and not heads_columns(header.filled):
        header, body = Cells(0, ()), [header, *body]
    roles = columns(header.cells, OF_TABLES)
    aside = {roles.get(role) for role in ("high", "weight", "count", "notes", "when")}
    results = [column for column in layouts[0].results if column not in aside]
    if len(layouts) == 1 and len(results) > 1:
        heads = [header.at(column) for column in results if header.at(column)]
        told = any(_EACH_COLUMN.search(text) for _, text in above.lines) or len(set(heads)) < len(heads)
        findings.several = True
        if told if apart is None else apart:
            findings.separately = True
            layouts = [_Layout(layouts[0].roll, [each], header.at(each) or f"{each + 1}") for each in results]
    whole = above.introduce(findings, [])
    for layout in layouts:
        head = header.at(layout.roll)
        if (modified := _ROLL_HEADER.fullmatch(head)) and modified["more"]:
            findings.skipped.append(f"Line {header.number}: {quoted(head)} is rolled as {dice_in(head)} alone.")
        name = ": ".join(filter(None, (whole.name, name_in(layout.name))))
        written = _written(findings, layout, header, body)
        sure = whole.sure or _heads_rolls(head) or any(row.roll and row.roll.low != row.roll.high for row in written)
        _add(findings, replace(whole, name=name, written=written, dice=dice_in(head) or whole.dice, sure=sure))


def _add(findings: Findings, found: Found) -> None:
    """A long table may be folded into two, or have its header again on each page."""
    last = findings.tables[-1] if findings.tables else None
    if last and found.written and found.dice and last.dice == found.dice and found.name in ("", last.name):
        end, start = last.written[-1].roll, found.written[0].roll
        if end and start and end.high is not None and start.low == end.high + 1:
            last.written += found.written
            return
    findings.tables += [found] if found.written else []


def _layouts(header: Cells, body: Sequence[Cells]) -> list[_Layout]:
    width = max(len(row.cells) for row in body)
    used = [column for column in range(width) if any(row.at(column) for row in body)]
    roles = columns(header.cells, OF_TABLES)
    counts = {roles.get(role) for role in ("high", "weight", "count")}
    rolled = [column for column in used if column not in counts and _holds_rolls(column, body)]
    headed = [column for column in used if _heads_rolls(header.at(column)) and (column in rolled or column == used[0])]
    if not header.cells or (not headed and len(rolled) < 2):
        headed = rolled[:1] if rolled and (rolled[0] == used[0] or _counts_up(rolled[0], body)) else []
        rolled = headed
    if len(headed) > 1 and headed[1] > headed[0] + 1:
        ends = zip(headed, [*headed[1:], width], strict=True)
        return [_Layout(roll, [column for column in used if roll < column < end]) for roll, end in ends]
    if len(headed) == 1 or not rolled:
        return [_Layout(next(iter(headed), None), [column for column in used if column not in headed])]
    return [_Layout(roll, [column for column in used if column not in rolled], header.at(roll)) for roll in rolled]


def _holds_rolls(column: int, body: Sequence[Cells]) -> bool:
    cells = [cell for row in body if not _NEVER.fullmatch(cell := row.at(column))]
    return 2 * sum(bool(read_roll(cell) or _DATE.fullmatch(cell)) for cell in cells) >= len(cells)


def _counts_up(column: int, body: Sequence[Cells]) -> bool:
    """Which tells a column of rolls from one of hit dice or distances."""
    rolls = [read_roll(row.at(column)) for row in body]
    follows = (one and other and one.high is not None and other.low == one.high + 1 for one, other in pairwise(rolls))
    return 2 * sum(map(bool, follows)) >= len(body)


def _written(findings: Findings, layout: _Layout, header: Cells, body: Sequence[Cells]) -> list[Written]:
    roles = {role: at for role, at in columns(header.cells, OF_TABLES).items() if at in layout.results}
    weights, rows = [], []
    for row in body:
        cell = row.at(layout.roll)
        if "high" in roles and row.at(roles["high"]):
            cell = f"{cell}-{row.at(roles['high'])}"
        roll, written = read_roll(cell.removesuffix(".0")), _result(row, layout, header, roles)
        weight = row.at(roles.get("weight")) if layout.roll is None else ""
        if _DATE.fullmatch(cell):
            raise Denied(
                f"Line {row.number} has the date {quoted(cell)} where a roll should be. "
                "A spreadsheet makes dates of ranges such as 1-2: set that column to text, and type them again."
            )
        if layout.roll is not None and _NEVER.fullmatch(cell) and (layout.name or not written):
            continue
        if not written:
            findings.skipped.append(f"Line {row.number} has no result{f' under {layout.name}' * bool(layout.name)}.")
        elif (layout.roll is not None and not roll) or (weight and not re.fullmatch(r"[1-9][0-9]{0,3}", weight)):
            findings.skipped.append(f"Line {row.number} has no roll that can be read: {quoted(' '.join(row.filled))}.")
        else:
            weights.append(int(weight or 1))
            rows.append(structs.replace(written, roll=roll))
    return weighed(list(zip(weights, rows, strict=True))) if layout.roll is None and "weight" in roles else rows


def _result(row: Cells, layout: _Layout, header: Cells, roles: dict[str, int]) -> Written | None:
    """A number appearing goes before the result, and whatever else the row holds goes in its notes."""
    hour = row.at(roles.get("when")).casefold()
    spent = {roles.get("high"), roles.get("weight"), roles.get("when") if hour in ("always", *HOURS) else None}
    free = [column for column in layout.results if column not in spent]
    main = roles.get(
        "text", next((each for each in free if each not in (roles.get("count"), roles.get("notes"))), None)
    )
    if not row.at(main):
        return None
    count = "" if _NEVER.fullmatch(count := row.at(roles.get("count"))) else count
    written = worded(row.number, Roll(0, 0), f"{count} {row.at(main)}")
    notes = [written.notes, *_notes(row, header, [each for each in free if each not in (main, roles.get("count"))])]
    return structs.replace(written, notes="; ".join(filter(None, notes)), when=HOURS.get(hour, written.when))


def _notes(row: Cells, header: Cells, others: Sequence[int]) -> Iterator[str]:
    for column in others:
        if cell := row.at(column):
            bare = header_word(header.at(column)) in ("", "description", *OF_TABLES["notes"])
            yield cell if bare else f"{header.at(column)}: {cell}"
