"""The ground that a step is made into, or that a group stands on."""

from dataclasses import dataclass, replace

from wending.content.procedure.changes import Way
from wending.content.procedure.rolls import Skip
from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.maps.terrain import TERRAINS, Terrain
from wending.procedures.supplies.settlements import settlement_here
from wending.procedures.travel.going import Going
from wending.procedures.travel.leg import Leg, seems_visited


@dataclass(frozen=True)
class Ground:
    """What switches and rolls need to know of a hex, and of how the group comes to it.

    - `river`: whether the group follows a river, or stands by one.
    - `visited`: whether this is a step into a hex where the group believes that it has been before.
    - `pace`: the pace of this journey, if that is not the one that the group keeps.
    - `forced`: whether this is part of a forced march.
    """

    terrain: Terrain = TERRAINS["plains"]
    way: Way = "none"
    river: bool = False
    boat: bool = False
    visited: bool = False
    settlement: bool = False
    region: str = ""
    pace: str = ""
    forced: bool = False

    def has(self, skip: Skip) -> bool:
        """Whether this reason for skipping a roll holds here."""
        facts = {"river": self.river, "boat": self.boat, "visited": self.visited, "settlement": self.settlement}
        return facts.get(skip, self.way == skip)


def ground_of(going: Going, pace: str = "") -> Ground:
    """The ground of a kind of step, wherever it is made."""
    if going.around:
        return Ground(going.around, river=going.by_river, boat=True, pace=pace)
    return Ground(going.terrain, going.way or "none", going.by_river, pace=pace)


def ground_ahead(scene: Scene, leg: Leg, pace: str = "") -> Ground:
    """The ground of one leg of a journey. What it says of visits and settlements is what the group believes."""
    meant = Place(leg.to.map, leg.label)
    return replace(
        ground_of(leg.going, pace),
        visited=seems_visited(scene, leg),
        settlement=any(each.settlement for each in scene.known.features_at(meant)),
        region=scene.world.region_at(leg.to),
    )


def ground_here(scene: Scene) -> Ground:
    """The ground where the group stands. In a site it has the terrain and the region of the hex outside."""
    found = scene.world.hex_at(scene.group.outside) if scene.group_id else None
    if found is None:
        return Ground()
    outside = Ground(scene.world.terrain(found.terrain), region=found.region)
    if scene.group.place != scene.group.outside:
        return outside
    kinds = {way.kind for way in found.ways}
    way: Way = "none"
    if "road" in kinds:
        way = "road"
    elif "path" in kinds:
        way = "path"
    afloat = outside.terrain.going == "water"
    return replace(outside, way=way, river="river" in kinds, boat=afloat, settlement=settlement_here(scene) is not None)
