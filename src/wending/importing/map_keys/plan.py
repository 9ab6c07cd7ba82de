"""Planning to bring in a map's key."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from wending.app.files import command
from wending.content.map_keys.changes import Changes, changes
from wending.content.map_keys.entries import Key
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Visibility
from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene, named
from wending.formats import map_keys
from wending.formats.left_out import listed
from wending.formats.map_keys.columns import Role
from wending.formats.map_keys.entries import ReadKey
from wending.formats.pages import folder
from wending.formats.roll_tables.signs import notes_with_tables
from wending.formats.source import Source
from wending.importing.map_keys import wording
from wending.importing.plan import Plan, Report
from wending.importing.refusals import refusing
from wending.importing.roll_tables.plan import TableImport, plan_tables
from wending.importing.roll_tables.reading import tables_in_notes

_NO_ENTRIES = "no entries were found in it. A key has a line for each, such as: 0302 Ruined mill: rats"


@dataclass(frozen=True)
class KeyImport(Plan):
    """The plan to bring in a map's key.

    - `land`: the map that the key is for.
    - `key`: the entries with the GM's choices applied, as the command carries them.
    - `changes`: what the key would do to each feature.
    - `found`: the key as it was read from the file, with the reader's notes for the report.
    - `encoding`: the file's encoding if it is not Unicode, or else "".
    - `tables`: the plan for any random tables in the same folder of notes.
    """

    land: AnyMap
    key: Key
    changes: Changes
    found: ReadKey
    encoding: str
    tables: TableImport | None

    @property
    def command(self) -> Command:
        with_tables = self.tables.command.args if self.tables else None
        return command("add-key", {"key": self.key, "map": self.land.id, "lasting_ids": True, "tables": with_tables})

    @property
    def report(self) -> Report:
        """The report, in which "entries" counts those that have a place, and "notes" says what differs."""
        return {
            "kind": "key",
            "name": self.key.name,
            "map": self.land.name,
            "entries": self.changes.count("new", "changed", "same"),
            **{fate: self.changes.count(fate) for fate in ("new", "changed", "removed")},
            "lacking": self.changes.lacking,
            "skipped": [*wording.strays(self.land, self.changes), *self.skipped],
            "columns": {each.title: each.role for each in self.found.columns.values()},
            "tables": self.tables.summaries if self.tables else [],
            "notes": [
                *wording.columns(self.found),
                *wording.headings(self.found),
                *wording.what_differs(self.key, self.changes),
                *self.table_notes,
            ],
        }

    @property
    def skipped(self) -> list[str]:
        """Lines on what is not taken, other than entries with no place."""
        lines = [*self.found.skipped, *wording.unclear_names(self.key)]
        lines += listed("Notes that name no place", self.found.placeless)
        if self.tables:
            lines += self.tables.left_out
        return lines

    @property
    def table_notes(self) -> list[str]:
        return self.tables.notes if self.tables else []


def plan_key(
    scene: Scene,
    source: Source,
    map: str = "",
    *,
    given: Mapping[int, str] = {},
    visibility: Visibility = "secret",
    whole: bool = False,
    roles: Mapping[str, Role] = {},
) -> KeyImport:
    """Plan to bring in a map's key. Raises `Denied`.

    - `map`: the map's name or id. By default, the map that has most of the key's places.
    - `given`: the places that the GM has chosen for entries, by each entry's index.
    - `visibility`, `whole`: as in `Key`.
    - `roles`: what the GM says that each column holds, by its header or number.
    """
    with refusing():
        readings = [(places, map_keys.read(source, places, roles)) for places in _gazetteers(scene, map)]
    places, found = max(readings, key=lambda reading: _places_found(*reading))
    with_tables = _tables_in(scene, source, found) if folder.is_one(source) else None
    if not (found.entries or with_tables):
        raise Denied(str(source.refusal(_NO_ENTRIES)))
    entries = (
        replace(entry, given=given.get(index, "").strip()[:LONGEST_LINE]) for index, entry in enumerate(found.entries)
    )
    key = Key(source.title[:LONGEST_LINE], tuple(entries), visibility, whole)
    return KeyImport(places.land, key, changes(scene, places.land, key), found, folder.encoding_of(source), with_tables)


def _gazetteers(scene: Scene, map: str) -> list[Gazetteer]:
    """A gazetteer of the map with this name, or else of every map. The newest is first, so that it wins a tie."""
    maps = list(scene.world.maps.values())
    if not maps:
        raise Denied("The campaign has no map for a key to be of. Import one first.")
    if map:
        return [Gazetteer(scene.world, named(maps, map, "map"))]
    return [Gazetteer(scene.world, land) for land in reversed(maps)]


def _places_found(places: Gazetteer, found: ReadKey) -> int:
    return sum(places.place(entry.at) is not None for entry in found.entries)


def _tables_in(scene: Scene, source: Source, key: ReadKey) -> TableImport | None:
    """The plan for the tables among a folder's notes. If they cannot be taken, the key's report says why."""
    if not (notes := notes_with_tables(source)):
        return None
    try:
        plan = plan_tables(scene, tables_in_notes(scene, notes))
        plan.check()
    except Denied as denied:
        key.skip(f"No tables are taken. {denied}")
        return None
    paths = {note.path for note in notes}
    key.placeless = [path for path in key.placeless if path not in paths]
    return plan
