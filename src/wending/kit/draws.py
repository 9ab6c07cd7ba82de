"""Rolling on the GM's tables."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from wending.dice.notation import BadDice, parse
from wending.dice.readings import TOTAL
from wending.engine.daylight import is_night
from wending.engine.questions import Check
from wending.engine.roll_table import NESTED, RollTable, Scope, TableRow, When
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.kit.text import TEXT

TABLES = TEXT.rule("tables")
MOST_ROLLS = 50
"""In one draw, so that tables which name each other come to an end. What is left stays as written."""

_DICE = r"\d{0,3}d(?:\d{1,4}|%)!?(?:k[hl]?\d{1,3})?(?:\s?[x×*]\s?\d{1,6})?"
_INLINE = re.compile(rf"{NESTED.pattern}|(?<!\w){_DICE}(?:[+-](?:{_DICE}|\d{{1,6}}))*(?!\w)", re.IGNORECASE)


def in_season(scene: Scene, when: When) -> bool:
    return when in ("always", "night" if is_night(scene) else "day")


def table_here(scene: Scene, purpose: str) -> RollTable | None:
    """The table for where the group stands, and for this hour and season. The narrowest scope wins."""
    season = scene.world.calendar.season(scene.clock)
    due = [
        each
        for each in scene.world.tables.values()
        if each.purpose == purpose and in_season(scene, each.when) and each.season in ("", season)
    ]
    due.sort(key=lambda each: (not each.season, each.when == "always"))
    return next((each for scope in _scopes(scene, purpose) for each in due if scope in each.scopes), None)


def _scopes(scene: Scene, purpose: str) -> Iterator[Scope]:
    """A site has the weather of the hex outside, but only encounters of its own."""
    place, outside = scene.group.place, scene.group.outside
    if place and place != outside and purpose != "weather":
        yield Scope("site", place.map)
    elif found := scene.world.hex_at(outside):
        yield from (Scope("place", str(outside)), Scope("region", found.region), Scope("terrain", found.terrain))
        yield Scope("anywhere")


def table_called(scene: Scene, name: str) -> RollTable | None:
    return next((each for each in scene.world.tables.values() if each.name.casefold() == name.strip().casefold()), None)


@dataclass
class Draw:
    """One result, with its nested tables and dice rolled. `numbers` are those dice, each with its total.

    It is not `whole` if a row or a nested table was missing, and then its words name a table.
    """

    table: Table
    key: str
    notes: list[str] = field(default_factory=list)
    numbers: list[tuple[str, int]] = field(default_factory=list)
    rolls: int = 0
    whole: bool = True

    def on(self, source: RollTable) -> str:
        total = self._roll(source.name, source.dice)
        rows = (row for row in source.rows if row.low <= total <= row.high and in_season(self.table, row.when))
        row = next(rows, None)
        self.whole &= row is not None
        return self.of(row) if row else f"nothing ({source.name} has no row for {total})"

    def of(self, row: TableRow) -> str:
        if row.notes:
            self.notes.append(row.notes)
        return _INLINE.sub(self._filled_in, row.text)

    def _filled_in(self, found: re.Match[str]) -> str:
        if found[1]:
            nested = table_called(self.table, found[1]) if self.rolls < MOST_ROLLS else None
            self.whole &= nested is not None
            return self.on(nested) if nested else found[0]
        if self.rolls >= MOST_ROLLS:
            return found[0]
        with suppress(BadDice):
            self.numbers.append((found[0], total := self._roll("How many", found[0])))
            return str(total)
        return found[0]

    def _roll(self, title: str, notation: str) -> int:
        dice = parse(notation)
        self.rolls += 1
        return self.table.roll(Check(f"{self.key}/{self.rolls}/{title}", TABLES.rules(title), dice, TOTAL, 1))
