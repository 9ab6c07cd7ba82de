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
    """Identifies a table while the GM edits the file's text. One edit changes its name or its first row, not both."""

    name: str
    first_row: str


class ShownRow(Struct, frozen=True):
    """A row of a table in a preview.

    - `gap`: this is no real row, but stands for totals that have none.
    - `overlaps`: another row has some of the same totals.
    """

    roll: str
    text: str = ""
    notes: str = ""
    when: str = ""
    gap: bool = False
    overlaps: bool = False


class ListedTable(Struct, frozen=True):
    """A table's line in the preview's list.

    - `choice`: the index of the GM's choice for this table among those that were sent, if there is one.
    - `likely`: whether the reader judged it to be a random table.
    """

    mark: TableMark
    choice: int | None
    name: str
    dice: str
    likely: bool
    take: bool
    flawed: bool
    problem: str


class ShownTable(Struct, frozen=True):
    """The table that is open in the preview.

    `index` is its position in the list. See also `PlannedTable`.
    """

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
    """What the GM is shown of a file's tables.

    - `tables`: a line for each table.
    - `open`: the table that is shown in full.
    - `separately`: whether several columns of results are read as separate tables. None if no table has several.
    - `namesakes`: how many of the tables have a name that the campaign already uses.
    - `terrains`, `regions`, `seasons`: the campaign's, for the GM to attach a table to.
    - `encoding`: the file's encoding if it is not Unicode, or else "".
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
    """Match marks to the tables that they were taken from. Returns each mark's index, by its table's index."""
    tables, newest_first = [_mark(table) for table in found.tables], marks[::-1]
    pairs = match_alike(tables, newest_first, lambda mark: mark, lambda mark: mark.first_row, lambda mark: mark.name)
    return {index: len(marks) - 1 - place for index, place in pairs.items()}


def tables_preview(
    plan: TableImport, places: Mapping[int, int], open: TableMark | None, *, sample: bool
) -> TablesPreview:
    """The preview of a plan's tables.

    - `places`: the index of the GM's choice for each table, by the table's index.
    - `open`: the table to show in full. By default, the first that is to be taken.
    """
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
