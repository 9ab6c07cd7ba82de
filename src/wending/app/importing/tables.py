"""Bringing tables into a campaign, and taking them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import to_builtins

from wending.app.files import command
from wending.app.hands import Hand, InPlay
from wending.app.importing.imports import refusing
from wending.app.importing.table_offers import TableChoice, offers
from wending.app.importing.table_places import OfferedTable
from wending.dice.notation import Dice
from wending.dice.throw import Throw, throw
from wending.engine.command import Command, Denied
from wending.engine.roll_table import RollTable, When
from wending.engine.scene import Scene
from wending.engine.table_draft import draft_of
from wending.engine.table_draw import TableDraw, by_name
from wending.engine.world import World
from wending.formats import tables
from wending.formats.left_out import some
from wending.formats.pages import folder
from wending.formats.source import Source
from wending.formats.tables import ReadTables, listing
from wending.formats.tables.circumstances import WorldWords
from wending.formats.tables.found import Column, ColumnChoice, Reading
from wending.formats.tables.in_folder import notes_with_tables

SAMPLE_SIZE = 10


@dataclass(frozen=True)
class TableImport:
    """The tables of a file, of which the `command` brings in those to be taken."""

    world: World
    found: ReadTables
    offered: list[OfferedTable]

    @property
    def taken(self) -> list[OfferedTable]:
        if not (taken := [each for each in self.offered if each.take]):
            raise Denied("None of the tables is to be taken.")
        if stuck := next((each for each in taken if each.problem), None):
            raise Denied(f"{stuck.draft.name or 'A table'}: {stuck.problem}")
        return taken

    @property
    def command(self) -> Command:
        taken = self.taken
        new = [each.draft.name for each in taken if not each.replaces]
        return command("add-tables", {"tables": [each.draft for each in taken], "new": new})

    @property
    def skipped(self) -> list[str]:
        return [*self.found.skipped, *(line for each in self.offered if each.take for line in each.skipped)]

    @property
    def report(self) -> dict[str, Any]:
        """The first table's `name`, `rows` and `dice`, and then those of all."""
        taken, skipped = self.taken, self.skipped
        listed = [_listed(each) for each in taken]
        left = [each for each in self.offered if not each.take]
        if lists := [f"{each.draft.name} (line {each.found.line})" for each in left if not each.found.likely]:
            skipped.append(f"Lists with no dice, which may not be tables: {some(lists)}.")
        if others := [each.draft.name for each in left if each.found.likely]:
            skipped.append(f"Tables that were not picked: {some(others)}.")
        grids = dict.fromkeys(each.found.columns for each in taken if each.found.columns)
        notes = [*map(_how_taken, grids), *(f"{each.draft.name}: {note}" for each in taken for note in each.notes)]
        return {"kind": "table", **listed[0], "tables": listed, "skipped": skipped, "notes": notes}

    def samples(self, of: Sequence[OfferedTable]) -> list[list[str]]:
        """Ten results from each of these tables, as play would give them. Rows for day and night take turns."""
        coming = [each.draft.unattached() for each in self.offered if each.take and not each.problem]
        called = by_name([*coming, *self.world.tables.values()])

        def results(source: RollTable) -> Iterator[str]:
            by_hour = source.when == "always" and any(row.when != "always" for row in source.rows)
            for turn in range(SAMPLE_SIZE):
                hour: When = "night" if source.when == "night" or (by_hour and turn % 2) else "day"
                draw = TableDraw(_fair_throw, called, hour)
                words = " | ".join([draw.on(source), *draw.notes])
                yield f"{hour}: {words}" if by_hour else words

        return [list(results(each.draft.unattached())) for each in of]


def _fair_throw(_number: int, _title: str, dice: Dice) -> int:
    thrown = throw(dice, InPlay("", (), Hand()).throw_the_rest("", dice))
    assert isinstance(thrown, Throw)
    return thrown.total


def _listed(offer: OfferedTable) -> dict[str, Any]:
    draft = offer.draft
    about = {"name": draft.name, "rows": len(draft.rows), "dice": draft.dice, "flaws": offer.flaws}
    return about | {
        "line": offer.found.line,
        "use": to_builtins(draft.use),
        "columns": to_builtins(offer.found.columns),
    }


def _how_taken(columns: Sequence[Column]) -> str:
    roles = ", ".join(f"{each.header or each.number}={each.role}" for each in columns)
    return f"Line {columns[0].line}: the columns are taken as {roles}."


def find(
    scene: Scene, *sources: Source, columns: Sequence[ColumnChoice] = (), separately: bool | None = None
) -> ReadTables:
    """The tables of a file, or of notes that link to each other, read with the campaign's terrains and seasons."""
    world = WorldWords(
        tuple(scene.world.terrain_types()), tuple(scene.world.calendar.seasons), tuple(scene.world.regions())
    )
    with refusing():
        if folder.is_one(sources[0]):
            notes = notes_with_tables(sources[0]) or folder.opened(sources[0]).notes
            sources = tuple(note.source for note in notes)
        return tables.read(*sources, reading=Reading(world, tuple(columns), separately))


def offer(
    scene: Scene,
    found: ReadTables,
    choices: Mapping[int, TableChoice] = {},
    *,
    only: bool = False,
    replace: bool = False,
) -> TableImport:
    """The import of these tables, with the GM's `choices` by index. With `replace`, each replaces its namesake."""
    return TableImport(scene.world, found, offers(scene.world, found.tables, choices, only=only, replacing=replace))


def read(scene: Scene, *sources: Source, choices: Mapping[int, TableChoice] = {}) -> TableImport:
    return offer(scene, find(scene, *sources), choices)


def as_csv(world: World) -> bytes:
    return listing.write(draft_of(world, table) for table in world.tables.values())
