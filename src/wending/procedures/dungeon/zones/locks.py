"""The locked exits of the group's zone, and opening them, with a key or by whatever checks a book has for that."""

from functools import partial

from msgspec.structs import replace

from wending.common.wording import the
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.zone.links import put_link
from wending.mapping.zone.sight import Sketch, redraw, their_map
from wending.maps.zone.map import Link, ZoneMap
from wending.procedures.supplies.packs import carries, everyone


def locked_exits(scene: Scene) -> dict[str, Link]:
    """The exits here that the group has found to be locked, by its name for what lies beyond each."""
    here = scene.place.label
    exits = their_map(scene, scene.place.map).links_of(here)
    return {link.beyond(here): link for link in exits if link.kind == "locked" and link.leaves(here)}


def lock_towards(scene: Scene, beyond: str) -> Link:
    """The locked exit that leads to `beyond` or, if that is blank, the first. Raises `Denied` if none is known."""
    for name, link in locked_exits(scene).items():
        if beyond.casefold() in ("", name.casefold()):
            return link
    raise Denied("They know of no such lock here. A door must be tried first.")


def has_key_to(scene: Scene, link: Link) -> bool:
    """Whether anyone in the group carries the item that unlocks a link."""
    return carries(scene, everyone(scene), link.opened_by)


def unlock(table: Table, believed: Link, text: str = "The lock opens.") -> None:
    """Make a locked exit a plain door, on the true map and on the group's."""
    land = table.land_as(ZoneMap)
    if link := land.link(believed.key):
        door = replace(link, kind="door")
        put_link(table, land, link.key, door)
        redraw(table, table.minds, land, partial(Sketch.notice, link=door, zone=table.place.label))
    table.tell_group(text)


def unlock_with_key(table: Table, link: Link) -> None:
    unlock(table, link, f"The lock opens to {the(link.opened_by)}.")
