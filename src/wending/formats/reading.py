"""Recognise a map by its content, and hand it to its format."""

from collections.abc import Callable, Mapping
from typing import get_args

from wending.formats import donjon, one_page, textmapper, typed_zones, universal_vtt, worldographer
from wending.formats.imported import ImportedMap, Kind, MapKind, Unrecognised
from wending.formats.source import MOST_BYTES, Source

Format = Callable[[Source, Mapping[str, str]], ImportedMap | None]
"""Gives None for a file of another format, and raises `Unreadable` for a broken one of its own."""

FORMATS: tuple[Format, ...] = (
    worldographer.read,
    universal_vtt.read,
    one_page.read_squares,
    donjon.read_json,
    donjon.read_tsv,
)
"""Tried in order. Binary formats go first, since asking a binary source for its text refuses it."""


def opened(content: bytes, name: str, encoding: str = "") -> Source:
    source = Source(content, name, encoding)
    if len(content) > MOST_BYTES:
        raise source.refusal(f"it is larger than the limit of {MOST_BYTES // 2**20} MB")
    return source


def map_in(source: Source, words: Mapping[str, str], kind: MapKind | None) -> ImportedMap:
    """Raises `Unreadable`, naming the cause, if there is none: `Unrecognised`, if the file may be something else.

    `words` holds the GM's changes: a word of the file, and the terrain to take it for, or "" for none. Such a word
    outranks the others in its hex. The terrain's name is not checked here.

    `kind` settles what the file is to become, where it could be two things. Nothing else is then accepted.
    """
    if kind == "zone" and (dungeon := one_page.read_zones(source)):
        return dungeon
    imported = exported_map(source, words) or _typed(source, words, kind)
    if kind not in (None, imported.kind):
        raise source.refusal(f"it is a {imported.kind} map, not a {kind} map")
    return imported


def exported_map(source: Source, words: Mapping[str, str]) -> ImportedMap | None:
    """The map that another program wrote, if it is one."""
    return next(filter(None, (read(source, words) for read in FORMATS)), None)


def _typed(source: Source, words: Mapping[str, str], kind: MapKind | None) -> ImportedMap:
    """Text Mapper's hexes, or zones. Those can pass for hexes, if their names start with numbers."""
    hexes, zones = textmapper.read(source, words), typed_zones.fit(source)
    if hexes and kind is None and zones == 1:
        raise in_doubt(source, "hex", "zone")
    if hexes and not (kind == "zone" and zones):
        return hexes
    text = source.text.strip()
    if not text:
        raise source.refusal("it is empty")
    if text[0] == "{" or text[0] + text[-1] == "[]":
        raise source.refusal("it looks like JSON, but is of no format that Wending reads")
    if kind == "zone" or zones == 1:
        return typed_zones.read(source)
    if kind is None and zones:
        raise in_doubt(source, "zone")
    cause = "no hexes were found in it. A Text Mapper map has a line for each hex, such as: 0101 forest"
    raise Unrecognised(source.refusal(cause))


def in_doubt(source: Source, *kinds: Kind) -> Unrecognised:
    """The refusal that asks which of these kinds a file is."""
    things = " or ".join(f"a {kind} map" if kind in get_args(MapKind) else f"a {kind}" for kind in kinds)
    asking = "Say which, with" if kinds[1:] else "If it is one, say so with"
    options = " or ".join(f"--kind {kind}" for kind in kinds)
    return Unrecognised(source.refusal(f"it could be {things}. {asking} {options}"), *kinds)
