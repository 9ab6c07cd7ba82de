"""A key with a row for each entry, read and written."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from wending.content.map_keys.entries import UNNAMED, KeyEntry
from wending.engine.model.feature import Visibility
from wending.engine.model.icons import PlaceIcon
from wending.formats.left_out import quoted, some
from wending.formats.map_keys.columns import (
    KeyColumn,
    Role,
    columns_of,
    header_of,
    is_rolled,
    main_notes,
    names_places,
    places_in,
    share_placed,
    word_of,
)
from wending.formats.map_keys.entries import LONGEST_NAME, ReadKey, name_and_text
from wending.formats.map_keys.names import reads_as_name
from wending.formats.map_keys.spelling import Spelling
from wending.formats.pages import delimited
from wending.formats.pages.blocks import Cells, Grid, join_filled

_HEADER = ("Name", "GM only", "Read aloud", "GM name", "Found", "Symbol", "Settlement", "Room size")
_YES_OR_NO = {"yes": True, "true": True, "y": True, "x": True, "no": False, "false": False, "n": False}
_CHOICES: dict[Role, tuple[str, dict[str, Any]]] = {
    "found": ("visibility", {each: each for each in get_args(Visibility)}),
    "symbol": ("icon", {each: each for each in get_args(PlaceIcon)}),
    "settlement": ("settlement", _YES_OR_NO),
}
_WORDS: dict[Role, str] = {"name": "name", "read-aloud": "text", "gm-name": "gm_name"}
_HIDING: dict[str, Visibility] = {"secret": "secret", "hidden": "hidden"}
_SIZE = re.compile(r"([1-9][0-9]{0,2}) ?[x×] ?([1-9][0-9]{0,2})")
_WHOLE = re.compile(r"(-?[0-9]{1,4})(?:[.,]0+)?")
_NOTHING = re.compile(r"[-–—]*|n/a|none", re.IGNORECASE)
_FROM_THE_NAME = -1
"""Stands for a column among a row's notes, to hold the rest of a name that was too long."""


def write(kind: str, entries: Iterable[KeyEntry]) -> bytes:
    """A key as CSV, whose first column is headed with this `kind` of place."""
    return delimited.write([(kind.capitalize(), *_HEADER), *map(_cells, entries)])


def _cells(entry: KeyEntry) -> list[str]:
    words = (entry.at, entry.name, entry.gm_text, entry.text, entry.gm_name, entry.visibility, entry.icon)
    size = "×".join(map(str, entry.extent or ()))
    return [*(each or "" for each in words), "yes" if entry.settlement else "no", size]


def lists_places(key: ReadKey, grid: Grid, *, within_entry: bool) -> bool:
    """Whether a table in a document is part of the key, and not of an entry's text."""
    header = header_of(grid)
    if names_places(header) and not within_entry:
        return True
    rows = [row for row in grid.rows if row is not header]
    placed = bool(rows) and share_placed(key.spelling, rows, 0) >= 0.5
    return placed and not is_rolled(header) and (names_places(header) or not within_entry)


def read_grid(key: ReadKey, grid: Grid) -> None:
    """Add a grid's rows to the key."""
    header = header_of(grid)
    rows = []
    for row in grid.rows:
        if row.number < header.number or (not header.cells and row is grid.rows[0] and len(row.filled) == 1):
            key.titles.append(" ".join(row.filled))
        elif row.cells != header.cells:
            rows.append(_square_rejoined(key.spelling, row, header))
    if not rows:
        return
    columns = columns_of(header, rows, key.spelling, key.chosen)
    key.columns |= {each.title.casefold(): each for each in columns if each.sample or not each.title.isdigit()}
    bare = []
    for row in rows:
        places, entry = entry_in(key, row, header, columns)
        if key.spelling.overland and any(_is_lettered(row.at(at), each) for at, each in enumerate(columns)):
            key.took_letters(row.number, places[0])
        if entry:
            key.add(places, entry)
        else:
            bare.append(str(row.number))
    if bare:
        key.skip(f"Lines with nothing to key but a place or its terrain: {some(bare)}.")


def _is_lettered(cell: str, column: KeyColumn) -> bool:
    return column.role in ("place", "x") and bool(re.fullmatch(r"[A-Za-z]{1,2}[- ]?\d{0,2}", cell))


