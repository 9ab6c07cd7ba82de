"""Planning to add a map that has been read, or to update one with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from wending.app.files import command
from wending.engine.rules.command import Command
from wending.formats.imported import ImportedMap
from wending.formats.source import Source
from wending.importing.maps.updatable import UpdatableMap, map_to_update
from wending.importing.pictures.squares import cut_up
from wending.importing.plan import Plan, Report
from wending.journal.storage.store import Pictures


@dataclass(frozen=True)
class MapImport(Plan):
    """The plan to add a map, or to update one.

    - `start`: the label of the place on a new map where the group is put.
    - `entrance`: the label of a hex in the campaign. If given, that hex leads to `start`, and the group is not moved.
    - `group`: the id of the group.
    - `updates`: the map to update, or None to add one.
    """

    imported: ImportedMap
    start: str = ""
    entrance: str = ""
    group: str | None = None
    updates: UpdatableMap | None = None

    @property
    def command(self) -> Command:
        draft, source = self.imported.draft, self.imported.source
        if self.updates is None:
            args = {"draft": draft, "start": self.start, "entrance": self.entrance, "source": source}
            return command("add-map", args, group=self.group)
        copies = {"old": self.updates.fallback_copy, "draft": draft, "chained": True}
        return command("update-map", {"added_by": self.updates.added_by, **copies, "source": source}, group=self.group)

    @property
    def report(self) -> Report:
        imported = self.imported
        return {
            "kind": imported.kind,
            "name": self.updates.name if self.updates else imported.draft.name,
            **imported.counts,
            "skipped": imported.skipped,
            "words": {word.word: word.terrain for word in imported.words},
            "updated": self.updates is not None,
        }

    @property
    def pictures(self) -> Pictures:
        return pictures_of(self.imported)


def plan_map(
    source: Source,
    imported: ImportedMap,
    updatable: Sequence[UpdatableMap],
    *,
    update: str | None,
    start: str = "",
    entrance: str = "",
    group: str | None = None,
) -> MapImport:
    """Plan to bring in a map that has been read from a file. Raises `Denied`.

    - `updatable`: the maps that the file could be a newer copy of.
    - `update`: the name of the map to update, "" to add a new one, or None to look for a match.
    - `start`, `entrance`, `group`: as in `MapImport`.
    """
    imported, old = map_to_update(source, imported, updatable, update)
    return MapImport(imported, start, entrance, group, old)


def pictures_of(imported: ImportedMap) -> Pictures:
    """A map's picture, cut into the pieces that are stored. This is slow, and needs nothing of the campaign."""
    return cut_up(imported.picture) if imported.picture else []
