"""How much a file looks like random tables, before the GM has said what it is."""

from functools import lru_cache

from wending.formats.imported import Unreadable
from wending.formats.pages import folder
from wending.formats.roll_tables import obsidian, read
from wending.formats.roll_tables.circumstances import names_a_table
from wending.formats.roll_tables.found import Found, Reading, lows_rise
from wending.formats.roll_tables.in_file import BrokenTable, find, is_foundry
from wending.formats.source import Source

_SURELY = 0.75
_PERHAPS = 0.3


def fit(source: Source, as_key: float) -> float:
    """How well a file reads as tables, from 0 to 1. A table's name is enough only if it fits poorly `as_key`."""
    if is_clear(source):
        return _SURELY
    if (name := _name_of_a_list(source)) is None:
        return 0
    return _SURELY if names_a_table(name) and as_key < 0.5 else _PERHAPS


@lru_cache(maxsize=1)
def notes_with_tables(source: Source) -> tuple[folder.Note, ...]:
    """The notes of a folder that plainly hold tables, are named as one, or are rolled on. Raises `Unreadable`.

    Any other may have a list in it that is no table.
    """
    notes = folder.opened(source).notes
    rolled = obsidian.notes_rolled(block for note in notes for block in note.page.blocks)
    return tuple(
        note
        for note in notes
        if note.source.title.casefold() in rolled
        or is_clear(note.source)
        or (names_a_table(note.source.title) and _name_of_a_list(note.source) is not None)
    )


def lines_of_sure_rows(source: Source) -> set[int]:
    """The lines that are surely rows of a file's tables. After a roll that is out of turn, no more of a table's are."""
    try:
        found = find([source], Reading())[0].tables
    except Unreadable:
        return set()
    lines = set()
    for table in found:
        if not (_is_sure(table) or names_a_table(table.title or source.title)):
            continue
        last = 0
        for row in table.written:
            low = (row.roll.low or 0) if row.roll else last
            if 0 < low < last:
                break
            lines.add(row.line)
            last = low
    return lines


def is_clear(source: Source) -> bool:
    """Whether a file is Foundry's, or names its dice, or has ranges that begin where dice do."""
    try:
        return any(map(_is_sure, find([source], Reading())[0].tables)) or is_foundry(source)
    except Unreadable as refusal:
        return isinstance(refusal, BrokenTable)


def _is_sure(found: Found) -> bool:
    """Whether a table is surely one. A road on a hex map looks like a range, but is higher and out of turn."""
    is_low = all((row.roll.low or 0) <= 100 for row in found.written if row.roll)
    return found.sure and (bool(found.dice) or (is_low and lows_rise(found.written)))


def _name_of_a_list(source: Source) -> str | None:
    """The name of the first table that a file can be read as. None if there is none, or it has only one row."""
    try:
        first = read(source).tables[0]
    except Unreadable:
        return None
    return first.name if len(first.rows) > 1 else None
