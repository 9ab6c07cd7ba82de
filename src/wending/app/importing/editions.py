"""Importing a map again. The copy that it first came from is read back out of the journal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import convert

from wending.app.files import command
from wending.app.importing import imports
from wending.content.maps.draft import HexMapDraft, MapDraft, MapSource, SquareMapDraft
from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.rules.scene import named
from wending.formats.imported import ImportedMap, MapKind
from wending.journal.history import History

FEW_PLACES = 20
"""So many can differ, however small the map, and it is still the same map."""

_COPY_NUMBER = re.compile(r" ?\(\d+\)$")
"""What a browser adds to the name of a second download."""


@dataclass(frozen=True)
class Edition:
    """A map of the campaign's, with the arguments of the last command that drew it from a file."""

    id: str
    name: str
    kind: MapKind
    added_by: str
    args: dict[str, Any]

    @cached_property
    def source(self) -> MapSource:
        return convert(self.args.get("source", {"title": self.args["draft"]["name"]}), MapSource)

    def updating(self, imported: ImportedMap, group: str | None = None) -> Command:
        """Act on it together with the map's `pictures`."""
        old = self.args["old" if self.args.get("chained") else "draft"]
        drafts = {"old": old, "draft": imported.draft, "chained": True}
        return command("update-map", {"added_by": self.added_by, **drafts, "source": imported.source}, group=group)


def editions(history: History) -> list[Edition]:
    """The maps that a file can update, oldest first. One that is only a picture is updated by another picture."""
    latest: dict[str, dict[str, Any]] = {}
    slips = [slip for slip in history.course.slips() if slip.action in ("add-map", "update-map")]
    for done in (entry.command for entry in history.course.entries(slips)):
        if done.action == "add-map" and not done.args["draft"].get("alignment"):
            latest[done.key] = done.args
        elif done.action == "update-map":
            latest[done.args["added_by"]] = done.args
    lands = ((history.state.world.maps.get(derived_id(key, "map")), key) for key in latest)
    return [Edition(land.id, land.name, land.kind, key, latest[key]) for land, key in lands if land]


def matched(
    imported: ImportedMap, content: bytes, filename: str, among: Sequence[Edition], wanted: str | None
) -> tuple[ImportedMap, Edition | None]:
    """The map that a file is to update, if any, and the file read with the terrain words that were chosen for that.

    `wanted` names the map, or is "" for none. With None, it is the one of the same title, unless the two are unalike.
    """
    if wanted:
        edition = named(among, wanted, "imported map")
        if edition.kind != imported.kind:
            raise Denied(f"{edition.name} is a {edition.kind} map, and {filename} is a {imported.kind} map.")
        return _read_alike(imported, content, filename, edition), edition
    title = _plain(imported.draft.name)
    for edition in reversed(among) if wanted is None else ():
        if edition.kind == imported.kind and title in map(_plain, (edition.source.title, edition.name)):
            alike = _read_alike(imported, content, filename, edition)
            if _resembles(alike.draft, convert(edition.args["draft"], type(alike.draft))):
                return alike, edition
    return imported, None


def _plain(title: str) -> str:
    return _COPY_NUMBER.sub("", title).casefold()


def _read_alike(imported: ImportedMap, content: bytes, filename: str, edition: Edition) -> ImportedMap:
    words = edition.source.words | imported.source.words
    if words == imported.source.words:
        return imported
    return imports.read(content, filename, words, kind=imported.kind, encoding=imported.encoding)


def _resembles(new: MapDraft, old: MapDraft) -> bool:
    """Whether most of the smaller one's places are in the other, and as they were."""
    if isinstance(new, HexMapDraft) and isinstance(old, HexMapDraft) and new.grid != old.grid:
        return False
    mine, theirs = _places(new), _places(old)
    return min(len(mine - theirs), len(theirs - mine)) <= max(FEW_PLACES, len(mine & theirs))


def _places(draft: MapDraft) -> set[object]:
    if isinstance(draft, HexMapDraft):
        return {(cell, each.terrain) for cell, each in draft.hexes}
    if isinstance(draft, SquareMapDraft):
        return {*draft.walls} or {*draft.squares}
    return {zone.name.casefold() for zone in draft.zones}
