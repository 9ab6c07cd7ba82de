"""Keeping new and changed tables, so that each is rolled wherever it is attached."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.roll_tables.draft import place_in_words
from wending.content.roll_tables.flaws import flaws
from wending.content.roll_tables.rivals import by_place, shutting_out
from wending.engine.model.events import TableSet
from wending.engine.model.roll_table import RollTable, Scope
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.naming import first_few
from wending.play.world.weather import weather_of
from wending.procedures.checks.called_rolls import dice_named

MOST_TOLD = 12
"""The most tables that each get a line of the log when kept at once. Any more share one line."""


def keep_tables(table: Table, kept: Sequence[RollTable]) -> None:
    """Record these tables. Gaps and overlaps are pointed out, and not refused."""
    for new in kept:
        _check(table, new)
    if len(kept) > MOST_TOLD:
        table.tell_gm(f"Wrote {len(kept):,} tables: {first_few((each.name for each in kept), MOST_TOLD)}.")
    else:
        for new in kept:
            wrote = f"Wrote the table {new.name}: {counted(len(new.rows), 'row')} on {new.dice}."
            table.tell_gm(" ".join([wrote, *flaws(new)]))
    table.record(*(TableSet(each.id, each) for each in _after_taking_over(table, kept)))


def _check(table: Table, new: RollTable) -> None:
    if new.season not in ("", *table.world.calendar.seasons):
        raise Denied(f"There is no season “{new.season}”. There are: {', '.join(table.world.calendar.seasons)}.")
    dice_named(new.dice)
    if new.purpose == "weather":
        for row in new.rows:
            weather_of(table, row)


def _after_taking_over(table: Table, kept: Sequence[RollTable]) -> list[RollTable]:
    """The kept tables, and any others that they have detached from a place."""
    changed = {each.id: each for each in kept}
    attached = by_place({**table.world.tables, **changed}.values())
    for new in kept:
        for scope in new.scopes:
            rivals = attached.get((new.purpose, scope), [])
            if new not in rivals:
                continue
            displaced = {each.id: each for each in _displaced(table, new, scope, rivals)}
            rivals[:] = [each for each in rivals if each.id not in displaced]
            for id, rival in displaced.items():
                latest = changed.get(id, rival)
                changed[id] = replace(latest, scopes=tuple(each for each in latest.scopes if each != scope))
            if displaced:
                names = first_few((each.name for each in displaced.values()), MOST_TOLD)
                table.tell_gm(f"{new.name} takes over from {names}: {place_in_words(table.world, scope)}.")
    return list(changed.values())


def _displaced(table: Table, new: RollTable, scope: Scope, rivals: list[RollTable]) -> list[RollTable]:
    """The rivals that a table displaces: those for the same hours and season, and any that would always outrank it.

    The second kind count only where the table is newly attached.
    """
    alike = [each for each in rivals if each is not new and (each.when, each.season) == (new.when, new.season)]
    old = table.world.tables.get(new.id)
    if old and scope in old.scopes:
        return alike
    others = [each for each in rivals if (each.when, each.season) != (new.when, new.season)]
    return alike + shutting_out(new, [new, *others], table.world.calendar.seasons)
