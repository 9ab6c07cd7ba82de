"""Putting roamers on a map and changing their rounds, for the GM, a faction's step or a generator."""

from collections.abc import Iterable

from wending.content.living.roamers.roamer import MOST_ROAMERS, ROAMERS, Roamer, Roaming
from wending.content.living.roamers.tracks import rerouted
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.maps.hex.map import HexMap
from wending.procedures.encounters.slaying import keep_roamer


def add_roamers(table: Table, map: str, roamers: Iterable[Roamer]) -> None:
    """Give the map with this id roamers that have always been about. Each is at the start of its loop just now."""
    _add(table, map, [Roaming(table.numbered_id("roamer"), each, table.clock) for each in roamers])


def send_out(table: Table, map: str, roamer: Roamer, since: int) -> None:
    """Have a roamer set out from the start of its loop at the moment `since`. No group meets it at an earlier date."""
    _add(table, map, [Roaming(table.numbered_id("roamer", roamer.name), roamer, since, sent_out=True)])


def reroute(table: Table, map: str, roaming: Roaming, new: Roamer) -> None:
    """Have a roamer go about in a new way from the group's date on."""
    if land := table.world.map_as(HexMap, map):
        keep_roamer(table, map, rerouted(table.world, land, roaming, new, table.clock))


def _add(table: Table, map: str, new: list[Roaming]) -> None:
    land = table.world.maps[map]
    roamers = (*table.mark(ROAMERS, land), *new)
    if len(roamers) > MOST_ROAMERS:
        raise Denied(f"A map has at most {MOST_ROAMERS} roamers. Remove some from {land.name} first.")
    table.set_mark(ROAMERS, land, roamers)
