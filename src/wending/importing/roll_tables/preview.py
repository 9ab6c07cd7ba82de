"""What the GM is shown of tables before they come in: a line for each, and one of them in full."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from wending.content.roll_tables.draft import TableUse
from wending.content.roll_tables.flaws import Span, gaps, overlaps, written
from wending.content.roll_tables.row_truth import notes_for_gm
from wending.engine.model.roll_table import TableRow
from wending.formats.roll_tables import ReadTable, ReadTables
from wending.formats.roll_tables.found import Column
from wending.importing.roll_tables.plan import TableImport
from wending.importing.roll_tables.planned_table import PlannedTable
from wending.merging.matching import match_alike

_MARKED_LETTERS = 30


class TableMark(Struct, frozen=True):
    """What a table is known by while its text is edited: one change leaves its name or its first row as they were."""

    name: str
    first_row: str


class ShownRow(Struct, frozen=True):
    """A row, or a `gap` between two. It `overlaps` if another row holds some of its roll."""

    roll: str
    text: str = ""
    notes: str = ""
    when: str = ""
    gap: bool = False
    overlaps: bool = False


class ListedTable(Struct, frozen=True):
    """A table's line in the list. `choice` is the place of the GM's choice for it among those sent."""

    mark: TableMark
    choice: int | None
    name: str
    dice: str
    likely: bool
    take: bool
    flawed: bool
    problem: str


class ShownTable(Struct, frozen=True):
    """The table at `index` in full. It `replaces` the GM's table called `namesake`, or else stands beside it."""

    index: int
    name: str
    dice: str
    rows: list[ShownRow]
    use: TableUse
    columns: tuple[Column, ...]
    namesake: str
    replaces: bool
    flaws: list[str]
    problem: str
    notes: list[str]
    sample: list[str]


class TablesPreview(Struct, frozen=True):
    """A line for each table of a file, and the one that is `open` in full.

    `separately` is null if no table has several columns of results. `namesakes` counts the names that are taken.
    `encoding` is that of a file which is not Unicode.
    """

    tables: list[ListedTable]
    open: ShownTable
    skipped: list[str]
    separately: bool | None
    namesakes: int
    terrains: list[str]
    regions: list[str]
    seasons: list[str]
    encoding: str = ""


def _mark(table: ReadTable) -> TableMark:
    return TableMark(table.name, table.rows[0].text[:_MARKED_LETTERS])


def recalled(found: ReadTables, marks: Sequence[TableMark]) -> dict[int, int]:
    """For each table that one of these marks was taken from, by index, the place of that mark."""
    tables, newest_first = [_mark(table) for table in found.tables], marks[::-1]
    pairs = match_alike(tables, newest_first, lambda mark: mark, lambda mark: mark.first_row, lambda mark: mark.name)
    return {index: len(marks) - 1 - place for index, place in pairs.items()}


def tables_preview(
    plan: TableImport, places: Mapping[int, int], open: TableMark | None, *, sample: bool
) -> TablesPreview:
    """The list of tables, with the one that is `open` in full: by default, the first to be taken."""
    tables, world = plan.tables, plan.world
    opened = next((index for index, each in enumerate(tables) if each.take), 0)
    if open:
        opened = next(iter(recalled(plan.found, [open])), opened)
    return TablesPreview(
        [_listed(each, places.get(index)) for index, each in enumerate(tables)],
        _shown(plan, opened, sample=sample),
        plan.skipped,
        plan.found.separately,
        sum(bool(each.namesake) for each in tables),
        list(world.terrain_types()),
        world.regions(),
        world.calendar.seasons,
        plan.found.encoding,
    )


def _listed(planned: PlannedTable, choice: int | None) -> ListedTable:
    found, draft = planned.found, planned.draft
    return ListedTable(
        _mark(found), choice, draft.name, draft.dice, found.likely, planned.take, bool(planned.flaws), planned.problem
    )


def _shown(plan: TableImport, index: int, *, sample: bool) -> ShownTable:
    planned = plan.tables[index]
    return ShownTable(
        index,
        planned.draft.name,
        planned.draft.dice,
        _rows(planned),
        planned.draft.use,
        planned.found.columns,
        planned.namesake,
        planned.replaces,
        planned.flaws,
        planned.problem,
        planned.notes,
        plan.samples([planned])[0] if sample and not planned.problem else [],
    )


def _rows(planned: PlannedTable) -> list[ShownRow]:
    table = planned.draft.unattached()
    missing = set(gaps(table, "day")) & set(gaps(table, "night")) if planned.flaws else set()
    shared = [*overlaps(table, "day"), *overlaps(table, "night")]
    rows = [(row.low, _row(row, shared)) for row in table.rows]
    rows += [(span[0], ShownRow(written(span), gap=True)) for span in missing]
    return [row for _, row in sorted(rows, key=lambda each: each[0])]


def _row(row: TableRow, shared: list[Span]) -> ShownRow:
    overlapping = any(low <= row.high and row.low <= high for low, high in shared)
    when = "" if row.when == "always" else row.when
    return ShownRow(written((row.low, row.high)), row.text, notes_for_gm(row), when, overlaps=overlapping)
