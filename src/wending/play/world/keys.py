"""Trying the group's keys in a lock on a zone map, under any book."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.maps.zone.map import ZoneMap
from wending.procedures.dungeon.zones.locks import has_key_to, lock_towards, locked_exits, unlock_with_key


class TryKeys(Struct, frozen=True):
    to: Annotated[str, line("The lock towards")] = ""


@action("try-keys", "Try your keys", "key", TryKeys, access="player", holds="group")
def try_keys(table: Table, args: TryKeys) -> None:
    """Open a lock that the group has already found, if anyone now carries its key."""
    link = table.land_as(ZoneMap).link(lock_towards(table, args.to).key)
    if link and has_key_to(table, link):
        unlock_with_key(table, link)
    else:
        table.tell_group("Nothing that they carry fits the lock.")


@display("place")
def keys_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place == scene.group.place and scene.world.map_as(ZoneMap, place.map):
        for beyond in locked_exits(scene):
            yield offer(scene, try_keys, {"to": beyond}, title=f"Try your keys: {beyond}")


PARTS = (try_keys, keys_offer)
