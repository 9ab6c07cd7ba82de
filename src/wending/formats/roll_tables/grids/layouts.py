"""Tables in rows and columns: side by side, folded in two, or with a column for each terrain, hour or season."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Cells, Grid, Line, join_filled
from wending.formats.pages.headers import OF_TABLES, dice_in, header_word
from wending.formats.roll_tables.cells import ROLL_HEADER, heads_rolls, rolls_in
from wending.formats.roll_tables.circumstances import Circumstances, circumstances_in
from wending.formats.roll_tables.found import Column, Findings, Found, Preamble, Role, name_in
from wending.formats.roll_tables.grids.panels import Panel, panels_in, under_one_header
from wending.formats.roll_tables.grids.roles import only_numbers_rows, roles_of, roll_columns, taken_as
from wending.formats.roll_tables.grids.rows import Layout, read_rows
from wending.formats.roll_tables.grids.sub_rolls import lift_sub_tables
from wending.formats.roll_tables.grids.two_dice import turned_upright, with_two_dice_joined

_EACH_COLUMN = re.compile(r"\b(?:each|every|per) column|separately", re.IGNORECASE)
_LONGEST_EXAMPLE = 40


def read_grid(findings: Findings, grid: Grid, above: Preamble) -> None:
    """Add the tables of a grid to the findings. Raises `Denied`."""
    world, lines = findings.reading.world, above.lines
    apart = findings.reading.separately
    if apart is None and (
        grid.block_id in findings.split_blocks or any(_EACH_COLUMN.search(each.text) for each in lines)
    ):
        apart = True
    turned = turned_upright(grid.rows)
    for panel in [turned] if turned else panels_in(grid, world):
        if not panel.body:
            findings.leave([*panel.titles, panel.header])
            continue
        titles = [Line(row.number, row.filled[0]) for row in panel.titles if len(row.filled) == 1]
        whole = Preamble(grid.name or above.heading, [*lines, *titles]).introduce(findings, [])
        outer, sub_tables = lift_sub_tables(with_two_dice_joined(panel, world), world)
        _read_panel(findings, outer, replace(whole, block_id=grid.block_id), apart)
        for each in sub_tables:
            title = f"{whole.title} after {each.roll}" if whole.title else f"After {each.roll}"
            guess = f"Line {each.panel.body[0].number}: the second column is taken as a further roll."
            _read_panel(findings, each.panel, Found(title, [], block_id=each.block_id, guesses=(guess,)), apart)
        lines = []
    findings.leave(lines)


def _read_panel(findings: Findings, panel: Panel, whole: Found, apart: bool | None) -> None:
    """Add a panel's tables, each of which starts as a copy of the `whole`. `apart` is as `Reading.separately`."""
    width = max(len(row.cells) for row in panel.body)
    used = [column for column in range(width) if any(panel.cells(column))]
    if len(_side_by_side(used, roll_columns(panel, used, {}))) == 1:
        panel = under_one_header(panel, findings.reading.world)
    chosen: dict[int, Role] = {column: "unused" for column in used[:1] if only_numbers_rows(panel, column)}
    for column in used:
        if role := findings.reading.role_for(panel.line, column + 1, panel.header.at(column)):
            chosen[column] = role
    rolls = roll_columns(panel, used, chosen)
    known: dict[int, Role] = {**chosen, **dict.fromkeys(rolls, "roll")}
    parts = [roles_of(findings, panel, columns, known, apart) for columns in _side_by_side(used, rolls)]
    columns = tuple(
        Column(panel.line, at + 1, panel.header.at(at), _first(panel.cells(at))[:_LONGEST_EXAMPLE], role)
        for roles in parts
        for at, role in sorted(roles.items())
    )
    titled = [row for row in panel.titles if len(row.filled) > 1]
    findings.leave(titled if len(parts) == 1 else titled[:-1])
    for roles in parts:
        part = replace(whole, columns=columns)
        if len(parts) > 1:
            own = _title_over(panel, titled, sorted(roles))
            part = replace(part, title=join_filled(": ", whole.title, name_in(own)), dice=dice_in(own) or whole.dice)
        for found in _tables(findings, panel, roles, part):
            _add(findings, found, beside=len(parts) > 1)


def _title_over(panel: Panel, titled: Sequence[Cells], columns: Sequence[int]) -> str:
    """The title of one of several tables side by side, which may stand where the header of its rolls would."""
    if titled:
        return _first([titled[-1].at(column) for column in columns])
    over_rolls = panel.header.at(columns[0])
    return "" if heads_rolls(over_rolls) or panel.header.at(columns[1]) else over_rolls


def _first(cells: Sequence[str]) -> str:
    return next((cell for cell in cells if cell), "")


