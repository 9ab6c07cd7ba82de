"""What a file is, by its content: a map, a picture, a key, a table, a character or house rules."""

import re
from collections.abc import Mapping
from typing import Literal, Protocol

from wending.formats import house_rules, keys, pathbuilder, tables
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind, Unrecognised
from wending.formats.pages import page_of, spreadsheet
from wending.formats.reading import in_doubt, map_in
from wending.formats.source import Source

Unread = Literal["picture", "key", "table", "rules"]
"""These are only named here: reading one takes the campaign, or more from the GM."""


class _Typed(Protocol):
    def is_clear(self, source: Source, /) -> bool: ...
    def is_possible(self, source: Source, /) -> bool: ...


_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_TYPED: tuple[tuple[Unread, _Typed], ...] = (("key", keys), ("table", tables))


def recognise(source: Source, words: Mapping[str, str], kind: Kind | None) -> ImportedMap | ImportedCharacter | Unread:
    """Raises `Unreadable`, or `Unrecognised` with the kinds to choose from. `words` and `kind` are as for `map_in`."""
    if _PICTURE.match(source.content):
        if kind not in (None, "picture", "hex", "square"):
            raise source.refusal("it is a picture, which can only become a hex map or a square map")
        return "picture"
    match kind:
        case "picture":
            raise source.refusal("it is no PNG, JPEG or WebP picture")
        case "key" | "table" | "rules":
            return kind
        case "character":
            if character := pathbuilder.read(source):
                return character
            raise source.refusal("it is not a character as Pathbuilder 2e exports one")
        case None:
            return "rules" if house_rules.is_one(source) else _unasked(source, words)
    return map_in(source, words, kind)


def _unasked(source: Source, words: Mapping[str, str]) -> ImportedMap | ImportedCharacter | Unread:
    match [kind for kind, reader in _TYPED if reader.is_clear(source)]:
        case [kind]:
            return kind
        case [_, _] as both:
            raise in_doubt(source, *both)
    if spreadsheet.is_one(source):
        page_of(source)  # It refuses one that is damaged or too large.
        raise in_doubt(source, "key", "table")
    if character := pathbuilder.read(source):
        return character
    try:
        imported = map_in(source, words, None)
    except Unrecognised as doubt:
        if possible := [kind for kind, reader in _TYPED if reader.is_possible(source)]:
            raise in_doubt(source, *doubt.could_be, *possible) from None
        raise
    if _is_mostly_prose(imported) and keys.is_possible(source):
        raise in_doubt(source, "hex", "key")
    return imported


def _is_mostly_prose(imported: ImportedMap) -> bool:
    """`0302 Dark forest` is a hex to Text Mapper, and an entry in a key."""
    known = sum(each.hexes for each in imported.words if each.known or each.terrain)
    return 0 < sum(each.hexes for each in imported.words) >= 2 * known
