"""Bringing a file into a campaign."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from wending.analysis.rehearsal import rehearse
from wending.app.files import command
from wending.app.pictures import cut_up
from wending.content.maps.draft import HexMapDraft, MapSource, ZoneMapDraft
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.run import Done
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind, MapKind, Unreadable, Unrecognised
from wending.formats.reading import map_in, opened
from wending.formats.recognising import Unread, recognise
from wending.formats.source import Source

LONGEST_NAME = 100


class InDoubt(Denied):
    """A file that `could_be` of any of these kinds, so that the GM must say."""

    def __init__(self, reason: str, could_be: tuple[Kind, ...]) -> None:
        super().__init__(reason)
        self.could_be = could_be


@contextmanager
def refusing() -> Iterator[None]:
    """Turns a format's `Unreadable` into `Denied`."""
    try:
        yield
    except Unreadable as error:
        in_doubt = isinstance(error, Unrecognised) and error.could_be
        raise (InDoubt(str(error), in_doubt) if in_doubt else Denied(str(error))) from None


def look_into(
    content: bytes,
    filename: str,
    words: Mapping[str, str] = {},
    name: str = "",
    kind: Kind | None = None,
    encoding: str = "",
) -> ImportedMap | ImportedCharacter | Unread:
    """The map or the character in a file, given the GM's `name` for it if there is one. Or else what the file is."""
    with refusing():
        found = recognise(source := opened(content, filename, encoding), words, kind)
    if isinstance(found, ImportedCharacter):
        return replace(found, draft=replace(found.draft, name=name.strip()[:LONGEST_NAME] or found.draft.name))
    return _as_asked(_with_doubts(found, source), words, name) if isinstance(found, ImportedMap) else found


def read(
    content: bytes,
    filename: str,
    words: Mapping[str, str] = {},
    name: str = "",
    kind: MapKind | None = None,
    encoding: str = "",
) -> ImportedMap:
    """The same, for a file that must be a map."""
    with refusing():
        source = opened(content, filename, encoding)
        return _as_asked(_with_doubts(map_in(source, words, kind), source), words, name)


def _with_doubts(imported: ImportedMap, source: Source) -> ImportedMap:
    return replace(imported, skipped=(*source.doubts, *imported.skipped), encoding=source.encoding_used)


def _as_asked(imported: ImportedMap, words: Mapping[str, str], name: str) -> ImportedMap:
    title = imported.draft.name[:LONGEST_NAME]
    draft = replace(imported.draft, name=name.strip()[:LONGEST_NAME] or title)
    return replace(imported, draft=draft, source=MapSource(title, dict(words)))


def adding(
    imported: ImportedMap, start: str | None = None, group: str | None = None, entrance: str | None = None
) -> Command:
    """Act on it together with the map's `pictures`."""
    args = {"draft": imported.draft, "start": start or "", "entrance": entrance or "", "source": imported.source}
    return command("add-map", args, group=group)


def enlisting(scene: Scene, imported: ImportedCharacter) -> Command:
    """In the scene's group, unless someone of that name is already with another."""
    name = imported.draft.name.casefold()
    namesakes = (
        scene.world.group_of(id) for id, each in scene.world.characters.items() if each.name.casefold() == name
    )
    group = next(filter(None, namesakes), scene.group)
    return command("import-character", {"draft": imported.draft}, group=group.id)


def tried(scene: Scene, importing: Command) -> Done:
    """The import, run and not kept. Raises `Denied`."""
    rehearsal = rehearse(scene.books, scene.state, importing)
    if isinstance(rehearsal, Refusal):
        raise Denied(rehearsal.reason)
    if not rehearsal.steps:
        raise Denied("The import would have to wait.")
    return rehearsal.steps[0]


def said_in(done: Done) -> list[str]:
    return [notice.text for notice in done.notices if notice.text]


def character_report(imported: ImportedCharacter, done: Done) -> dict[str, Any]:
    draft = imported.draft
    numbers = {"level": draft.level, "speed": draft.sheet.get("speed"), "max_hp": draft.max_hp}
    return {"kind": "character", "name": draft.name, **numbers, "skipped": (*imported.skipped, *done.warnings)}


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
