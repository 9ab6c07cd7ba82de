"""The words that people put at the head of a column of a key or a table."""

import re
from collections.abc import Mapping, Sequence

from wending.content.roll_tables.row_text import DIE
from wending.content.roll_tables.text import table_dice
from wending.dice.notation import BadDice

Vocabulary = Mapping[str, Sequence[str]]
"""For each thing that a column can hold, its likely headers: the likeliest first."""

OF_KEYS: Vocabulary = {
    "place": (
        *("hex", "hexes", "hex #", "hex no", "hex number", "hex id", "hex code", "hex ref", "coordinates"),
        *("coordinate", "coords", "coord", "square", "zone", "room #", "room no", "room number", "#", "no"),
        *("number", "key", "room", "area", "place", "location", "id"),
    ),
    "x": ("column", "col", "x"),
    "y": ("row", "y"),
    "name": (
        *("name", "title", "place name", "location name", "site name", "hex name", "room name", "area name"),
        *("feature name", "point of interest", "points of interest", "poi", "feature", "features", "site"),
        *("landmark", "location", "place", "room", "area", "nom", "nombre", "nome", "naam", "nazwa", "название"),
    ),
    "notes": (
        *("gm only", "description", "notes", "note", "gm notes", "dm notes", "text", "details", "contents"),
        *("secret", "secrets"),
    ),
    "read-aloud": (
        *("read aloud", "readaloud", "read aloud text", "boxed text", "player text", "player description"),
        "for players",
    ),
    "gm-name": ("gm name", "true name"),
    "found": ("found", "visibility"),
    "symbol": ("symbol", "icon"),
    "settlement": ("settlement",),
    "size": ("room size",),
    "terrain": ("terrain", "terrain type", "biome", "region", "climate", "elevation"),
}
OF_TABLES: Vocabulary = {
    "roll": ("roll", "range", "die", "dice", "die roll", "dice roll", "roll range", "total roll", "%", "#"),
    "low": ("from", "min", "low"),
    "high": ("to", "max", "high"),
    "weight": ("weight", "chance", "probability", "odds", "likelihood", "frequency", "rarity", "percent", "chance %"),
    "text": (
        *("rumour", "rumor", "result", "results", "encounter", "encounters", "event", "monster", "creature", "name"),
        *("entry", "text", "outcome"),
    ),
    "count": (
        *("number appearing", "no appearing", "# appearing", "appearing", "number", "no", "count", "quantity", "qty"),
        *("how many", "number encountered", "na", "amount", "group size", "no app", "# app", "no enc", "# enc"),
    ),
    "notes": (
        *("notes", "note", "remarks", "comment", "comments", "gm notes", "dm notes", "gm only", "gm", "dm", "secret"),
        *("secrets", "reality"),
    ),
    "truth": (
        *("truth", "the truth", "true", "false", "t/f", "true/false", "true or false", "is it true", "veracity"),
        *("accurate", "accuracy"),
    ),
    "hours": ("hours",),
    "when": ("when", "time", "time of day", "hour", "hours", "day/night", "active"),
    "terrain": ("terrain", "terrains", "terrain type", "biome", "habitat", "environment", "region"),
    "season": ("season", "seasons"),
    "table": ("table",),
    "dice": ("dice",),
    "purpose": ("used for",),
    "attached": ("attached to",),
}

_TERM = rf"(?!(?-i:[dD]f)){DIE}%?(?:x\d{{2,3}})?"
TABLE_DICE = re.compile(rf"(?<!\w){_TERM}(?:\s?\+\s?{_TERM}|\s?[-+]\s?\d{{1,4}})*(?!\w)", re.IGNORECASE)
"""Dice as a title or a header names them. Unlike in a row, `d20 +1` is one roll, and `d20!` does not explode."""

_KNOWN = {word for vocabulary in (OF_KEYS, OF_TABLES) for words in vocabulary.values() for word in words}


def header_word(cell: str) -> str:
    """A header as the vocabularies spell it: in lower case, with no punctuation or possessive."""
    return " ".join(re.sub(r"[-_.:’']s?\b|[-_.:?()]", " ", cell.casefold()).split())


def is_header_word(cell: str) -> bool:
    return header_word(cell) in _KNOWN or bool(TABLE_DICE.fullmatch(cell))


def heads_columns(cells: Sequence[str]) -> bool:
    """Whether a row is a header. Dice count only in its first cell: further on, they may be a number of wolves."""
    return is_header_word(cells[0]) or any(header_word(cell) in _KNOWN for cell in cells)


def dice_in(words: str) -> str:
    """The first dice that are named, spelt as Wending spells them, or ""."""
    if not (found := TABLE_DICE.search(words)):
        return ""
    try:
        return table_dice(re.sub(r"(?<!\d)d", "1d", found[0].lower())).replace("d%", "d100")
    except BadDice:
        return ""
