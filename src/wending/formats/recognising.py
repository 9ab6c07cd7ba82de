"""What a file is, by its content: a map, a picture, a key, a table, a character, house rules or a game."""

from collections.abc import Mapping
from typing import Literal

from wending.formats import characters, foreign, procedure, toml_files
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind, Unreadable, Unrecognised
from wending.formats.map_keys import signs as key_signs
from wending.formats.maps import textmapper, typed_zones
from wending.formats.maps.reading import exported_map, in_doubt, map_in
from wending.formats.pages import folder, page_of, spreadsheet
from wending.formats.pictures import is_picture
from wending.formats.roll_tables import hex_describe
from wending.formats.roll_tables import signs as table_signs
from wending.formats.source import Source

Unread = Literal["picture", "key", "table", "rules", "procedure"]
"""The kinds of file that are only named here, since reading one takes the campaign, or more from the GM."""

Found = ImportedMap | ImportedCharacter | Unread

SURE = 0.7
"""A reading that fits less well is never taken unasked."""
CLOSE = 0.12
"""A reading that is this near to the best makes it a question."""


def recognise(source: Source, words: Mapping[str, str], kind: Kind | None) -> Found:
    """The map or the character in a file, or else its kind. `words` and `kind` are as for `map_in`.

    Raises `Unreadable`, or `Unrecognised` with the kinds to choose from.
    """
    source.refuse_if_too_large()
    if is_picture(source):
        if kind not in (None, "picture", "hex", "square"):
            raise source.refusal("it is a picture, which can only become a hex map or a square map")
        return "picture"
    if cause := foreign.known_by_content(source.content):
        raise source.refusal(cause)
    try:
        return _as(source, words, kind) if kind else _unasked(source, words)
    except Unreadable as refusal:
        could_be = isinstance(refusal, Unrecognised) and refusal.could_be
        if (cause := foreign.known_by_name(source.name)) and (not could_be or source.text.lstrip().startswith("<")):
            raise source.refusal(cause) from None
        raise


def _as(source: Source, words: Mapping[str, str], kind: Kind) -> Found:
    match kind:
        case "picture":
            raise source.refusal("it is no PNG, JPEG or other picture")
        case "key" | "table" | "rules" | "procedure":
            return kind
        case "character":
            if character := characters.character_in(source):
                return character
            raise source.refusal(f"it is not a character as {' or '.join(characters.FORMATS)} exports one")
    return map_in(source, words, kind)


def _unasked(source: Source, words: Mapping[str, str]) -> Found:
    """Recognise a file unaided. What a program wrote says what it is, and typed text is whatever it reads best as."""
    if procedure.is_one(source):
        return "procedure"
    if toml_files.is_named_as_one(source):
        return "rules"
    if folder.is_one(source):
        notes = folder.opened(source).notes
        only_tables = table_signs.notes_with_tables(source) == notes
        return "table" if only_tables and all(key_signs.fit(note.source) < SURE for note in notes) else "key"
    if spreadsheet.is_one(source):
        page_of(source)  # It refuses one that is damaged or too large.
    elif found := characters.character_in(source) or exported_map(source, words):
        return found
    fits = _fits(source)
    best, second, *_ = sorted(fits.values(), reverse=True)
    least = best - CLOSE if best >= SURE else second
    rivals = [kind for kind, fit in fits.items() if fit and fit >= least]
    if not rivals:
        return map_in(source, words, None)
    if rivals[1:] and best < SURE and "hex" in rivals:
        textmapper.read(source, words)  # It refuses a map that is past a limit, which no answer would help.
    if rivals[1:] or (best < SURE and rivals != ["hex"]):
        raise in_doubt(source, *rivals)
    return _as(source, words, rivals[0])


def _fits(source: Source) -> dict[Kind, float]:
    """How well a typed file or a spreadsheet reads as each thing that it could be, from 0 to 1."""
    if spreadsheet.is_one(source):
        key = key_signs.fit(source)
        return {"key": max(key, 0.3), "table": max(table_signs.fit(source, key), 0.3)}
    hexes, zones = textmapper.fit(source), typed_zones.fit(source)
    if hex_describe.is_one(source.text) and hexes < SURE:
        return {"hex": 0, "table": 1}
    if hexes > 1 - CLOSE:  # Nothing else need be tried, which for a large map would be slow.
        return {"hex": hexes, "zone": zones}
    key = key_signs.fit(source)
    table = table_signs.fit(source, key)
    if key < SURE <= table and key_signs.has_rooms_besides(source, table_signs.lines_of_sure_rows(source)):
        key = table
    return {"hex": hexes, "zone": zones, "key": key, "table": table}
