"""What each column of a key holds, by its header or else by its cells."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from wending.formats.map_keys.spelling import Spelling
from wending.formats.maps.textmapper.words import meaning_of
from wending.formats.pages.blocks import NO_HEADER, Cells, Grid
from wending.formats.pages.headers import OF_KEYS, header_word

Role = Literal[
    "place", "x", "y", "name", "notes", "read-aloud", "gm-name", "found", "symbol", "settlement", "size", "terrain",
    "unused",
]  # fmt: skip
"""How a column of a key is taken. `terrain` is kept with the notes, but makes no entry by itself."""

_KNOWN = {word for words in OF_KEYS.values() for word in words}
_OF_ONE_COLUMN: tuple[Role, ...] = ("name", "read-aloud", "gm-name", "found", "symbol", "settlement", "size")
_COUNTERS = ("#", "no", "number", "id", "key")
_VAGUE = (*_COUNTERS, "area", "place", "location")
_ROLL = re.compile(r"\W*(?:[Dd]ice:? ?|[Rr]oll\b|\d*d[\d%]|\d+D\d)")
_MOST_ABOVE = 10
_MOST_SAMPLED = 200


class KeyColumn(Struct, frozen=True):
    """How a column was taken. Its `title` is its header or else its number, and `sample` is its first cell."""

    title: str
    role: Role
    sample: str = ""


def word_of(header: str) -> str:
    """A header as `OF_KEYS` spells it, without any aside in brackets."""
    return header_word(re.sub(r"\(.*\)|\*", " ", header))


def header_of(grid: Grid) -> Cells:
    """The first row that heads the columns, if no entry comes before it. Otherwise `NO_HEADER`."""
    if grid.rows and is_rolled(grid.rows[0]):
        return grid.rows[0]
    above = []
    for row in grid.rows[:_MOST_ABOVE]:
        if len(row.filled) > 1 and any(re.fullmatch(r"(?:\w+ ?)?-?[\d.,]*\d", cell) for cell in row.filled[:2]):
            break
        above.append(row)
    headers = [row for row in above if len(row.filled) > 1]
    known = [row for row in headers if any(word_of(cell) in _KNOWN for cell in row.filled)]
    if known:
        return max(known[:3], key=lambda row: sum(word_of(cell) in _KNOWN for cell in row.filled))
    if grid.headed and above:
        return above[0]
    return headers[0] if len(headers) == 1 and len(above) < len(grid.rows) else NO_HEADER


def names_places(header: Cells) -> bool:
    """Whether a header says that its rows are of places, as that of a table to roll on would not."""
    words = [word_of(cell) for cell in header.filled] or [""]
    first = words[0] in OF_KEYS["place"] and words[0] not in _COUNTERS
    paired = all(set(words) & set(OF_KEYS[role]) for role in ("x", "y"))
    return not _ROLL.match(words[0]) and (first or paired or any(word.startswith(("hex", "coord")) for word in words))


def is_rolled(header: Cells) -> bool:
    """Whether a header begins with dice, as that of a table to roll on does."""
    return bool(header.cells and _ROLL.match(header.filled[0]))


def share_placed(spelling: Spelling, rows: Sequence[Cells], column: int) -> float:
    """How many of a column's cells are places on the map, from 0 to 1."""
    cells = [cell for row in rows[:_MOST_SAMPLED] if (cell := row.at(column))]
    return sum(bool(spelling.exists(places_in(spelling, cell)[0][0])) for cell in cells) / max(1, len(cells))


def places_in(spelling: Spelling, cell: str) -> tuple[tuple[str, ...], str]:
    """The places in a cell, and any name that is written with them."""
    places = spelling.whole(cell)
    if spelling.exists(places[0]):
        return places, ""
    mention = spelling.at_either_end(cell)
    return (mention.places, mention.rest) if mention and mention.rest and spelling.is_sure(mention) else (places, "")


def columns_of(header: Cells, rows: Sequence[Cells], spelling: Spelling, chosen: Mapping[str, Role]) -> list[KeyColumn]:
    """How each column is taken. With no header, the columns are the place, the name and the notes.

    The roles that the GM has `chosen` are keyed by title in lower case, or by number.
    """
    width = max(len(row.cells) for row in (header, *rows))
    titles = [header.at(at) or str(at + 1) for at in range(width)]
    roles: dict[int, Role] = {}
    for at, title in enumerate(titles):
        if wanted := chosen.get(title.casefold()) or chosen.get(str(at + 1)):
            roles[at] = wanted

    words = [word_of(header.at(at)) for at in range(width)]
    if not {"place", "x"} & set(roles.values()):
        shares = {at: share_placed(spelling, rows, at) for at in range(width) if at not in roles}
        roles |= _placing(words, shares, roles)
    for role in _OF_ONE_COLUMN:
        if role not in roles.values() and (headed := _free_under(role, words, roles)):
            roles[headed[0]] = role
    roles |= dict.fromkeys(_free_under("terrain", words, roles), "terrain")
    samples = [next((row.at(at) for row in rows if row.at(at)), "") for at in range(width)]
    if not header.cells:
        roles.update({at: "terrain" for at in range(width) if at not in roles and _holds_terrain(rows, at)})
        free = [at for at in range(width) if at not in roles]
        if "name" not in chosen.values() and sum(bool(samples[at]) for at in free) > 1:
            roles[free[0]] = "name"
    return [KeyColumn(titles[at], roles.get(at, "notes"), samples[at][:100]) for at in range(width)]


def _free_under(role: Role, words: Sequence[str], taken: Container[int]) -> list[int]:
    """The columns not yet taken whose header `words` suit a role, the likeliest first."""
    return [at for wanted in OF_KEYS[role] for at, word in enumerate(words) if word == wanted and at not in taken]


def _placing(words: Sequence[str], shares: Mapping[int, float], taken: Container[int]) -> dict[int, Role]:
    """The column of places, or the pair for x and y. `shares` say how much of each free column is on the map."""
    places, across, down = (_free_under(role, words, taken) for role in ("place", "x", "y"))
    likeliest = max(places, key=lambda at: (round(shares[at]), words[at] not in _COUNTERS), default=None)
    if across and down and (likeliest is None or shares[likeliest] < 0.5 or words[likeliest] == "id"):
        return {across[0]: "x", down[0]: "y"}
    if likeliest is not None and (shares[likeliest] or words[likeliest] not in _VAGUE or max(shares.values()) < 0.5):
        return {likeliest: "place"}
    return {max(shares, key=lambda at: round(shares[at], 1)): "place"} if shares else {}


def _holds_terrain(rows: Sequence[Cells], column: int) -> bool:
    cells = [row.at(column).casefold() for row in rows[:_MOST_SAMPLED]]
    return len(cells) > 1 and all(
        (meaning := meaning_of(cell)) and meaning.terrain and not meaning.site for cell in cells
    )


def main_notes(header: Cells, columns: Sequence[KeyColumn]) -> int | None:
    """The column of notes that needs no label."""
    noted = {word_of(header.at(at)): at for at, column in enumerate(columns) if column.role == "notes"}
    return next((noted[word] for word in OF_KEYS["notes"] if word in noted), None)
