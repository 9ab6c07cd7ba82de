"""Reading random tables: typed, in Markdown or Obsidian notes, in columns, or from Hex Describe or Foundry.

1. `in_file` finds each table, as a `found.Found`. `foundry`, `hex_describe` and `listing` (Wending's own) read files
   that programs wrote. In any other, `obsidian` rewrites the dice formulas, and then `lines` and `grids` read the page.
2. `italics` and `row_marks` read what is marked on a row: its truth, its hour or its weight.
3. `settling` gives each table its dice, and each row its roll.
4. This module names each table, says from `circumstances` where and when it is used, and follows links between them.

`signs` is asked before all this, when it is not yet known whether a file has tables.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wending.content.roll_tables.draft import Attachment, TableUse
from wending.content.roll_tables.flaws import joined, written
from wending.content.roll_tables.row_text import with_tables_renamed
from wending.content.roll_tables.row_truth import is_named_for_rumours, with_truths_apart
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.formats.left_out import some
from wending.formats.pages.blocks import join_filled
from wending.formats.pages.headers import is_header_word
from wending.formats.roll_tables import obsidian
from wending.formats.roll_tables.circumstances import circumstances_of_title, is_for_encounters
from wending.formats.roll_tables.found import Column, Findings, Found, Reading
from wending.formats.roll_tables.in_file import find, refusal
from wending.formats.roll_tables.row_marks import with_marks_read
from wending.formats.roll_tables.settling import settle
from wending.formats.source import Source
from wending.naming import FreeNames

MOST_TABLES = 5000


class ReadTable(Struct, frozen=True):
    """A table as a file has it, from `line` on. One that is not `likely` may be just a list in a document.

    Its `use` is `stated` by the file, or else follows from its name and its columns. `guesses` are whole sentences.
    `note` is the name of its file, if that is one of a folder.
    """

    name: str
    dice: str
    rows: tuple[TableRow, ...]
    use: TableUse
    stated: bool
    likely: bool
    line: int
    columns: tuple[Column, ...]
    guesses: tuple[str, ...]
    note: str = ""

    def with_note(self, report_line: str) -> str:
        """A report line about this table, after the name of its note if it has one."""
        return f"{self.note}: {report_line}" if self.note else report_line


class ReadTables(Struct, frozen=True):
    """The tables of a file, and report lines on what was `skipped`. `encoding` is set if the file is not Unicode.

    `separately` is whether columns of results were made a table each: None if no table has more than one.
    """

    tables: tuple[ReadTable, ...]
    skipped: tuple[str, ...]
    separately: bool | None
    encoding: str = ""


@lru_cache(maxsize=1)
def read(*sources: Source, reading: Reading = Reading(), in_folder: bool = False) -> ReadTables:  # noqa: B008
    """The tables of a file, or of several notes that link to each other. Raises `Unreadable` if there are none."""
    files = list(zip(sources, find(sources, reading), strict=True))
    if sum(len(findings.tables) for _, findings in files) > MOST_TABLES:
        raise sources[0].refusal(f"it has more than the limit of {MOST_TABLES:,} tables")
    names, targets, skipped = FreeNames(), [], []
    tables: list[tuple[Source, ReadTable]] = []
    renamed: dict[str, str] = {}
    for source, findings in files:
        note = source.name if in_folder else ""
        for found, table, uses in _settled(source, findings):
            copies = [replace(each, name=names.take(each.name), note=note) for each in _for_each_use(table, uses)]
            tables += ((source, each) for each in copies)
            targets.append(obsidian.Target(source.title, found.block_id, found.header, copies[0].name))
            if len(copies) > 1:
                renamed[table.name.casefold()] = copies[0].name
        left_out = [*findings.skipped, *_prose(findings.prose)]
        skipped += [f"{source.name}: {line}" for line in left_out] if in_folder else left_out
    if not tables:
        causes = [cause for _, findings in files for cause in findings.skipped if not cause.startswith("Front matter")]
        raise refusal(sources[0], next(iter(causes), "No table was found in it. One has rows such as: 1-2 wolves"))
    links = obsidian.Links(targets)
    linked = (
        replace(table, rows=links.followed(source.title, with_tables_renamed(table.rows, renamed)))
        for source, table in tables
    )
    several = [apart for _, findings in files for apart in findings.separately]
    return ReadTables(tuple(linked), tuple(dict.fromkeys(skipped)), any(several) if several else None)


def _for_each_use(table: ReadTable, uses: list[TableUse]) -> list[ReadTable]:
    """The table, or a copy of it for each of its seasons, since a table has only one."""
    if len(uses) == 1:
        return [table]
    return [replace(table, name=f"{table.name} ({use.season})"[: LONGEST_LINE - 5], use=use) for use in uses]


def _settled(source: Source, findings: Findings) -> Iterator[tuple[Found, ReadTable, list[TableUse]]]:
    """The file's sound tables, each with its uses. Any other is added to what it skips."""
    document = bool(findings.prose) and any(not found.casual for found in findings.tables)
    titles, broken = Counter(found.title for found in findings.tables if not found.label), []
    for each in findings.tables:
        found = each if each.use else with_marks_read(each, findings.reading)
        title = _title(source, found, shared=titles[found.title] > 1, alone=len(findings.tables) == 1)
        name = " ".join(join_filled(": ", title, found.label).split()) or "New table"
        try:
            rows, dice, guess = settle(found)
        except Denied as denied:
            broken.append(f"The table {name}, from line {found.line}: {denied}")
            continue
        if not found.use:
            name = name[: LONGEST_LINE - 5].replace("[", "(").replace("]", ")")
            rows = with_truths_apart(f"{name} {found.header}", rows)
        guesses = (*found.guesses, f"Line {found.line}: {guess}") if guess else found.guesses
        uses = [found.use] if found.use else _uses(source, findings, found, title or source.title)
        stated, likely = bool(found.use), not (document and found.casual)
        yield found, ReadTable(name, dice, rows, uses[0], stated, likely, found.line, found.columns, guesses), uses
    findings.skipped[:0] = broken


