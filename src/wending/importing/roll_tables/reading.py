"""Reading tables in the campaign's own words for terrains, seasons and regions, and writing them out again."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.roll_tables.draft import draft_of
from wending.engine.model.world import World
from wending.engine.rules.scene import Scene
from wending.formats import roll_tables
from wending.formats.left_out import listed
from wending.formats.pages import folder
from wending.formats.roll_tables import ReadTables, listing
from wending.formats.roll_tables.circumstances import WorldWords
from wending.formats.roll_tables.found import ColumnChoice, Reading
from wending.formats.roll_tables.signs import notes_with_tables
from wending.formats.source import Source
from wending.importing.refusals import refusing


def read_tables(
    scene: Scene, source: Source, *, columns: Sequence[ColumnChoice] = (), separately: bool | None = None
) -> ReadTables:
    """The tables of a file or of a folder of notes, with report lines on all else that it holds. Raises `Denied`."""
    with refusing():
        sources, left_out = [source], list(folder.doubts_of(source))
        if folder.is_one(source):
            notes = folder.opened(source).notes
            taken = {note.path: note.source for note in notes_with_tables(source) or notes}
            sources = list(taken.values())
            left_out += listed("Notes that name no dice", [note.path for note in notes if note.path not in taken])
        reading = Reading(_words_of(scene.world), tuple(columns), separately)
        found = roll_tables.read(*sources, reading=reading, in_folder=folder.is_one(source))
    return replace(found, skipped=(*left_out, *found.skipped), encoding=folder.encoding_of(source))


def tables_in_notes(scene: Scene, notes: Sequence[folder.Note]) -> ReadTables:
    """The tables in some notes of a folder, whose other files are reported on by its key. Raises `Denied`."""
    with refusing():
        return roll_tables.read(
            *(note.source for note in notes), reading=Reading(_words_of(scene.world)), in_folder=True
        )


def tables_as_csv(world: World) -> bytes:
    return listing.write(draft_of(world, table) for table in world.tables.values())


def _words_of(world: World) -> WorldWords:
    return WorldWords(tuple(world.terrain_types()), tuple(world.calendar.seasons), tuple(world.regions()))
