"""Bringing a file into a campaign."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from wending.app.files import command
from wending.app.pictures import cut_up
from wending.engine.command import Command, Denied
from wending.engine.draft import HexMapDraft, ZoneMapDraft
from wending.formats.imported import ImportedMap, MapKind, Unreadable
from wending.formats.reading import read_map


def read(
    content: bytes, filename: str, words: Mapping[str, str] = {}, name: str = "", kind: MapKind | None = None
) -> ImportedMap:
    try:
        imported = read_map(content, filename, words, kind)
    except Unreadable as error:
        raise Denied(str(error)) from None
    return replace(imported, draft=replace(imported.draft, name=(name.strip() or imported.draft.name)[:100]))


def adding(
    imported: ImportedMap, start: str | None = None, group: str | None = None, entrance: str | None = None
) -> Command:
    """Act on it together with the map's `pictures`."""
    return command("add-map", {"draft": imported.draft, "start": start or "", "entrance": entrance or ""}, group=group)


def pictures(imported: ImportedMap) -> list[tuple[str, bytes]]:
    return cut_up(imported.picture) if imported.picture else []


def report(imported: ImportedMap, name: str) -> dict[str, Any]:
    words = {word.word: word.terrain for word in imported.words}
    return {"kind": imported.kind, "name": name, **imported.counts, "skipped": imported.skipped, "words": words}


def summary(imported: ImportedMap) -> str:
    """Such as "10 × 12 squares, 4 doors, dark"."""
    counts = imported.counts
    if isinstance(imported.draft, HexMapDraft):
        return f"{counts['hexes']:,} {'hex' if counts['hexes'] == 1 else 'hexes'}"
    if isinstance(imported.draft, ZoneMapDraft):
        return ", ".join(_counted(counts[f"{kind}s"], kind) for kind in ("zone", "link"))
    size, light = f"{counts['width']} × {counts['height']} squares", "dark" if imported.draft.dark else "lit"
    things = {"door": counts["doors"], "light": counts["lights"]}
    counted = (_counted(count, kind) for kind, count in things.items() if count)
    return ", ".join([size, *counted, light])


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
