"""Planning to bring in the tables that have been read from a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec import to_builtins

from wending.app.files import command
from wending.engine.model.world import World
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats.left_out import columns_taken, some
from wending.formats.roll_tables import ReadTables
from wending.formats.roll_tables.found import Column
from wending.importing.plan import Plan, Report
from wending.importing.roll_tables.fitting import TableChoice, fitted
from wending.importing.roll_tables.planned_table import PlannedTable
from wending.importing.roll_tables.samples import sampled


@dataclass(frozen=True)
class TableImport(Plan):
    """The plan to bring in a file's random tables.

    - `found`: the tables as they were read from the file.
    - `tables`: each of them as it would come in, whether or not it is to be taken.
    - `sample`: whether the report includes sample rolls.
    """

    world: World
    found: ReadTables
    tables: list[PlannedTable]
    sample: bool = False

    @property
    def taken(self) -> list[PlannedTable]:
        return [each for each in self.tables if each.take]

    def check(self) -> None:
        """Raise `Denied` if no table is to be taken, or one that is has a problem."""
        if not self.taken:
            raise Denied("None of the tables is to be taken.")
        if stuck := next((each for each in self.taken if each.problem), None):
            raise Denied(f"{stuck.draft.name or 'A table'}: {stuck.problem}")

    @property
    def command(self) -> Command:
        self.check()
        taken = self.taken
        new = [each.draft.name for each in taken if not each.replaces]
        return command("add-tables", {"tables": [each.draft for each in taken], "new": new})

    @property
    def report(self) -> Report:
        """The report. It has the first table's name, rows and dice, and then those of every table under "tables"."""
        self.check()
        summaries, notes = self.summaries, self.notes
        report = {"kind": "table", **summaries[0], "tables": summaries, "skipped": self.left_out, "notes": notes}
        if self.sample:
            for summary, results in zip(summaries, self.samples(self.taken), strict=True):
                summary["sample"] = results
                notes += [f"{summary['name']} gives:", *(f"  {each}" for each in results)]
        return report

    @property
    def summaries(self) -> list[Report]:
        return [_summary(each) for each in self.taken]

    @property
    def notes(self) -> list[str]:
        """Lines on what was guessed or changed."""
        taken = self.taken
        grids = dict.fromkeys(
            each.found.with_note(_how_taken(each.found.columns)) for each in taken if each.found.columns
        )
        return [*grids, *(f"{each.draft.name}: {note}" for each in taken for note in each.notes)]

    @property
    def skipped(self) -> list[str]:
        """Lines on what could not be read, or has no place in the campaign."""
        return [*self.found.skipped, *(line for each in self.taken for line in each.skipped)]

    @property
    def left_out(self) -> list[str]:
        """The `skipped` lines, and those on the tables that are not taken."""
        return [*self.skipped, *_not_taken([each for each in self.tables if not each.take])]

    def samples(self, of: Sequence[PlannedTable]) -> list[list[str]]:
        """Ten results from each of these tables, as play would give them after the import."""
        coming = [each.draft.unattached() for each in self.taken if not each.problem]
        return sampled([each.draft.unattached() for each in of], [*coming, *self.world.tables.values()])


def plan_tables(
    scene: Scene,
    found: ReadTables,
    choices: Mapping[int, TableChoice] = {},
    *,
    only: bool = False,
    replace: bool = False,
    sample: bool = False,
) -> TableImport:
    """Plan to bring in the tables that have been read from a file.

    - `choices`: the GM's changes, by each table's index.
    - `only`: take only the chosen tables, and those that they roll.
    - `replace`: have each table replace the campaign's table of the same name.
    - `sample`: include sample rolls in the report.
    """
    tables = fitted(scene.world, found.tables, choices, only=only, replacing=replace)
    return TableImport(scene.world, found, tables, sample)


def _summary(planned: PlannedTable) -> Report:
    return {
        "name": planned.draft.name,
        "rows": len(planned.draft.rows),
        "dice": planned.draft.dice,
        "flaws": planned.flaws,
        "line": planned.found.line,
        "use": to_builtins(planned.draft.use),
        "columns": to_builtins(planned.found.columns),
    }


def _how_taken(columns: Sequence[Column]) -> str:
    return f"Line {columns[0].line}: the {columns_taken((each.header or each.number, each.role) for each in columns)}."


def _not_taken(left: Sequence[PlannedTable]) -> Iterator[str]:
    lists = [
        each.found.with_note(f"{each.draft.name} (line {each.found.line})") for each in left if not each.found.likely
    ]
    if lists:
        yield f"Lists with no dice, which may not be tables: {some(lists)}."
    if others := [each.draft.name for each in left if each.found.likely]:
        yield f"Tables that were not picked: {some(others)}."
