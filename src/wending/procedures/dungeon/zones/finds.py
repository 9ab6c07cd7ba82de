"""What there is to find or unlock in the group's zone, by whatever checks a book has for that."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wending.engine.model.feature import Feature
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.finding import as_told, show_feature
from wending.mapping.zone.links import put_link, show_link
from wending.mapping.zone.sight import Sketch, redraw, their_map
from wending.maps.zone.map import Link, ZoneMap


@dataclass(frozen=True)
class Hidden:
    """A hidden feature or a secret link. `name` is for the GM."""

    key: str
    name: str
    it: Feature | Link

    def reveal(self, table: Table) -> None:
        """Show it to the group, as something that they have found."""
        if isinstance(self.it, Link):
            show_link(table, table.land_as(ZoneMap), self.it, table.place.label)
        else:
            told = as_told(table.world, self.it)
            show_feature(table, table.minds, self.it, f"Found: {told.name}. {told.text}".strip())


def hidden_here(scene: Scene) -> list[Hidden]:
    """What a search of the group's zone could still find. Hidden creatures are left for the GM to reveal."""
    here, known = scene.place.label, their_map(scene, scene.place.map)
    things = [
        Hidden(each.id, each.name, each)
        for each in scene.world.features_at(scene.place)
        if each.visibility == "hidden" and each.kind != "creature" and each.id not in scene.known.features
    ]
    ways = [
        Hidden(each.key, f"a secret way to {each.beyond(here)}", each)
        for each in scene.land_as(ZoneMap).links_of(here)
        if each.kind == "secret" and each.leaves(here) and not known.link(each.key)
    ]
    return things + ways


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


def unlock(table: Table, believed: Link) -> None:
    """Make a locked exit a plain door, on the true map and on the group's."""
    land = table.land_as(ZoneMap)
    if link := land.link(believed.key):
        door = replace(link, kind="door")
        put_link(table, land, link.key, door)
        redraw(table, table.minds, land, partial(Sketch.notice, link=door, zone=table.place.label))
    table.tell_group("The lock opens.")
