"""What is hidden in the group's zone, for a book's own way of searching to find."""

from dataclasses import dataclass

from wending.engine.model.feature import Feature
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.finding import as_told, show_feature
from wending.mapping.zone.links import show_link
from wending.mapping.zone.sight import their_map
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
    here = scene.place.label
    known = their_map(scene, scene.place.map)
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
