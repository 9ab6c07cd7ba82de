"""The GM's random tables."""

import re
from typing import Literal

from msgspec import Struct

When = Literal["always", "day", "night"]
Purpose = Literal["encounters", "weather", "other"]

NESTED = re.compile(r"\[([^\[\]]{1,200})\]")
"""The name of another table, in the text of a row."""


class TableRow(Struct, frozen=True, omit_defaults=True):
    """Dice in `text` are rolled, and a `[name]` in it rolls the table of that name."""

    low: int
    high: int
    text: str
    notes: str = ""
    when: When = "always"


class Scope(Struct, frozen=True):
    """Where a table applies. A place is named by its map's id, a slash and its label, and a site by its id."""

    kind: Literal["place", "region", "terrain", "anywhere", "site"]
    name: str = ""


class RollTable(Struct, frozen=True, omit_defaults=True):
    """With no `season`, it applies all year."""

    id: str
    name: str
    dice: str
    rows: tuple[TableRow, ...]
    purpose: Purpose = "other"
    scopes: tuple[Scope, ...] = ()
    when: When = "always"
    season: str = ""
