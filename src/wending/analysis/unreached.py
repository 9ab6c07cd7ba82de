"""Finding the maps, zones and floor that nobody could reach, even with every door open and every secret found."""

from collections.abc import Iterable

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, covered, square_of
from wending.maps.square.walking import Passage
from wending.maps.zone.map import ZoneMap


def arrivals(world: World, map: str) -> list[str]:
    """The places of a map where a way leads in or someone stands."""
    ways = (each.leads_to for each in world.features.values())
    standing = [each.place for each in world.groups.values()] + [each.place for each in world.characters.values()]
    places = {each for each in (*ways, *standing) if each and each.map == map and world.ground_at(each)}
    return sorted(each.label for each in places)


def sites_cut_off(world: World) -> list[str]:
    """The ids of the maps to which no chain of ways leads, from overland or from where a group is."""
    reached = [id for id, land in world.maps.items() if land.overland]
    reached += [group.place.map for group in world.groups.values() if group.place]
    ways = {(each.place.map, each.leads_to.map) for each in world.features.values() if each.leads_to}
    for id in reached:
        reached += [there for here, there in ways if here == id and there not in reached]
    return [id for id in world.maps if id not in reached]


def zones_cut_off(world: World, land: ZoneMap) -> list[str]:
    """The zones that no link leads to from a way in or, with no way in yet, from the first zone."""
    starts = arrivals(world, land.id) or [zone.name for zone in land.zones[:1]]
    reached: set[str] = set()
    for start in starts:
        if start not in reached:
            reached.update(name for name, _ in land.spread(start, lambda link, near: link.leaves(near)))
    return [zone.name for zone in land.zones if zone.name not in reached]


def floors_cut_off(world: World, land: SquareMap) -> list[set[Cell]]:
    """Each stretch of floor that is walled off. With no way in yet, the largest is taken for the site itself."""
    passage, left = Passage(land, ()), {cell for cell, _ in land.squares.items()}
    stretches = [_take_stretch(passage, cell, left) for cell in sorted(left) if cell in left]
    if starts := set(map(square_of, arrivals(world, land.id))):
        return [each for each in stretches if starts.isdisjoint(each)]
    main = max(stretches, key=len, default=None)
    return [each for each in stretches if each is not main]


def _take_stretch(passage: Passage, start: Cell, left: set[Cell]) -> set[Cell]:
    """Take out of `left` all that can be walked to from `start`."""
    stretch = [start]
    left.remove(start)
    for x, y in stretch:
        onward = [near for near in covered((x - 1, y - 1), 3, 3) if near in left and passage.allows((x, y), near)]
        left.difference_update(onward)
        stretch += onward
    return set(stretch)


def shut_in(land: SquareMap, features: Iterable[Feature], cut_off: set[Cell]) -> list[Feature]:
    """The features whose every square of floor is among those `cut_off`."""

    def floor_of(place: Place, extent: tuple[int, int]) -> list[Cell]:
        corner = square_of(place.label)
        return [cell for cell in covered(corner, *extent) if land.squares.get(cell)] if corner else []

    return [each for each in features if (floor := floor_of(each.place, each.extent)) and cut_off.issuperset(floor)]
