"""Bringing a key into a campaign, and taking one out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from wending.app.files import command
from wending.app.importing import tables
from wending.app.importing.imports import refusing
from wending.app.importing.tables import TableImport
from wending.content.map_keys.changes import Change, Changes, changes
from wending.content.map_keys.entries import UNTOLD, Key, KeyEntry, entry_of, keyed_on
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Feature, Visibility
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene, named
from wending.formats import keys
from wending.formats.keys import in_columns
from wending.formats.keys.columns import Role
from wending.formats.keys.entries import ReadKey, where
from wending.formats.left_out import columns_taken, listed, quoted, some
from wending.formats.pages import folder
from wending.formats.source import Source
from wending.formats.tables import notes_with_tables

_NO_ENTRIES = "no entries were found in it. A key has a line for each, such as: 0302 Ruined mill: rats"
_TO_NAME = "To make one a name, put a colon after it, give it a Name column, or choose Tell its name."
_COMPARED = {
    "place": "place",
    "name": "name",
    "gm_name": "GM's name",
    "gm_text": "GM's text",
    "text": "read-aloud text",
    "visibility": "how it is found",
    "icon": "symbol",
    "settlement": "settlement",
}


@dataclass(frozen=True)
class KeyImport:
    """A key that has been read, and what its `command` would do. `encoding` is set if its text is not Unicode."""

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
    def report(self) -> dict[str, Any]:
        """The command line's report. `entries` counts those that have a place, and `notes` has what differs."""
        strays = [_stray(self.land, change.entry) for change in self.changes.each if change.fate == "stray"]
        return {
            "kind": "key",
            "name": self.key.name,
            "map": self.land.name,
            "entries": self.changes.count("new", "changed", "same"),
            **{fate: self.changes.count(fate) for fate in ("new", "changed", "removed")},
            "lacking": self.changes.lacking,
            "skipped": [*strays, *self.skipped],
            "columns": {each.title: each.role for each in self.found.columns.values()},
            "tables": self.tables.report["tables"] if self.tables else [],
            "notes": [
                *self._columns,
                *self.titles,
                *filter(None, map(self._difference, self.changes.each)),
                *self._lacking,
                *self.table_notes,
            ],
        }

    @property
    def skipped(self) -> list[str]:
        return [
            *self.found.skipped,
            *self._untold,
            *listed("Notes that name no place", self.found.placeless),
            *(self.tables.report["skipped"] if self.tables else ()),
        ]

    @property
    def _untold(self) -> list[str]:
        """The report's line on the entries that have no clear name, if there are any."""
        private = (each for each in self.key.entries if each.private_name)
        lines = dict.fromkeys(f"{where(each).replace('Line', 'line')} ({quoted(each.name)})" for each in private)
        if not lines:
            return []
        return [f"Not clearly names, so players get only “{UNTOLD}”: {some(lines)}. {_TO_NAME}"]

    @property
    def table_notes(self) -> list[str]:
        return list(self.tables.report["notes"]) if self.tables else []

    @property
    def _columns(self) -> list[str]:
        roles = [(each.title, each.role) for each in self.found.columns.values()]
        return [f"The {columns_taken(roles)}."] if roles else []

    @property
    def _lacking(self) -> list[str]:
        if self.key.whole or not self.changes.lacking:
            return []
        return [f"Entries that this copy lacks: {self.changes.lacking}. They stay, unless you give --whole."]

    @property
    def titles(self) -> list[str]:
        return [f"Taken for headings: {some(map(quoted, self.found.titles))}."] if self.found.titles else []

    def _difference(self, change: Change) -> str:
        feature = change.after or change.before
        if feature is None or change.fate == "same" or (change.fate == "new" and not self.changes.earlier):
            return ""
        what = f"{feature.place.label} {feature.true_name}"
        if change.fate == "kept":
            return f"No longer in the key, but kept, since it was found or added to: {what}."
        parts = ", ".join(words for words, _, _ in differences(change))
        return f"{change.fate.capitalize()}: {what}{f' ({parts})' if parts else ''}."


def read(
    scene: Scene,
    source: Source,
    map: str = "",
    *,
    given: Mapping[int, str] = {},
    visibility: Visibility = "secret",
    whole: bool = False,
    roles: Mapping[str, Role] = {},
) -> KeyImport:
    """The import of a key to a `map`: by default, the one that has most of its places.

    `given` has places for entries, by their index. `roles` are for columns, by their headers or numbers.
    """
    with refusing():
        readings = [(places, keys.read(source, places, roles)) for places in _gazetteers(scene, map)]
    places, found = max(readings, key=lambda each: sum(bool(each[0].place(one.at)) for one in each[1].entries))
    with_tables = _tables_in(scene, source, found) if folder.is_one(source) else None
    if not (found.entries or with_tables):
        raise Denied(str(source.refusal(_NO_ENTRIES)))
    entries = (
        replace(entry, given=given.get(index, "").strip()[:LONGEST_LINE]) for index, entry in enumerate(found.entries)
    )
    key = Key(source.title[:LONGEST_LINE], tuple(entries), visibility, whole)
    return KeyImport(places.land, key, changes(scene, places.land, key), found, folder.encoding_of(source), with_tables)


def _tables_in(scene: Scene, source: Source, key: ReadKey) -> TableImport | None:
    """The tables among a folder's notes. If they cannot be taken, the key's report says why."""
    if not (notes := notes_with_tables(source)):
        return None
    try:
        found = tables.in_notes(scene, notes)
        found.check()
    except Denied as denied:
        key.skip(f"No tables are taken. {denied}")
        return None
    paths = {note.path for note in notes}
    key.placeless = [path for path in key.placeless if path not in paths]
    return found


def _gazetteers(scene: Scene, map: str) -> list[Gazetteer]:
    """The places of the map with this name, or else of every map: the newest first, so that it wins a tie."""
    maps = scene.world.maps.values()
    if not maps:
        raise Denied("The campaign has no map for a key to be of. Import one first.")
    return [Gazetteer(scene.world, land) for land in ([named(maps, map, "map")] if map else [*maps][::-1])]


def _stray(land: AnyMap, entry: KeyEntry) -> str:
    words = quoted(": ".join(filter(None, (entry.name, entry.gm_text))))
    return f"{where(entry)}: {why_stray(land, entry)}: {words}."


def why_stray(land: AnyMap, entry: KeyEntry) -> str:
    at, kind = entry.given or entry.at, "room or square" if land.kind == "square" else land.kind
    return f"{land.name} has no {kind} {at}" if at else f"it names no {kind}"


def differences(change: Change) -> Iterator[tuple[str, str, str]]:
    """For each part of a feature that changes: what it is called, what it was and what it will be."""
    if not (change.before and change.after):
        return
    for field, words in _COMPARED.items():
        was, now = (getattr(feature, field) for feature in (change.before, change.after))
        if was != now:
            yield (words, was.label, now.label) if field == "place" else (words, _spelt(was), _spelt(now))


def _spelt(value: str | bool) -> str:
    return value if isinstance(value, str) else "yes" if value else "no"


def in_order(world: World, land: AnyMap) -> list[Feature]:
    """A map's keyed features as a reader looks for them: hexes and zones by place, and rooms by number."""

    def order(feature: Feature) -> list[str | int]:
        title = feature.true_name if feature.kind == "room" else f"~{feature.place.label}"
        return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", title.casefold()))]

    return sorted(keyed_on(world, land.id), key=order)


def as_csv(world: World, land: AnyMap) -> bytes:
    return in_columns.write(land.kind, map(entry_of, in_order(world, land)))