def _side_by_side(used: Sequence[int], rolls: Sequence[int]) -> list[Sequence[int]]:
    """The columns of each table across. Those are several where rolls and results take turns."""
    starts = [used.index(column) for column in rolls]
    parts = [used[start:end] for start, end in zip(starts, [*starts[1:], len(used)], strict=False)]
    return parts if starts[:1] == [0] and all(len(part) > 1 for part in parts) else [used]


def _tables(findings: Findings, panel: Panel, roles: Mapping[int, Role], part: Found) -> list[Found]:
    """A table for each column of rolls or weights, and for each column of results that is a table of its own."""
    odds = taken_as(roles, "roll") or taken_as(roles, "weight")
    results = [[column] for column in taken_as(roles, "table")]
    if joined := taken_as(roles, "result"):
        results.insert(0, joined)
    if not results:
        findings.skipped.append(f"Line {panel.line}: no column is taken as a result.")
    has_dice = part.dice or any(dice_in(panel.header.at(column)) for column in odds)
    if len(odds) > 1 and not has_dice and _are_percentile(panel, odds):
        part.dice = "1d100"
        part.guess(f"Line {panel.line}: its columns of rolls are taken to be for 1d100.")
    tables = []
    columns_of_odds: Sequence[int | None] = odds if odds else [None]
    for odd in columns_of_odds:
        over_odds = panel.header.at(odd)
        if (modified := ROLL_HEADER.fullmatch(over_odds)) and modified["more"]:
            findings.skipped.append(f"Line {panel.line}: {quoted(over_odds)} is rolled as {dice_in(over_odds)} alone.")
        for result in results:
            header = name_in(panel.header.at(result[0]))
            labels = [name_in(over_odds)] if len(odds) > 1 else []
            if len(results) > 1:
                labels.append(header or str(result[0] + 1))
            label = join_filled(", ", *labels)
            dice = dice_in(over_odds) or dice_in(panel.header.at(result[0])) or part.dice
            found = replace(part, label=label, header=header, dice=dice, sure=part.sure or heads_rolls(over_odds))
            found.circumstances = circumstances_in(label or header, findings.reading.world)
            if _tells_the_truth(findings, panel, result[0]):
                found.guess(
                    f"Line {panel.line}: the column {quoted(header)} is taken as the result, so players would be told "
                    "it. If it is for you alone, add a column of what they hear, headed Rumour."
                )
            found.sure |= bool(label and found.circumstances.terrains) or (odd is not None and roles[odd] == "weight")
            tables += read_rows(findings, Layout(panel, _own_roles(roles, result[0]), odd, result), found)
    return _by_day_and_night(tables) if len(odds) == 1 and roles[odds[0]] == "roll" else tables


def _tells_the_truth(findings: Findings, panel: Panel, result: int) -> bool:
    """Whether a column of results is headed as a rumour's truth is, and the GM did not choose it."""
    header = panel.header.at(result)
    return header_word(header) in OF_TABLES["truth"] and not findings.reading.role_for(panel.line, result + 1, header)


def _are_percentile(panel: Panel, columns: Sequence[int]) -> bool:
    """Whether each column runs to 100, which a spreadsheet may have turned from `00` into `0`, and one plainly does."""
    rolls = [[roll for cell in panel.cells(column) for roll in rolls_in(cell)] for column in columns]
    ends = {own[-1].high if own else None for own in rolls}
    return 100 in ends and ends <= {0, 100}


def _own_roles(roles: Mapping[int, Role], result: int) -> Mapping[int, Role]:
    """The roles for one column of results. Where each such column has a number beside it, only its own is used."""
    results, numbers = taken_as(roles, "table", "result"), taken_as(roles, "number")
    if len(numbers) != len(results):
        return roles
    return {at: role for at, role in roles.items() if role != "number" or at == numbers[results.index(result)]}


def _by_day_and_night(tables: list[Found]) -> list[Found]:
    """One table in place of two that share their rolls and differ only in their hour."""
    hours = [Circumstances(when="day"), Circumstances(when="night")]
    if [found.circumstances for found in tables] not in (hours, hours[::-1]):
        return tables
    rows = [structs.replace(row, when=found.circumstances.when) for found in tables for row in found.written]
    rows.sort(key=lambda row: row.line)
    return [replace(tables[0], label="", header="", written=rows, circumstances=Circumstances())]


def _add(findings: Findings, found: Found, *, beside: bool) -> None:
    """Add a table to the findings, or to the last one if that was folded in two or has its header on each page."""
    last = findings.tables[-1] if findings.tables else None
    if last and last.written and (beside or found.dice) and _goes_on(last, found):
        last.written += found.written
    else:
        findings.tables.append(found)


def _goes_on(last: Found, found: Found) -> bool:
    end, start = last.written[-1].roll, found.written[0].roll
    alike = found.dice in ("", last.dice) and found.title in ("", last.title) and found.label == last.label
    return bool(alike and end and start and end.high and start.low is not None and start.low > end.high)
