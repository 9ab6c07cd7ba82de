"""How a lead spreads from its source by road. It is worked out for a date when it is needed, and nothing is stored."""

from collections import deque
from math import inf

from wending.common.text import TEXT
from wending.content.living.leads.lead import Lead, leads_of
from wending.content.living.roamers.cleared import CLEARED
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap

LEADS = TEXT.rule("leads")
SPEED = TEXT.setting("rumour_speed", int)
_OFF_ROAD = 2
"""How many hexes of road a rumour would travel while it crosses one hex of open country."""


def abroad_here(scene: Scene) -> dict[str, Lead]:
    """The open leads that have reached the group's hex by its own date, by their ids, oldest first."""
    here = scene.group.outside
    land = scene.world.map_as(HexMap, here.map) if here else None
    going = {id: lead for id, lead in leads_of(scene.world).items() if _is_going_round(scene, lead)}
    if not (here and land and going):
        return {}
    by_road = _hexes_by_road(land, hex_cell(here.label))
    towns = [hex_cell(each.place.label) for each in scene.world.features_on(land.id) if each.settlement]
    speed = scene.setting(SPEED).value

    def hexes_from(source: Place | None) -> float:
        if source is None or source.map != land.id:
            return inf
        start = hex_cell(source.label)
        town = min(towns, key=lambda each: land.grid.distance(start, each), default=start)
        by_town = _OFF_ROAD * land.grid.distance(start, town) + by_road.get(town, inf)
        return min(by_road.get(start, inf), by_town)

    arrivals = {id: lead.since + hexes_from(lead.source) * DAY / speed for id, lead in going.items()}
    return {id: lead for id, lead in going.items() if arrivals[id] <= scene.clock}


def _is_going_round(scene: Scene, lead: Lead) -> bool:
    """Whether a lead is being passed on at the group's date. Talk of a lair ends when that is emptied."""
    if lead.source is None or not lead.is_open(scene.clock):
        return False
    if lead.at is None or lead.at.map not in scene.world.maps:
        return True
    cleared = scene.mark(CLEARED, scene.world.maps[lead.at.map])
    return not any(each.at == lead.at.label and lead.since <= each.since <= scene.clock for each in cleared)


def _hexes_by_road(land: HexMap, start: Cell) -> dict[Cell, int]:
    """The number of steps to each hex that roads and paths join to this one."""
    steps, frontier = {start: 0}, deque([start])
    while frontier:
        cell = frontier.popleft()
        found = land.hexes.get(cell)
        if found is None:
            continue
        for way in found.ways:
            onward = land.grid.neighbour(cell, way.side)
            if way.kind in ("road", "path") and onward not in steps:
                steps[onward] = steps[cell] + 1
                frontier.append(onward)
    return steps
