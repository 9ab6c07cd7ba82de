"""What there is to find or unlock in the group's zone, by whatever checks a book has for that."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wending.engine.feature import Feature
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.kit.sight import show_feature
from wending.kit.zone_sight import Sketch, redraw
from wending.kit.zone_tools import put_link, show_link
from wending.maps.zones import Link, ZoneMap


@dataclass(frozen=True)
class Hidden:
    """A hidden feature or a secret link. `name` is for the GM."""

    key: str
    name: str
    it: Feature | Link

    def reveal(self, table: Table) -> None:
        if isinstance(self.it, Link):
            show_link(table, table.land_as(ZoneMap), self.it, table.place.label)
        else:
            show_feature(table, table.minds, self.it, f"Found: {self.it.name}. {self.it.text}".strip())


def hidden_here(scene: Scene) -> list[Hidden]:
    """Creatures apart, who are the GM's to reveal."""
    here, known = scene.place.label, scene.known.map_as(ZoneMap, scene.place.map)
    features = (
        each for each in scene.world.features_at(scene.place) if each.visibility == "hidden" and each.kind != "creature"
    )
    links = (each for each in scene.land_as(ZoneMap).links_of(here) if each.kind == "secret" and each.leaves(here))
    return [
        *(Hidden(each.id, each.name, each) for each in features if each.id not in scene.known.features),
        *(
            Hidden(each.key, f"a secret way to {each.beyond(here)}", each)
            for each in links
            if not (known and known.link(each.key))
        ),
    ]


def locked_exits(scene: Scene) -> dict[str, Link]:
    """Those that the group has found to be locked, by its name for what lies beyond."""
    known, here = scene.known.map_as(ZoneMap, scene.place.map), scene.place.label
    return {link.beyond(here): link for link in (known.links_of(here) if known else ()) if link.kind == "locked"}


def unlock(table: Table, believed: Link) -> None:
    land = table.land_as(ZoneMap)
    if link := land.link(believed.key):
        put_link(table, land, link.key, link := replace(link, kind="door"))
        redraw(table, table.minds, land, partial(Sketch.notice, link=link, zone=table.place.label))
    table.tell_group("The lock opens.")
