"""The GM's random tables."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wending.dice.notation import parse

When = Literal["always", "day", "night"]
Purpose = Literal["encounters", "weather", "other"]
Truth = Literal["", "true", "half", "false"]
"""How true a rumour is, which only the GM knows. It is empty for a row that does not say."""


class TableRow(Struct, frozen=True, omit_defaults=True):
    """One result. Its `text` is filled in as `row_text` describes, and its `notes` and `truth` are the GM's alone.

    With `signs`, it is only tracks, a sound or a sight: as an encounter, it has nobody to meet.
    """

    low: int
    high: int
    text: str
    notes: str = ""
    when: When = "always"
    truth: Truth = ""
    signs: bool = False


class Scope(Struct, frozen=True):
    """Where a table applies. A place is named by its map's id, a slash and its label, and a site by its id."""

    kind: Literal["place", "region", "terrain", "anywhere", "site"]
    name: str = ""


class RollTable(Struct, frozen=True, omit_defaults=True):
    """A table, and where and when play rolls it. With no `season`, it applies all year."""

    id: str
    name: str
    dice: str
    rows: tuple[TableRow, ...]
    purpose: Purpose = "other"
    scopes: tuple[Scope, ...] = ()
    when: When = "always"
    season: str = ""

    def row_for(self, total: int, hour: When) -> TableRow | None:
        """The first row that holds this total at this hour."""
        if total == face_for_zero(self.dice, self.rows):
            total = 0
        return next((row for row in self.rows if row.low <= total <= row.high and row.when in ("always", hour)), None)


def face_for_zero(dice: str, rows: Sequence[TableRow]) -> int | None:
    """The top face of a lone die whose rows are numbered from 0, such as 100 for rows from 00 to 99."""
    parsed = parse(dice)
    if len(parsed.pools) != 1 or parsed.flat or min((row.low for row in rows), default=1) != 0:
        return None
    die = parsed.pools[0]
    if die.count > 1 or die.times != 1 or die.explodes or not isinstance(die.sides, int):
        return None
    return die.sides if max(row.high for row in rows) == die.sides - 1 else None