def _square_rejoined(spelling: Spelling, row: Cells, header: Cells) -> Cells:
    """The row with its square, such as 3,4, put together if it was cut in two for want of quotation marks."""
    if spelling.overland or not spelling.gridded:
        return row
    cut = all(_WHOLE.fullmatch(row.at(at)) for at in (0, 1)) and len(row.filled) > max(2, len(header.filled))
    return Cells(row.number, (",".join(row.cells[:2]), *row.cells[2:])) if cut else row


def entry_in(
    key: ReadKey, row: Cells, header: Cells, columns: Sequence[KeyColumn]
) -> tuple[tuple[str, ...], KeyEntry | None]:
    """A row's places and its entry. The entry is None if the row says nothing of them."""
    said, notes = _fields_and_notes(key, row, columns)
    places, beside = _places(key, row, columns)
    name, main = said.pop("name", ""), main_notes(header, columns)
    guessed = not header.cells and "name" not in key.chosen.values()
    if not name or (_NOTHING.fullmatch(name) and "visibility" not in said):
        name, guessed = beside, True
    prose = sorted((at for at in notes if columns[at].role != "terrain"), key=lambda at: at != main)
    if not (name or prose or said.get("text") or said.get("gm_name")):
        return places, None
    private = guessed and bool(name) and not reads_as_name(name)
    if not name and prose:
        name, notes[prose[0]], private = name_and_text(notes[prose[0]])
        private, main = name != UNNAMED and (private or bool(header.cells)), prose[0]
    elif len(name) > LONGEST_NAME and "visibility" not in said:
        name, notes[_FROM_THE_NAME], private = name_and_text(name)
    labelled = sum(each.role not in ("place", "x", "y") for each in columns if each.sample) > 1 or bool(beside)
    texts = [notes.pop(at) for at in (_FROM_THE_NAME, main) if at in notes]
    texts += (f"{header.at(at)}: {note}" if labelled and header.at(at) else note for at, note in notes.items())
    name = " ".join(name.split()) or UNNAMED
    return places, KeyEntry("", name, join_filled("\n", *texts), **said, line=row.number, private_name=private)


def _fields_and_notes(key: ReadKey, row: Cells, columns: Sequence[KeyColumn]) -> tuple[dict[str, Any], dict[int, str]]:
    """The fields of its entry that a row sets, and its other cells by column."""
    fields: dict[str, Any] = {}
    notes: dict[int, str] = {}
    for at, column in enumerate(columns):
        cell = row.at(at)
        if column.role in ("place", "x", "y", "unused"):
            continue
        if value := _value(column, cell):
            fields = value | fields
        elif cell and (not _NOTHING.fullmatch(cell) or word_of(column.title) == "gm only"):
            notes[at] = cell
            if column.role == "found":
                key.skip(f"Line {row.number}: {quoted(cell)} is not secret, hidden or obvious, and is only a note.")
    return fields, notes


def _value(column: KeyColumn, cell: str) -> dict[str, Any]:
    """What a cell sets in its entry. Nothing if it does not hold what its header says, and is then kept as a note."""
    if column.role in _WORDS:
        return {_WORDS[column.role]: cell}
    if column.role in _CHOICES:
        field, choices = _CHOICES[column.role]
        return {field: choices[cell.casefold()]} if cell.casefold() in choices else {}
    if column.role == "size" and (size := _SIZE.fullmatch(cell)):
        return {"extent": (int(size[1]), int(size[2]))}
    hiding = _HIDING.get(word_of(column.title))
    if hiding and cell.casefold() in _YES_OR_NO:
        return {"visibility": hiding if _YES_OR_NO[cell.casefold()] else None}
    return {}


def _places(key: ReadKey, row: Cells, columns: Sequence[KeyColumn]) -> tuple[tuple[str, ...], str]:
    """A row's places, and any name that is written in the same cell. A row with no place has the one place ""."""
    cells = {column.role: row.at(at) for at, column in reversed(list(enumerate(columns)))}
    if "place" in cells:
        places, name = places_in(key.spelling, cells["place"])
        if len(row.filled) == 1 and not key.spelling.exists(places[0]) and not places[0].isdigit():
            return ("",), cells["place"]
        return (("",), places[0]) if len(places[0]) > LONGEST_NAME and not name else (places, name)
    across, down = (_WHOLE.fullmatch(cells.get(role, "")) for role in ("x", "y"))
    if not (across and down):
        return key.spelling.whole(cells.get("x", "") + cells.get("y", "")), ""
    return (key.spelling.at(int(across[1]), int(down[1])),), ""
