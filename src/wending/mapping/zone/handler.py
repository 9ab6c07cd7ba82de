"""A zone map in play."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wending.content.maps.draft import ZoneMapDraft
from wending.engine.model.events import Event, ZonesSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.forgetting import forget_feature
from wending.mapping.handler import Brushful, MapHandler
from wending.mapping.zone.pointed_out import point_out
from wending.mapping.zone.sight import Sketch, redraw, their_map
from wending.maps.hex.map import Fog
from wending.maps.zone.map import ZoneMap
from wending.maps.zone.sketches import combined


class ZoneHandler(MapHandler[ZoneMap]):
    stops_to_look = False  # That depends on the light and on their haste.
    has_own_light = True
    has_own_stocking = True

    @staticmethod
    def blank(name: str) -> ZoneMapDraft:
        return ZoneMapDraft(name or "The site", (), ())

    def paint(self, table: Table, labels: Sequence[str], brushful: Brushful) -> None:
        raise Denied("A zone takes only fog from the brush.")

    def reveal(self, table: Table, labels: Sequence[str], fog: Fog) -> None:
        for label in labels:
            redraw(table, table.minds, self.land, partial(Sketch.see, name=label, fog=fog))

    def forget(self, table: Table, labels: Sequence[str]) -> None:
        """Take these zones from what the group knows, except the one where it stands."""
        for label in labels:
            place = Place(self.land.id, label)
            if place != table.group.place:
                redraw(table, table.minds, self.land, partial(Sketch.forget, name=label))
                for feature in table.known.features_at(place):
                    forget_feature(table, feature.id)

    def news_from(self, teller: World, known: World, before: World) -> Iterator[Event]:
        land = self.land
        mine, old = (each.map_as(ZoneMap, land.id) or ZoneMap("", "", "") for each in (known, before))
        both = combined(mine, land, old) if mine.zones else land
        if (both.zones, both.links) != (mine.zones, mine.links):
            yield ZonesSet(land.id, both.zones, both.links)

    def halts_for_secret(self, *, from_a_key: bool) -> bool:
        """Halt only for a secret from a key. One that was stocked by hand is left to the book's searches."""
        return from_a_key

    def as_told(self, feature: Feature) -> Feature:
        """What a group is told of a feature. A hidden trap's text describes it going off, and so is held back."""
        if feature.kind == "trap" and feature.visibility != "obvious" and feature.state != "sprung":
            return replace(feature.as_found(), text="")
        return feature.as_found()

    def drawn_at(self, scene: Scene, feature: Feature) -> Place:
        """Where the group puts a feature. For an unseen zone, that is beyond a known exit to it, if there is one."""
        land, label = self.land, feature.place.label
        if their_map(scene, land.id).zone(label):
            return feature.place
        stand_ins = Sketch(land, scene.state.knows(scene.group.id)).stand_ins(label)
        return Place(land.id, next((zone.name for zone in stand_ins.values()), "parts unknown"))

    def point_out(self, table: Table, minds: Iterable[str], creature: Feature) -> None:
        point_out(table, minds, creature)
