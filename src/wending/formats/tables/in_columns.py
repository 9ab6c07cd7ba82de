"""Tables in rows and columns: side by side, folded in two, or with a column for each terrain, hour or season."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import OF_TABLES, dice_in, header_word
from wending.formats.tables.cells import ROLL_HEADER, heads_rolls, rolls_in
from wending.formats.tables.circumstances import Circumstances, circumstances_in
from wending.formats.tables.found import Column, Findings, Found, Preamble, Role, name_in
from wending.formats.tables.grid_rows import read_rows
from wending.formats.tables.grids import Block, blocks_in, under_one_header
from wending.formats.tables.roles import is_by_circumstance, only_numbers_rows, plain_roles, result_among, roll_columns
from wending.formats.tables.sub_rolls import lift_sub_tables
from wending.formats.tables.two_dice import with_two_dice_joined

_EACH_COLUMN = re.compile(r"\b(?:each|every|per) column|separately", re.IGNORECASE)
_LONGEST_EXAMPLE = 40


def read_grid(findings: Findings, grid: Grid, above: Preamble) -> None:
    """Add the tables of a grid to the findings. Raises `Denied`."""
    heading, lines = grid.name or above.heading, above.lines
    apart = findings.reading.separately
    if apart is None and (grid.block_id in findings.split_blocks or any(_EACH_COLUMN.search(t) for _, t in lines)):
        apart = True
    world = findings.reading.world
    for block in blocks_in(grid, world):
        if block.body:
            titles = [(row.number, row.filled[0]) for row in block.titles if len(row.filled) == 1]
            whole = Preamble(heading, [*lines, *titles]).introduce(findings, [])
            outer, sub_tables = lift_sub_tables(with_two_dice_joined(block, world), world)
            _read_block(findings, outer, replace(whole, block_id=grid.block_id), apart)
            for each in sub_tables:
                guess = f"Line {each.block.body[0].number}: the second column is taken as a further roll."
                title = f"{whole.title} after {each.roll}" if whole.title else f"After {each.roll}"
                _read_block(findings, each.block, Found(title, [], block_id=each.block_id, guesses=(guess,)), apart)
            lines = []
        else:
            findings.prose += (row.number for row in (*block.titles, block.header) if row.number)
    findings.prose += (number for number, _ in lines)


def _read_block(findings: Findings, block: Block, whole: Found, apart: bool | None) -> None:
    width = max(len(row.cells) for row in block.body)
    used = [column for column in range(width) if any(block.cells(column))]
    if len(_side_by_side(used, roll_columns(block, used, {}))) == 1:
        block = under_one_header(block, findings.reading.world)
    chosen: dict[int, Role] = {column: "unused" for column in used[:1] if only_numbers_rows(block, column)}
    for column in used:
        if role := findings.reading.role_for(block.line, column + 1, block.header.at(column)):
            chosen[column] = role
    rolls = roll_columns(block, used, chosen)
    known: dict[int, Role] = {**chosen, **dict.fromkeys(rolls, "roll")}
    parts = [_roles(findings, block, columns, known, apart) for columns in _side_by_side(used, rolls)]
    columns = tuple(
        Column(block.line, at + 1, block.header.at(at), next(filter(None, block.cells(at)))[:_LONGEST_EXAMPLE], role)
        for roles in parts
        for at, role in sorted(roles.items())
    )
    titled = [row for row in block.titles if len(row.filled) > 1]
    findings.prose += (row.number for row in (titled if len(parts) == 1 else titled[:-1]))
    for roles in parts:
        part = replace(whole, columns=columns)
        if len(parts) > 1:
            own = _title_over(block, titled, sorted(roles))
            title = ": ".join(filter(None, (whole.title, name_in(own))))
            part = replace(part, title=title, dice=dice_in(own) or whole.dice)
        for found in _tables(findings, block, roles, part):
            _add(findings, found, beside=len(parts) > 1)


def _title_over(block: Block, titled: Sequence[Cells], columns: Sequence[int]) -> str:
    """The title of one of several tables side by side, which may stand where the header of its rolls would."""
    if titled:
        return next(filter(None, map(titled[-1].at, columns)), "")
    over_rolls = block.header.at(columns[0])
    return "" if heads_rolls(over_rolls) or block.header.at(columns[1]) else over_rolls


def _side_by_side(used: Sequence[int], rolls: Sequence[int]) -> list[Sequence[int]]:
    """The columns of each table across. Those are several where rolls and results take turns."""
    starts = [used.index(column) for column in rolls]
    parts = [used[start:end] for start, end in zip(starts, [*starts[1:], len(used)], strict=False)]
    return parts if starts[:1] == [0] and all(len(part) > 1 for part in parts) else [used]


def _roles(
    findings: Findings, block: Block, columns: Sequence[int], known: Mapping[int, Role], apart: bool | None
) -> dict[int, Role]:
    world = findings.reading.world
    roles = plain_roles(block, columns, {at: known[at] for at in columns if at in known}, world)
    results = [column for column in columns if column not in roles]
    if not results or "result" in roles.values():
        return roles | dict.fromkeys(results, "notes")
    if apart is None:
        headers = [block.header.at(column) for column in results if block.header.at(column)]
        apart = len(set(headers)) < len(headers) or is_by_circumstance(block, results, world)
    if len(results) > 1:
        findings.several = True
        findings.separately |= apart
    if "table" in roles.values() or (apart and len(results) > 1):
        return roles | dict.fromkeys(results, "table")
    main = result_among(block, results)
    return roles | {column: "result" if column == main else "notes" for column in results}


def _tables(findings: Findings, block: Block, roles: Mapping[int, Role], part: Found) -> list[Found]:
    """A table for each column of rolls or weights, and for each column of results that is a table of its own."""
    odds = [at for at, role in sorted(roles.items()) if role == "roll"]
    odds = odds or [at for at, role in sorted(roles.items()) if role == "weight"]
    joined = [at for at, role in sorted(roles.items()) if role == "result"]
    results = [[at] for at, role in sorted(roles.items()) if role == "table"]
    if joined:
        results.insert(0, joined)
    if not results:
        findings.skipped.append(f"Line {block.line}: no column is taken as a result.")
    if len(odds) > 1 and not part.dice and _are_percentile(block, odds):
        guess = f"Line {block.line}: its columns of rolls are taken to be for 1d100."
        if not any(dice_in(block.header.at(column)) for column in odds):
            part = replace(part, dice="1d100", guesses=(*part.guesses, guess))
    tables = []
    columns_of_odds: Sequence[int | None] = odds if odds else [None]
    for odd in columns_of_odds:
        over_odds = block.header.at(odd)
        if (modified := ROLL_HEADER.fullmatch(over_odds)) and modified["more"]:
            findings.skipped.append(f"Line {block.line}: {quoted(over_odds)} is rolled as {dice_in(over_odds)} alone.")
        for result in results:
            header = name_in(block.header.at(result[0]))
            labels = [name_in(over_odds)] if len(odds) > 1 else []
            if len(results) > 1:
                labels.append(header or str(result[0] + 1))
            label = ", ".join(filter(None, labels))
            dice = dice_in(over_odds) or dice_in(block.header.at(result[0])) or part.dice
            found = replace(part, label=label, header=header, dice=dice, sure=part.sure or heads_rolls(over_odds))
            found.circumstances = circumstances_in(label or header, findings.reading.world)
            if _tells_the_truth(findings, block, result[0]):
                found.guesses += (
                    f"Line {block.line}: the column {quoted(header)} is taken as the result, so players would be told "
                    "it. If it is for you alone, add a column of what they hear, headed Rumour.",
                )
            found.sure |= bool(label and found.circumstances.terrains) or (odd is not None and roles[odd] == "weight")
            tables += read_rows(findings, block, _own_roles(roles, result[0]), odd, result, found)
    return _by_day_and_night(tables) if len(odds) == 1 and roles[odds[0]] == "roll" else tables


def _tells_the_truth(findings: Findings, block: Block, result: int) -> bool:
    """Whether a column of results is headed as a rumour's truth is, and the GM did not choose it."""
    header = block.header.at(result)
    return header_word(header) in OF_TABLES["truth"] and not findings.reading.role_for(block.line, result + 1, header)


def _are_percentile(block: Block, columns: Sequence[int]) -> bool:
    """Whether each column runs to 100, which a spreadsheet may have turned from `00` into `0`, and one plainly does."""
    rolls = [[roll for cell in block.cells(column) for roll in rolls_in(cell)] for column in columns]
    ends = {own[-1].high if own else None for own in rolls}
    return 100 in ends and ends <= {0, 100}


def _own_roles(roles: Mapping[int, Role], result: int) -> Mapping[int, Role]:
    """The roles for one column of results. Where each such column has a number beside it, only its own is used."""
    results = [at for at, role in sorted(roles.items()) if role in ("table", "result")]
    numbers = [at for at, role in sorted(roles.items()) if role == "number"]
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
