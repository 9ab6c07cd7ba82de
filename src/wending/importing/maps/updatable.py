"""The maps that came from files, found from the journal, and which of them a file is a newer copy of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import convert

from wending.content.maps.draft import MapDraft, MapSource
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.scene import named
from wending.formats.imported import ImportedMap
from wending.formats.source import Source
from wending.importing.maps.reading import read_map
from wending.journal.history import History
from wending.maps.kind import MapKind

FEW_PLACES = 20
"""How many places may differ between two copies of one map, however small the map is."""

_COPY_NUMBER = re.compile(r" ?\(\d+\)$")
"""What a browser adds to the name of a second download."""


@dataclass(frozen=True)
class UpdatableMap:
    """A map that a file can update.

    - `added_by`: the key of the command that added the map.
    - `args`: the arguments of the last command that added or updated the map from a file.
    """

    id: str
    name: str
    kind: MapKind
    added_by: str
    args: dict[str, Any]

    @cached_property
    def source(self) -> MapSource:
        return convert(self.args.get("source", {"title": self.args["draft"]["name"]}), MapSource)

    @property
    def fallback_copy(self) -> object:
        """The draft to merge against if the map has no record of its last copy. It is `update-map`'s `old`."""
        return self.args["old" if self.args.get("chained") else "draft"]


def updatable_maps(history: History) -> list[UpdatableMap]:
    """The maps that a file can update, oldest first. One that is only a picture is updated by another picture."""
    latest: dict[str, dict[str, Any]] = {}
    refs = [ref for ref in history.timeline.refs() if ref.action in ("add-map", "update-map")]
    for done in (entry.command for entry in history.timeline.entries(refs)):
        if done.action == "add-map" and not done.args["draft"].get("alignment"):
            latest[done.key] = done.args
        elif done.action == "update-map":
            latest[done.args["added_by"]] = done.args
    lands = ((history.state.world.maps.get(derived_id(key, "map")), key) for key in latest)
    return [UpdatableMap(land.id, land.name, land.kind, key, latest[key]) for land, key in lands if land]


def map_to_update(
    source: Source, imported: ImportedMap, among: Sequence[UpdatableMap], wanted: str | None
) -> tuple[ImportedMap, UpdatableMap | None]:
    """Find the map that a file updates, if any.

    Returns the file's map, read again with the terrains that were chosen last time, and the map to update or None.

    - `wanted`: the name of the map to update, or "" for none. With None, the map of the same title is taken, unless the
      two are unalike.
    """
    if wanted is None:
        return _namesake(source, imported, among)
    if not wanted:
        return imported, None
    old = named(among, wanted, "imported map")
    if old.kind != imported.kind:
        raise Denied(f"{old.name} is a {old.kind} map, and {source.name} is a {imported.kind} map.")
    return _read_as_before(source, imported, old), old


def _namesake(
    source: Source, imported: ImportedMap, among: Sequence[UpdatableMap]
) -> tuple[ImportedMap, UpdatableMap | None]:
    title = _plain(imported.draft.name)
    for old in reversed(among):
        if old.kind == imported.kind and title in (_plain(old.source.title), _plain(old.name)):
            reread = _read_as_before(source, imported, old)
            if _resembles(reread.draft, convert(old.args["draft"], type(reread.draft))):
                return reread, old
    return imported, None


def _plain(title: str) -> str:
    return _COPY_NUMBER.sub("", title).casefold()


def _read_as_before(source: Source, imported: ImportedMap, old: UpdatableMap) -> ImportedMap:
    words = old.source.words | imported.source.words
    if words == imported.source.words:
        return imported
    return read_map(source, words, kind=imported.kind)


def _resembles(new: MapDraft, old: MapDraft) -> bool:
    """Whether two drafts lie on one grid, and most of the smaller one's places are in the other, unchanged."""
    if new.grid != old.grid:
        return False
    new_places, old_places = new.fingerprint(), old.fingerprint()
    differing = min(len(new_places - old_places), len(old_places - new_places))
    return differing <= max(FEW_PLACES, len(new_places & old_places))
