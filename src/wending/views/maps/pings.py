"""A place that someone points at, by the GM's name for it and by the group's."""

from dataclasses import dataclass

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.maps.zone.map import ZoneMap
from wending.views.parts import Ping
from wending.views.viewpoint import Viewpoint


@dataclass(frozen=True)
class Pointing:
    """The names differ for a lost group, and for a zone that is known only as what lies beyond an exit."""

    group: str
    true: Ping
    theirs: Ping

    def shown_from(self, viewpoint: Viewpoint) -> Ping | None:
        ping, land = self.true if viewpoint.desk else self.theirs, viewpoint.land
        on_their_map = land and land.id == ping.map and land.label(ping.label)
        return ping if on_their_map and viewpoint.scene.group_id == self.group else None


def pointing(state: State, group: Group, ping: Ping, *, by_gm: bool) -> Pointing:
    land, sketch = (world.map_as(ZoneMap, ping.map) for world in (state.world, state.knows(group.id)))
    beyond, place = sketch.beyond_exits(land) if land and sketch else {}, Place(ping.map, ping.label)
    if by_gm:
        exits = (exit for exit, zone in beyond.items() if zone == ping.label)
        return Pointing(group.id, ping, replace(ping, label=next(exits, state.world.reckoned(group, place).label)))
    return Pointing(group.id, replace(ping, label=beyond.get(ping.label, state.world.truly(group, place).label)), ping)
