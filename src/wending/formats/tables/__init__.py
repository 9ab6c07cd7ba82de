"""Random tables: typed, in Markdown, in columns, or from Foundry."""

from collections.abc import Iterator
from itertools import count, groupby

from msgspec import Struct

from wending.engine.arguments import LONGEST_LINE
from wending.engine.command import Denied
from wending.engine.roll_table import TableRow
from wending.engine.table_draft import TableUse
from wending.engine.table_flaws import written
from wending.formats.imported import Unreadable
from wending.formats.left_out import some
from wending.formats.pages import check_size, page_of, spreadsheet
from wending.formats.pages.blocks import Line, plain
from wending.formats.source import Source
from wending.formats.tables import foundry, in_columns, in_lines, listing
from wending.formats.tables.found import Findings, Found, Preamble

MOST_TABLES = 500


class ReadTable(Struct, frozen=True):
    """It has a `use` only if the file gives one. One that is not `likely` may be just a list in a document."""

    name: str
    dice: str
    rows: tuple[TableRow, ...]
    use: TableUse | None
    likely: bool
    guessed_dice: bool


class ReadTables(Struct, frozen=True):
    """`separately` is whether columns of results were made a table each: None if no table has more than one."""

    tables: tuple[ReadTable, ...]
    skipped: tuple[str, ...]
    separately: bool | None


def read(source: Source, separately: bool | None = None) -> ReadTables:
    """At least one table. Raises `Unreadable`."""
    try:
        findings = _find(source, separately)
    except Denied as denied:
        raise _refusal(source, str(denied)) from None
    if len(findings.tables) > MOST_TABLES:
        raise source.refusal(f"it has more than the limit of {MOST_TABLES} tables")
    document = bool(findings.prose) and any(not found.casual for found in findings.tables)
    tables: dict[str, ReadTable] = {}
    broken = []
    for found in findings.tables:
        name = next(name for name in _names(source, found) if name.casefold() not in tables)
        try:
            rows, dice, guessed = found.settle()
            tables[name.casefold()] = ReadTable(name, dice, rows, found.use, not (document and found.casual), guessed)
        except Denied as denied:
            broken.append((name, str(denied)))
    if not tables:
        causes = [*(cause for _, cause in broken), *findings.skipped]
        raise _refusal(source, causes[0] if causes else "No table was found in it. One has rows such as: 1-2 wolves")
    skipped = [*(f"The table {name}: {cause}" for name, cause in broken), *findings.skipped, *_prose(findings.prose)]
    return ReadTables(tuple(tables.values()), tuple(skipped), findings.separately if findings.several else None)


def is_clear(source: Source) -> bool:
    """It is Foundry's, or names its dice, or has ranges that begin where dice do."""
    try:
        check_size(source)
        return _is_foundry(source) or any(map(_is_sure, _find(source, None).tables))
    except Unreadable:
        return False
    except Denied:
        return True


def is_possible(source: Source) -> bool:
    try:
        return is_clear(source) or len(read(source).tables[0].rows) > 1
    except Unreadable:
        return False


def _is_sure(found: Found) -> bool:
    """A road on a hex map is written like a range, but among higher numbers and out of turn."""
    lows = [row.roll.low or 0 for row in found.written if row.roll]
    return found.sure and (bool(found.dice) or (lows == sorted(lows) and max(lows, default=0) <= 100))


def _is_foundry(source: Source) -> bool:
    return not spreadsheet.is_one(source) and foundry.is_one(source.text)


def _find(source: Source, separately: bool | None) -> Findings:
    check_size(source)
    findings = Findings()
    if _is_foundry(source):
        foundry.read(findings, source.text)
    elif not spreadsheet.is_one(source) and in_lines.is_weighed(source.text):
        in_lines.read_weighed(findings, source.text)
    else:
        _find_on_page(findings, source, separately)
    return findings


def _find_on_page(findings: Findings, source: Source, separately: bool | None) -> None:
    page = page_of(source)
    findings.skipped += page.skipped
    runs = [list(run) for _, run in groupby(page.blocks, lambda block: not isinstance(block, Line) or block.heading)]
    alone = sum(not (isinstance(run[0], Line) and run[0].heading) for run in runs) == 1
    above = Preamble()
    for run in runs:
        if lines := [block for block in run if isinstance(block, Line) and not block.heading]:
            above = in_lines.read_section(findings, above.heading, lines, alone=alone)
            continue
        for block in run:
            if isinstance(block, Line):
                findings.prose += (number for number, _ in above.lines)
            elif header := listing.header_of(block):
                findings.prose += (number for number, _ in above.lines)
                listing.read(findings, block, header)
            else:
                in_columns.read_grid(findings, block, above, separately)
            above = Preamble(plain(block.text) if isinstance(block, Line) else above.heading)
    findings.prose += (number for number, _ in above.lines)


def _names(source: Source, found: Found) -> Iterator[str]:
    name = (" ".join(found.name.split()) or source.title.strip() or "New table")[:LONGEST_LINE]
    return (f"{name[: LONGEST_LINE - 4]} {number}" if number > 1 else name for number in count(1))


def _prose(numbers: list[int]) -> list[str]:
    runs = groupby(enumerate(sorted(set(numbers))), lambda each: each[1] - each[0])
    spans = [written(((run := [number for _, number in each])[0], run[-1])) for _, each in runs]
    return [f"Text that is part of no table: line{'s' * (len(numbers) > 1)} {some(spans)}."] if numbers else []


def _refusal(source: Source, cause: str) -> Unreadable:
    return source.refusal(cause[0].lower() + cause[1:].removesuffix("."))
