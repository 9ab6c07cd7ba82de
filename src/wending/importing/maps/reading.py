"""Reading a map's file with the GM's choices."""

from collections.abc import Mapping

from msgspec.structs import replace

from wending.content.maps.draft import MapSource
from wending.formats.imported import ImportedMap
from wending.formats.maps.reading import map_in
from wending.formats.source import Source
from wending.importing.plan import LONGEST_NAME
from wending.importing.refusals import refusing
from wending.maps.kind import MapKind


def read_map(source: Source, words: Mapping[str, str] = {}, name: str = "", kind: MapKind | None = None) -> ImportedMap:
    """The map in a file that must hold one. The choices are as for `look_into`. Raises `Denied`."""
    with refusing():
        return as_chosen(map_in(source, words, kind), source, words, name)


def as_chosen(imported: ImportedMap, source: Source, words: Mapping[str, str], name: str) -> ImportedMap:
    """A map under the GM's `name` for it, with a record of how its file was read."""
    title = imported.draft.name[:LONGEST_NAME]
    return replace(
        imported,
        draft=replace(imported.draft, name=name.strip()[:LONGEST_NAME] or title),
        skipped=(*source.doubts, *imported.skipped),
        source=MapSource(title, dict(words)),
        encoding=source.encoding_used,
    )
