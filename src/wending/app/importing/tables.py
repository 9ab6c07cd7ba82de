"""Bringing tables into a campaign, and taking them out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs, to_builtins

from wending.app.dice_roller import Hand, InPlay
from wending.app.files import command
from wending.app.importing.imports import refusing
from wending.app.importing.table_offers import TableChoice, offers
from wending.app.importing.table_places import OfferedTable
from wending.content.roll_tables.draft import draft_of
from wending.content.roll_tables.draw import TableDraw, by_name
from wending.dice.notation import Dice
from wending.dice.throw import Throw, throw
from wending.engine.model.roll_table import RollTable, When
from wending.engine.model.world import World
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats import tables
from wending.formats.left_out import columns_taken, listed, some
from wending.formats.pages import folder
from wending.formats.source import Source
from wending.formats.tables import ReadTables, listing
from wending.formats.tables.circumstances import WorldWords
from wending.formats.tables.found import Column, ColumnChoice, Reading

SAMPLE_SIZE = 10


@dataclass(frozen=True)
class TableImport:
    """The tables of a file, of which the `command` brings in those to be taken."""

    world: World
    found: ReadTables
    offered: list[OfferedTable]

    def check(self) -> None:
        """Raise `Denied` if no table is to be taken, or one that is has a problem."""
        if not self.taken:
            raise Denied("None of the tables is to be taken.")
        if stuck := next((each for each in self.taken if each.problem), None):
            raise Denied(f"{stuck.draft.name or 'A table'}: {stuck.problem}")

    @property
    def taken(self) -> list[OfferedTable]:
        return [each for each in self.offered if each.take]

    @property
    def command(self) -> Command:
        self.check()
        taken = self.taken
        new = [each.draft.name for each in taken if not each.replaces]
        return command("add-tables", {"tables": [each.draft for each in taken], "new": new})

    @property
    def skipped(self) -> list[str]:
        return [*self.found.skipped, *(line for each in self.taken for line in each.skipped)]

    @property
    def report(self) -> dict[str, Any]:
        """The command line's report. It has the first table's `name`, `rows` and `dice`, and then those of all."""
        self.check()
        taken, skipped = self.taken, self.skipped
        summaries = [_summary(each) for each in taken]
        left = [each for each in self.offered if not each.take]
        if lists := [
            each.found.with_note(f"{each.draft.name} (line {each.found.line})")
            for each in left
            if not each.found.likely
        ]:
            skipped.append(f"Lists with no dice, which may not be tables: {some(lists)}.")
        if others := [each.draft.name for each in left if each.found.likely]:
            skipped.append(f"Tables that were not picked: {some(others)}.")
        grids = dict.fromkeys(
            each.found.with_note(_how_taken(each.found.columns)) for each in taken if each.found.columns
        )
        notes = [*grids, *(f"{each.draft.name}: {note}" for each in taken for note in each.notes)]
        return {"kind": "table", **summaries[0], "tables": summaries, "skipped": skipped, "notes": notes}

    def samples(self, of: Sequence[OfferedTable]) -> list[list[str]]:
        """Ten results from each of these tables, as play would give them. Rows for day and night take turns."""
        coming = [each.draft.unattached() for each in self.taken if not each.problem]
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


def _summary(offer: OfferedTable) -> dict[str, Any]:
    draft = offer.draft
    about = {"name": draft.name, "rows": len(draft.rows), "dice": draft.dice, "flaws": offer.flaws}
    return about | {
        "line": offer.found.line,
        "use": to_builtins(draft.use),
        "columns": to_builtins(offer.found.columns),
    }


def _how_taken(columns: Sequence[Column]) -> str:
    return f"Line {columns[0].line}: the {columns_taken((each.header or each.number, each.role) for each in columns)}."


def find(
    scene: Scene, source: Source, *, columns: Sequence[ColumnChoice] = (), separately: bool | None = None
) -> ReadTables:
    """The tables of a file or of a folder of notes, with report lines on all else that it holds."""
    with refusing():
        sources, left_out = [source], list(folder.doubts_of(source))
        if folder.is_one(source):
            notes = folder.opened(source).notes
            taken = {note.path: note.source for note in tables.notes_with_tables(source) or notes}
            sources = list(taken.values())
            left_out += listed("Notes that name no dice", [note.path for note in notes if note.path not in taken])
        reading = Reading(_words_of(scene.world), tuple(columns), separately)
        found = tables.read(*sources, reading=reading, in_folder=folder.is_one(source))
    return structs.replace(found, skipped=(*left_out, *found.skipped), encoding=folder.encoding_of(source))


def _words_of(world: World) -> WorldWords:
    return WorldWords(tuple(world.terrain_types()), tuple(world.calendar.seasons), tuple(world.regions()))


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


def read(scene: Scene, source: Source, choices: Mapping[int, TableChoice] = {}) -> TableImport:
    """The import of the tables of a file or a folder."""
    return offer(scene, find(scene, source), choices)


def in_notes(scene: Scene, notes: Sequence[folder.Note]) -> TableImport:
    """The import of the tables in some notes of a folder, whose other files are reported on by its key."""
    with refusing():
        reading = Reading(_words_of(scene.world))
        return offer(scene, tables.read(*(note.source for note in notes), reading=reading, in_folder=True))


def as_csv(world: World) -> bytes:
    return listing.write(draft_of(world, table) for table in world.tables.values())
