"""A key with a row for each entry, read and written."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from wending.engine.feature import Visibility
from wending.engine.gazetteer import Gazetteer
from wending.engine.icons import PlaceIcon
from wending.engine.key import UNNAMED, KeyEntry
from wending.formats.keys.entries import LONGEST_NAME, ReadKey, is_prose, name_and_text
from wending.formats.left_out import quoted
from wending.formats.pages import delimited
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import OF_KEYS, columns, header_word
from wending.maps.grid import label_of

_HEADER = ("Name", "GM only", "Read aloud", "GM name", "Found", "Symbol", "Settlement", "Room size")
_CHOICES: dict[str, dict[str, Any]] = {
    "visibility": {each: each for each in get_args(Visibility)},
    "icon": {each: each for each in get_args(PlaceIcon)},
    "settlement": {"yes": True, "true": True, "no": False, "false": False},
}
_SIZE = re.compile(r"([1-9][0-9]{0,2}) ?[x×] ?([1-9][0-9]{0,2})")
_WHOLE = re.compile(r"(-?[0-9]{1,4})(?:\.0)?")
_AMBIGUOUS = ("#", "no", "number", "id", "key")
_MOST_ABOVE = 10


def write(kind: str, entries: Iterable[KeyEntry]) -> bytes:
    return delimited.write([(kind.capitalize(), *_HEADER), *map(_cells, entries)])


def _cells(entry: KeyEntry) -> list[str]:
    words = (entry.at, entry.name, entry.gm_text, entry.text, entry.gm_name, entry.visibility, entry.icon)
    size = "×".join(map(str, entry.extent or ()))
    return [*(each or "" for each in words), "yes" if entry.settlement else "no", size]


def has_place_column(grid: Grid) -> bool:
    header = _header(grid)
    roles = columns(header.cells, OF_KEYS) if header else {}
    if header and "at" in roles:
        first = roles["at"] == 0 or header_word(header.at(roles["at"])).startswith("hex")
        return first and header_word(header.at(roles["at"])) not in _AMBIGUOUS
    return "column" in roles and "row" in roles


def _header(grid: Grid) -> Cells | None:
    """The first row that heads two columns or more in words that are known, if no entry comes before it."""
    for row in grid.rows[:_MOST_ABOVE]:
        if len(row.filled) > 1 and columns(row.cells, OF_KEYS) and not row.filled[0][-1].isdigit():
            return row
        if len(row.filled) > 1 and row.filled[0].isdigit():
            break
    return None


def read_grid(key: ReadKey, grid: Grid, places: Gazetteer) -> None:
    """With no header, the columns are the place, the name and the text."""
    header = _header(grid) or Cells(0, ())
    roles = columns(header.cells, OF_KEYS)
    if "at" not in roles and not ("column" in roles and "row" in roles):
        roles = {"at": 0} | {role: column for role, column in roles.items() if column}
    for row in grid.rows:
        lone = len(row.filled) == 1
        if row.number < header.number or (lone and not header.cells and not key.entries and row is grid.rows[0]):
            key.titles.append(" ".join(row.filled))
        elif row.cells == header.cells:
            continue
        elif lone and places.place(_place(row, roles, places)):
            key.skipped.append(f"Line {row.number} has a place and nothing else: {quoted(row.filled[0])}.")
        else:
            key.entries.append(_entry(row, header, roles, places))


def _entry(row: Cells, header: Cells, roles: dict[str, int], places: Gazetteer) -> KeyEntry:
    unquoted_square = "at" in roles and all(_WHOLE.fullmatch(row.at(column)) for column in (0, 1))
    if places.land.kind == "square" and unquoted_square and len(row.filled) > max(2, len(header.filled)):
        row = Cells(row.number, (",".join(row.cells[:2]), *row.cells[2:]))
    at = _place(row, roles, places)
    said = {role: value for role, column in roles.items() if (value := _value(role, row.at(column))) is not None}
    placing = ("at",) if "at" in roles else ("column", "row")
    used = {column for role, column in roles.items() if role in said or role in placing}
    others = list(_labelled(row, header, used))
    name, texts = said.pop("name", ""), [said.pop("gm_text", ""), *others]
    private = False
    if "name" not in roles and (first := next((index for index, text in enumerate(texts) if text), None)) is not None:
        alone = ("gm_text" in roles and first == 0) or sum(map(bool, texts)) == 1 or len(texts[first]) > LONGEST_NAME
        name, texts[first], private = (
            name_and_text(texts[first]) if alone else (texts[first], "", is_prose(texts[first]))
        )
        private = name != UNNAMED and (private or bool(header.cells))
    elif len(name) > LONGEST_NAME and "visibility" not in said:
        name, rest, private = name_and_text(name)
        texts.insert(0, rest)
    if len(at) > LONGEST_NAME and not places.place(at):
        at, texts = "", [at, *texts]
    gm_text = "\n".join(filter(None, texts))
    return KeyEntry(at, " ".join(name.split()) or UNNAMED, gm_text, **said, line=row.number, private_name=private)


def _value(role: str, cell: str) -> Any:
    """None for a cell that does not hold what its header says, which is then kept as text."""
    if role in _CHOICES:
        return _CHOICES[role].get(cell.casefold())
    if role == "extent":
        return (int(found[1]), int(found[2])) if (found := _SIZE.fullmatch(cell)) else None
    return None if role in ("at", "column", "row") else cell


def _labelled(row: Cells, header: Cells, used: set[int]) -> Iterator[str]:
    for column, cell in enumerate(row.cells):
        if cell and column not in used:
            yield f"{header.at(column)}: {cell}" if header.at(column) and len(header.filled) > 2 else cell


def _place(row: Cells, roles: dict[str, int], places: Gazetteer) -> str:
    """As it was before a spreadsheet took it for a number."""
    hexes = places.land.kind == "hex"
    if "at" not in roles:
        across, down = (_WHOLE.fullmatch(row.at(roles[role])) for role in ("column", "row"))
        if hexes and across and down:
            return label_of((int(across[1]), int(down[1])))
        return f"{row.at(roles['column'])},{row.at(roles['row'])}"
    cell = row.at(roles["at"])
    if whole := _WHOLE.fullmatch(cell):
        return whole[1].zfill(5 if cell[0] == "-" else 4) if hexes else whole[1]
    if hexes and re.fullmatch(r"\d+\.\d", cell):
        return f"{cell} or {cell}0"
    return cell
