"""Recognising a map by its content, and handing it to its format."""

from collections.abc import Callable, Mapping
from typing import get_args

from wending.formats.imported import ImportedMap, Kind, Unrecognised
from wending.formats.maps import donjon, one_page, textmapper, typed_zones, universal_vtt, worldographer
from wending.formats.source import Source
from wending.maps.kind import MapKind

Format = Callable[[Source, Mapping[str, str]], ImportedMap | None]
"""Reads a file, given the GM's terrains for its words.

It gives None for a file of another format, and raises `Unreadable` for a broken one of its own.
"""

FORMATS: tuple[Format, ...] = (
    worldographer.read,
    universal_vtt.read,
    one_page.read_squares,
    donjon.read_json,
    donjon.read_tsv,
)
"""The formats that programs write, tried in order. Binary ones go first, since asking them for text refuses them."""


def map_in(source: Source, words: Mapping[str, str], kind: MapKind | None) -> ImportedMap:
    """The map in a file. Raises `Unreadable` if there is none, or `Unrecognised` if it may be something else.

    `words` holds the GM's changes: a word of the file, and the terrain to take it for, or "" for none. Such a word
    outranks the others in its hex. The terrain's name is not checked here.

    `kind` settles what the file is to become, where it could be two things. Nothing else is then accepted.
    """
    source.refuse_if_too_large()
    if kind == "zone" and (dungeon := one_page.read_zones(source)):
        return dungeon
    imported = exported_map(source, words) or _typed(source, words, kind)
    if kind not in (None, imported.kind):
        raise source.refusal(f"it is a {imported.kind} map, not a {kind} map")
    return imported


def exported_map(source: Source, words: Mapping[str, str]) -> ImportedMap | None:
    """The map that another program wrote, if it is one."""
    for read in FORMATS:
        if imported := read(source, words):
            return imported
    return None


def _typed(source: Source, words: Mapping[str, str], kind: MapKind | None) -> ImportedMap:
    """A map that a person typed: Text Mapper's hexes, or zones, which can pass for hexes if named by numbers."""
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
