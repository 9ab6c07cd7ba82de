"""Drawing one result from a table, for play and for the preview of an import alike."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from wending.content.roll_tables.row_dice import is_count
from wending.content.roll_tables.row_text import DICE, SUM, bracketed, reference_in, split_at_bars
from wending.content.roll_tables.row_truth import notes_for_gm, with_secrets_apart
from wending.dice.notation import BadDice, Dice, parse
from wending.engine.model.roll_table import RollTable, TableRow, When
from wending.engine.rules.arguments import LONGEST_LINE

MOST_ROLLS = 200
"""The most rolls in one draw, so that tables which name each other come to an end. What is left stays as written."""
_MOST_BRACKETS = 2 * MOST_ROLLS
_DEEPEST = 40


def by_name(tables: Iterable[RollTable]) -> Callable[[str], RollTable | None]:
    """A function that finds the first of these tables with a name, in any letter case."""
    named = {each.name.casefold(): each for each in reversed(list(tables))}
    return lambda name: named.get(name.strip().casefold())


@dataclass
class TableDraw:
    """The drawing of one result, with its nested tables, choices and counts.

    - `throw`: rolls dice and returns the total. It is given the roll's number in this draw, its title and its dice.
    - `table_called`: finds a nested table by name.
    - `hour`: whether the rows for day or for night apply.
    - `for_players`: move any mark of a rumour's truth out of the result and into `notes`.
    - `rolls_counts`: whether the dice in “2d4 wolves” are rolled. Dice in brackets always are.

    These are filled in as the result is drawn:

    - `notes`: the rows' notes for the GM.
    - `numbers`: the dice and the total of each count.
    - `signs`: whether a row that came up is only signs.
    - `whole`: false if a row or a nested table was missing, in which case the result names a table.
    """

    throw: Callable[[int, str, Dice], int]
    table_called: Callable[[str], RollTable | None]
    hour: When
    for_players: bool = False
    rolls_counts: bool = True
    notes: list[str] = field(default_factory=list)
    numbers: list[tuple[str, int]] = field(default_factory=list)
    signs: bool = False
    whole: bool = True
    _remembered: dict[str, str] = field(default_factory=dict)
    _rolls: int = 0
    _brackets: int = 0

    def on(self, source: RollTable, depth: int = 0) -> str:
        """Roll a table, and fill in the row that comes up."""
        total = self._roll(source.name, source.dice)
        if row := source.row_for(total, self.hour):
            return self.of(row, depth)
        self.whole = False
        return f"nothing ({source.name} has no row for {total})"

    def of(self, row: TableRow, depth: int = 0) -> str:
        """Fill in a row."""
        if self.for_players:
            row = with_secrets_apart(row)
        if notes := notes_for_gm(row):
            self.notes.append(notes)
        self.signs |= row.signs
        words = self._filled_in(row.text, depth)
        return words if depth else " ".join(words.split())

    def _filled_in(self, text: str, depth: int) -> str:
        words, position = [], 0
        for start, end in bracketed(text):
            words += [self._with_counts(text, position, start), self._bracket(text[start + 1 : end - 1], depth + 1)]
            position = end
        return "".join([*words, self._with_counts(text, position, len(text))])

    def _with_counts(self, text: str, start: int, end: int) -> str:
        words = []
        for found in DICE.finditer(text, start, end):
            if self.rolls_counts and self._rolls < MOST_ROLLS and is_count(text, *found.span()):
                words += [text[start : found.start()], self._count(found[0])]
                start = found.end()
        return "".join([*words, text[start:end]])

    def _count(self, notation: str) -> str:
        with suppress(BadDice):
            total = self._roll("How many", notation)
            self.numbers.append((notation, total))
            return str(total)
        return notation

    def _bracket(self, inside: str, depth: int) -> str:
        self._brackets += 1
        if self._rolls >= MOST_ROLLS or self._brackets > _MOST_BRACKETS or depth > _DEEPEST:
            return self._missing(inside)
        choices = split_at_bars(inside)
        if len(choices) > 1 and not self.table_called(inside):
            with suppress(BadDice):
                return self._filled_in(choices[self._roll("Which", f"1d{len(choices)}") - 1], depth)
        if "[" in inside:
            inside = self._filled_in(inside, depth)
        verb, subject, alias = ("", inside, "") if self.table_called(inside) else reference_in(inside)
        words = self._words_for(verb, subject, depth)
        if words is None:
            return self._missing(inside)
        for name in (subject, alias):
            if name:
                self._remembered[name.casefold()] = words[: 5 * LONGEST_LINE]
        if verb in ("save", "store"):
            return ""
        return words[:1].upper() + words[1:] if verb == "capitalize" else words

    def _words_for(self, verb: str, subject: str, depth: int) -> str | None:
        if verb == "store" or not subject:
            return subject
        if verb == "same" and subject.casefold() in self._remembered:
            return self._remembered[subject.casefold()]
        if nested := self.table_called(subject):
            return self.on(nested, depth)
        if DICE.fullmatch(subject):
            return self._count(subject)
        with suppress(BadDice):
            return str(parse(subject).flat) if SUM.fullmatch(subject) else None
        return None

    def _missing(self, inside: str) -> str:
        self.whole = False
        return f"[{inside}]"

    def _roll(self, title: str, notation: str) -> int:
        dice = parse(notation)
        self._rolls += 1
        return self.throw(self._rolls, title, dice)
