"""The random tables that generators take their words from.

The shipped ones are the `.txt` files under `words`. A line `# Name` begins a table, and its rows are typed as a GM's
are. Where a row has several parts, bars divide them.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from msgspec.structs import replace

from wending.content.creature import RegionClimate
from wending.content.roll_tables.text import dice_for, read_rows
from wending.engine.model.roll_table import RollTable, TableRow

_HEADING = re.compile(r"^# +(.+)$", re.MULTILINE)


class WordTables:
    """Random tables, found by name in any letter case. Of two with one name, the later is kept."""

    def __init__(self, tables: Iterable[RollTable]) -> None:
        self._by_name = {table.name.casefold(): table for table in tables}

    def __iter__(self) -> Iterator[RollTable]:
        return iter(self._by_name.values())

    def get(self, name: str) -> RollTable | None:
        return self._by_name.get(name.strip().casefold())

    def overlaid(self, tables: Iterable[RollTable]) -> "WordTables":
        """These tables and a GM's own. One called "Surnames" replaces that table, and "More surnames" adds to it."""
        own = [table for table in tables if table.rows]
        words = WordTables([*self, *own])
        longer = []
        for table in own:
            first, _, name = table.name.partition(" ")
            if first.casefold() == "more" and (base := words.get(name)):
                longer.append(_extended(base, table))
        return WordTables([*words, *longer])

    def in_climate(self, climate: RegionClimate) -> "WordTables":
        """These tables, with one such as "Tree, cold" also going by the name "Tree", unless another has that name."""
        suffix = f", {climate}"
        local = [
            replace(table, name=table.name[: -len(suffix)]) for table in self if table.name.lower().endswith(suffix)
        ]
        return WordTables([*local, *self])


def _extended(table: RollTable, more: RollTable) -> RollTable:
    """A table with another's rows after its own, on one die."""
    rows: list[TableRow] = []
    for row in (*table.rows, *more.rows):
        low = rows[-1].high + 1 if rows else 1
        rows.append(replace(row, low=low, high=low + row.high - row.low))
    return replace(table, dice=f"1d{rows[-1].high}", rows=tuple(rows))


def read_word_tables(text: str) -> Iterator[RollTable]:
    """The tables in the text of one file. Raises `Denied` for a table whose rows cannot be read."""
    _, *pieces = _HEADING.split(text)
    for name, lines in zip(pieces[::2], pieces[1::2], strict=True):
        rows = read_rows(lines)
        yield RollTable("", name.strip(), dice_for(rows), rows)


@cache
def shipped_words() -> WordTables:
    """The tables that come with Wending."""
    texts = _texts_under(files("wending.generation") / "words")
    return WordTables(table for text in texts for table in read_word_tables(text))


@cache
def shipped_guides() -> dict[str, str]:
    """How the rows of each shipped table are written, by its name in lower case. It is the opening of its file."""
    guides: dict[str, str] = {}
    for text in _texts_under(files("wending.generation") / "words"):
        opening, *pieces = _HEADING.split(text)
        guides |= {name.strip().casefold(): opening.strip() for name in pieces[::2]}
    return guides


def _texts_under(folder: Traversable) -> Iterator[str]:
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.is_dir():
            yield from _texts_under(each)
        elif each.name.endswith(".txt"):
            yield each.read_text(encoding="utf-8")
