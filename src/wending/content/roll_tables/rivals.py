"""Which table is rolled, where several are attached to one place."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from wending.engine.model.roll_table import Purpose, RollTable, Scope, When

_HOURS: tuple[When, ...] = ("day", "night")


def by_place(tables: Iterable[RollTable]) -> dict[tuple[Purpose, Scope], list[RollTable]]:
    """The tables that play may roll for each purpose in each place, oldest first."""
    attached: dict[tuple[Purpose, Scope], list[RollTable]] = defaultdict(list)
    for table in tables:
        for scope in table.scopes:
            if table.purpose != "other":
                attached[table.purpose, scope].append(table)
    return attached


def first_choice(rivals: Iterable[RollTable], hour: When, season: str) -> RollTable | None:
    """The table to roll: one for this season before one for this hour, and either before one for all times."""
    due = (each for each in rivals if each.when in ("always", hour) and each.season in ("", season))
    return min(due, key=lambda each: (not each.season, each.when == "always"), default=None)


def shutting_out(table: RollTable, rivals: Sequence[RollTable], seasons: Sequence[str]) -> list[RollTable]:
    """The rivals that between them are always rolled in place of this table. Empty if it is ever rolled itself."""
    chosen = {}
    for hour, season in product(_HOURS, seasons):
        if first_choice([table], hour, season) and (first := first_choice(rivals, hour, season)):
            chosen[first.id] = first
    return [] if table.id in chosen else list(chosen.values())
