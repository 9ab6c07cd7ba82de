"""Rolling on tables of words, with no campaign."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import NamedTuple

from wending.content.roll_tables.draw import TableDraw
from wending.content.roll_tables.row_text import split_at_bars
from wending.dice.notation import Dice, faces_of
from wending.dice.throw import Face, Missing, throw
from wending.engine.model.roll_table import RollTable, TableRow
from wending.generation.chance import Chance
from wending.generation.word_tables import WordTables

_A_BEFORE_A_VOWEL = re.compile(r"(?<![\w’'])([Aa]) (?=[aeiouAEIOU])(?!(?i:one|once|uni|us[eu]|ewe|eu|and |or |is ))")


class Entry(NamedTuple):
    """A row that has been filled in. `parts` are the words between its bars, and `source` names the row."""

    parts: tuple[str, ...]
    source: str

    def part(self, index: int) -> str:
        """One part, or "" if the row has too few, as a GM's own may."""
        return self.parts[index] if index < len(self.parts) else ""


class Roller:
    """A roller of word tables, which remembers the rows that it has dealt.

    Every method takes facts as keywords: with `old_road="the Ridgeway"`, `[old road]` in a row gives those words. Dice
    are rolled only in brackets, so `2d4 wolves` is left for play. "a" becomes "an" where a nested table needs that.

    `spent` are the sources of entries that were dealt on an earlier occasion, and so come last.
    """

    def __init__(self, words: WordTables, chance: Chance, spent: Iterable[str] = ()) -> None:
        self.words = words
        self.chance = chance
        self._spent = frozenset(spent)
        self._decks: dict[str, list[TableRow]] = {}

    def split(self, *names: object) -> "Roller":
        """A roller for one named part of the work. It has its own chance, and deals from the same decks."""
        other = copy(self)
        other.chance = self.chance.split(*names)
        return other

    def roll(self, table: str, /, **facts: str) -> str:
        """The first part of any row of a table, however lately it came up."""
        rows = self._table(table).rows
        return self.fill(self.chance.choices(rows, list(map(_weight, rows)))[0].text, **facts)

    def deal(self, *tables: str, **facts: str) -> str:
        """The first part of an `entry`."""
        return self.entry(*tables, **facts).part(0)

    def entry(self, *tables: str, **facts: str) -> Entry:
        """Deal one row from these tables taken together. No row comes again until they have all come.

        Tables that do not exist are passed over. Raises `KeyError` if none does.
        """
        found = [table for name in tables if (table := self.words.get(name))]
        table, row = self._next_row(found or [self._table(tables[0])])
        return self.filled_row(table, row, **facts)

    def filled_row(self, table: RollTable, row: TableRow, /, **facts: str) -> Entry:
        """One chosen row of a table, filled in."""
        draw = self._draw(facts)
        parts = [row.text, *split_at_bars(row.notes)] if row.notes else [row.text]
        return Entry(tuple(draw.filled(part) for part in parts), _source(table, row))

    def has_undealt(self, table: str) -> bool:
        """Whether there is such a table, with a row that has not come yet."""
        found = self.words.get(table)
        return bool(found and self._deck(found))

    def fill(self, text: str, /, **facts: str) -> str:
        """Fill in the brackets of any text. Nested tables are dealt from."""
        return self._draw(facts).filled(text)

    def _table(self, name: str) -> RollTable:
        if table := self.words.get(name):
            return table
        raise KeyError(f"There is no table of words called “{name}”.")

    def _deck(self, table: RollTable) -> list[TableRow]:
        if table.name not in self._decks:
            self._decks[table.name] = [row for row in table.rows if _source(table, row) not in self._spent]
        return self._decks[table.name]

    def _next_row(self, tables: list[RollTable]) -> tuple[RollTable, TableRow]:
        if not any(map(self._deck, tables)):
            self._decks.update({table.name: list(table.rows) for table in tables})
        table = self.chance.choices(tables, [len(self._deck(table)) for table in tables])[0]
        deck = self._decks[table.name]
        return table, deck.pop(self.chance.choices(range(len(deck)), list(map(_weight, deck)))[0])

    def _draw(self, facts: Mapping[str, str]) -> "_WordDraw":
        return _WordDraw(self.words, facts, self._throw, lambda table: self._next_row([table])[1])

    def _throw(self, _number: int, _title: str, dice: Dice) -> int:
        faces: list[Face] = []
        while isinstance(thrown := throw(dice, faces), Missing):
            faces += [Face(sides, self.chance.choice(faces_of(sides))) for sides in thrown.sides]
        return thrown.total


class _WordDraw(TableDraw):
    """A draw in which a fact stands in for a table, and nested tables are dealt from."""

    def __init__(
        self,
        words: WordTables,
        facts: Mapping[str, str],
        throw: Callable[[int, str, Dice], int],
        next_row: Callable[[RollTable], TableRow],
    ) -> None:
        self._facts = {name.replace("_", " ").casefold(): fact for name, fact in facts.items()}
        self._next_row = next_row

        def table_called(name: str) -> RollTable | None:
            name = name.strip().casefold()
            return RollTable("", name, "", ()) if name in self._facts else words.get(name)

        super().__init__(throw, table_called, "always", rolls_counts=False)

    def on(self, source: RollTable, depth: int = 0) -> str:
        if not source.rows:
            return self._facts[source.name]
        return self.of(self._next_row(source), depth)

    def filled(self, text: str) -> str:
        if "[" not in text:
            return text.strip()
        return _A_BEFORE_A_VOWEL.sub(r"\1n ", self.of(TableRow(1, 1, text)))


def _weight(row: TableRow) -> int:
    return row.high - row.low + 1


def _source(table: RollTable, row: TableRow) -> str:
    return f"{table.name}/{row.low}"
