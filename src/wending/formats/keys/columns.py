"""What each column of a key holds, by its header or else by its cells."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from wending.formats.keys.spelling import Spelling
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import OF_KEYS
from wending.formats.textmapper.words import meaning_of

Role = Literal[
    "place", "x", "y", "name", "notes", "read-aloud", "gm-name", "found", "symbol", "settlement", "size", "terrain",
    "unused",
]  # fmt: skip
"""`terrain` is kept with the notes, but makes no entry by itself."""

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
    return " ".join(re.sub(r"\(.*\)|[-_.:*]|[’']s?\b", " ", header.casefold()).split())


def header_of(grid: Grid) -> Cells | None:
    """The first row that heads the columns, if no entry comes before it."""
    if grid.rows and _ROLL.match(grid.rows[0].filled[0]):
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
    return headers[0] if len(headers) == 1 and len(above) < len(grid.rows) else None


def names_places(header: Cells | None) -> bool:
    """Whether a header says that its rows are of places, as that of a table to roll on would not."""
    words = [word_of(cell) for cell in header.filled] if header else [""]
    first = words[0] in OF_KEYS["place"] and words[0] not in _COUNTERS
    paired = all(set(words) & set(OF_KEYS[role]) for role in ("x", "y"))
    return not _ROLL.match(words[0]) and (first or paired or any(word.startswith(("hex", "coord")) for word in words))


def is_rolled(header: Cells | None) -> bool:
    return bool(header and _ROLL.match(header.filled[0]))


def share_placed(spelling: Spelling, rows: Sequence[Cells], column: int) -> float:
    """How many of a column's cells are places on the map, from 0 to 1."""
    cells = [cell for row in rows[:_MOST_SAMPLED] if (cell := row.at(column))]
    return sum(bool(spelling.exists(places_in(spelling, cell)[0][0])) for cell in cells) / max(1, len(cells))


def places_in(spelling: Spelling, cell: str) -> tuple[tuple[str, ...], str]:
    """The places in a cell, and any name that is written with them."""
    places = spelling.whole(cell)
    if spelling.exists(places[0]):
        return places, ""
    mention = spelling.leading(cell) or spelling.trailing(cell)
    return (mention.places, mention.rest) if mention and mention.rest and spelling.is_sure(mention) else (places, "")


def columns_of(header: Cells, rows: Sequence[Cells], spelling: Spelling, chosen: Mapping[str, Role]) -> list[KeyColumn]:
    """One for each column. Those that the GM has `chosen` are by title, in lower case."""
    width = max(len(row.cells) for row in (header, *rows))
    titles = [header.at(at) or str(at + 1) for at in range(width)]
    roles: dict[int, Role] = {}
    for at, title in enumerate(titles):
        if wanted := chosen.get(title.casefold()) or chosen.get(str(at + 1)):
            roles[at] = wanted

    def headed(role: Role) -> list[int]:
        return [at for word in OF_KEYS[role] for at in range(width) if words[at] == word and at not in roles]

    words = [word_of(header.at(at)) for at in range(width)]
    if not {"place", "x"} & set(roles.values()):
        shares = {at: share_placed(spelling, rows, at) for at in range(width) if at not in roles}
        likeliest = max(headed("place"), key=lambda at: (round(shares[at]), words[at] not in _COUNTERS), default=None)
        if headed("x") and headed("y") and (likeliest is None or shares[likeliest] < 0.5 or words[likeliest] == "id"):
            roles |= {headed("x")[0]: "x", headed("y")[0]: "y"}
        elif likeliest is not None and (
            shares[likeliest] or words[likeliest] not in _VAGUE or max(shares.values()) < 0.5
        ):
            roles[likeliest] = "place"
        elif shares:
            roles[max(shares, key=lambda at: round(shares[at], 1))] = "place"
    for role in _OF_ONE_COLUMN:
        if role not in roles.values() and headed(role):
            roles[headed(role)[0]] = role
    roles |= dict.fromkeys(headed("terrain"), "terrain")
    if not header.cells:
        roles.update({at: "terrain" for at in range(width) if at not in roles and _holds_terrain(rows, at)})
    samples = [next((row.at(at) for row in rows if row.at(at)), "") for at in range(width)]
    return [KeyColumn(titles[at], roles.get(at, "notes"), samples[at][:100]) for at in range(width)]


def _holds_terrain(rows: Sequence[Cells], column: int) -> bool:
    cells = [row.at(column).casefold() for row in rows[:_MOST_SAMPLED]]
    return len(cells) > 1 and all(
        (meaning := meaning_of(cell)) and meaning.terrain and not meaning.site for cell in cells
    )


def main_notes(header: Cells, columns: Sequence[KeyColumn]) -> int | None:
    """The column of notes that needs no label."""
    noted = {word_of(header.at(at)): at for at, column in enumerate(columns) if column.role == "notes"}
    return next((noted[word] for word in OF_KEYS["notes"] if word in noted), None)
