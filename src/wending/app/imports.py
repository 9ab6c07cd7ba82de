"""Bringing a file into a campaign."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from wending.app.files import command
from wending.engine.command import Command, Denied
from wending.formats.imported import ImportedMap, Unreadable
from wending.formats.reading import read_map


def read(content: bytes, filename: str, words: Mapping[str, str] = {}, name: str = "") -> ImportedMap:
    try:
        imported = read_map(content, filename, words)
    except Unreadable as error:
        raise Denied(str(error)) from None
    return replace(imported, draft=replace(imported.draft, name=(name.strip() or imported.draft.name)[:100]))


def adding(imported: ImportedMap, start: str | None = None, group: str | None = None) -> Command:
    return command("add-map", {"draft": imported.draft, "start": start or ""}, group=group)


def report(imported: ImportedMap, name: str) -> dict[str, Any]:
    words = {word.word: word.terrain for word in imported.words}
    return {
        "kind": "hex",
        "name": name,
        "hexes": len(imported.draft.hexes),
        "skipped": imported.skipped,
        "words": words,
    }
