"""The gaps in the prep that only one kind of map can have."""

from collections import Counter
from collections.abc import Iterator

from wending.analysis.finding import Finding, named_with_place
from wending.analysis.unreached import floors_cut_off, shut_in, zones_cut_off
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap, World
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap, square_label
from wending.maps.zone.map import ZoneMap

SMALLEST_ROOM = 4
"""The fewest squares that count as a room. Less floor than this is the inside of a pillar or a wall."""


def map_findings(world: World, land: AnyMap) -> Iterator[Finding]:
    match land:
        case HexMap():
            return _hexes_without_tables(world, land)
        case SquareMap():
            return _squares_walled_off(world, land)
        case ZoneMap():
            return _zones_unlinked(world, land)


def _hexes_without_tables(world: World, land: HexMap) -> Iterator[Finding]:
    scopes = {
        (scope.kind, scope.name)
        for table in world.tables.values()
        if table.purpose == "encounters"
        for scope in table.scopes
    }
    if ("anywhere", "") in scopes:
        return
    own = {Place.of(name) for kind, name in scopes if kind == "place"}
    kinds = Counter((each.terrain, each.region) for _, each in land.hexes.items())
    kinds -= Counter((each.terrain, each.region) for at in own if at.map == land.id and (each := world.hex_at(at)))
    bare = {terrain for terrain, region in kinds if scopes.isdisjoint({("terrain", terrain), ("region", region)})}
    if bare:
        yield Finding("Tables", f"{land.name} has no table of encounters for: {', '.join(sorted(bare))}.")


def _squares_walled_off(world: World, land: SquareMap) -> Iterator[Finding]:
    """Report the features and the floor that no walk reaches.

    A picture's squares cover rock too, so the floor of a pictured map is not checked.
    """
    stretches = floors_cut_off(world, land)
    keyed = (each for each in world.features_on(land.id) if each.kind in ("room", "keyed", "object"))
    missed = shut_in(land, keyed, {cell for stretch in stretches for cell in stretch})
    for feature in missed:
        yield Finding("Out of reach", f"{named_with_place(world, feature)} cannot be reached.", feature.place)
    if land.pictured:
        return
    named = {feature.place.label for feature in missed}
    for stretch in stretches:
        if len(stretch) >= SMALLEST_ROOM and named.isdisjoint(map(square_label, stretch)):
            place = Place(land.id, square_label(min(stretch)))
            text = f"{len(stretch):,} squares of floor, from {place.label} on {land.name}, cannot be reached."
            yield Finding("Out of reach", text, place)


def _zones_unlinked(world: World, land: ZoneMap) -> Iterator[Finding]:
    for zone in zones_cut_off(world, land):
        yield Finding("Out of reach", f"{zone}, on {land.name}, cannot be reached.", Place(land.id, zone))