def _title(source: Source, found: Found, *, shared: bool, alone: bool) -> str:
    """A table's own title. One with none, or with a `shared` one, is named by its id, its header or its file."""
    header = "" if is_header_word(found.header) or found.label else found.header
    from_id = obsidian.name_for(found.block_id)
    if from_id and (shared or not found.title):
        return header if header.casefold() == from_id.casefold().replace("-", " ") else from_id
    if header and (shared or not (found.title or source.title)):
        return f"{found.title}: {header}" if found.title else header
    if found.title or found.label:
        return found.title
    return source.title.strip() if alone or not found.block_id else found.block_id


def _uses(source: Source, findings: Findings, found: Found, title: str) -> list[TableUse]:
    """Where and when a table is rolled. One that is named for several seasons has a use for each."""
    named = found.circumstances.within(circumstances_of_title(title, findings.reading.world))
    if len(findings.tables) == 1 and found.block_id and not found.title:
        named = named.within(circumstances_of_title(source.title, findings.reading.world))
    seasons = named.seasons or ("",)
    if not is_for_encounters(title) or is_named_for_rumours(found.header):
        return [TableUse("other", (), named.when, season) for season in seasons]
    regions = [Attachment("region", named.region)] if named.region else []
    attached = regions or [Attachment("terrain", name) for name in named.terrains]
    if found.anywhere and not (attached or named.elsewhere):
        attached = [Attachment("anywhere")]
    return [TableUse("encounters", tuple(attached), named.when, season) for season in seasons]


def _prose(numbers: list[int]) -> list[str]:
    """A report line for the lines with these numbers, or none if there are none."""
    if not numbers:
        return []
    spans = [written(span) for span in joined((number, number) for number in numbers)]
    lines = "lines" if len(numbers) > 1 else "line"
    return [f"Text that is part of no table: {lines} {some(spans)}."]
