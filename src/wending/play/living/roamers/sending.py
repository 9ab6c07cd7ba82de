"""Putting roamers on a map, for the GM, a faction's step or a generator."""

from collections.abc import Iterable

from wending.content.living.roamers.roamer import MOST_ROAMERS, ROAMERS, Roamer, Roaming
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table


def add_roamers(table: Table, map: str, roamers: Iterable[Roamer]) -> None:
    """Give the map with this id roamers that have always been about. Each is at the start of its loop just now."""
    _add(table, map, [Roaming(table.numbered_id("roamer"), each, table.clock) for each in roamers])


def send_out(table: Table, map: str, roamer: Roamer, since: int) -> None:
    """Have a roamer set out from the start of its loop at the moment `since`. No group meets it at an earlier date."""
    _add(table, map, [Roaming(table.numbered_id("roamer", roamer.name), roamer, since, sent_out=True)])


def _add(table: Table, map: str, new: list[Roaming]) -> None:
    land = table.world.maps[map]
    roamers = (*table.mark(ROAMERS, land), *new)
    if len(roamers) > MOST_ROAMERS:
        raise Denied(f"A map has at most {MOST_ROAMERS} roamers. Remove some from {land.name} first.")
    table.set_mark(ROAMERS, land, roamers)
