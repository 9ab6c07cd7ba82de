"""Telling the place where a creature lives from one that only speaks of it."""

from collections.abc import Iterator

from wending.content.creature import Creature
from wending.content.generated.marks import generated_at, stock_of
from wending.content.roster import creatures_in
from wending.engine.model.feature import Feature
from wending.engine.model.world import World
from wending.mapping.square.floor import square_cell
from wending.maps.square.map import covered


def lives_elsewhere(world: World, creature: Creature, feature: Feature) -> bool:
    """Whether a creature has a generated lair, or has been put somewhere in this site, and not at this feature."""
    if world.is_overland(feature.place.map):
        return _has_another_lair(world, creature, feature)
    figures = [
        each
        for each in _features_of_site(world, feature.place.map)
        if each.kind == "creature" and creature in creatures_in(world, each.true_name)
    ]
    return bool(figures) and not any(_stands_in(world, each, feature) for each in figures)


def _has_another_lair(world: World, creature: Creature, feature: Feature) -> bool:
    stock = stock_of(world, world.maps[feature.place.map])
    if stock is None or feature != generated_at(world, feature.place):
        return False
    homes = [place.at for place in stock.places if place.creature == creature.name]
    return bool(homes) and feature.place.label not in homes


def _features_of_site(world: World, map: str) -> Iterator[Feature]:
    """The features of a map, and of every level that can be reached from it without going outdoors."""
    levels = [map]
    for level in levels:
        for each in world.features_on(level):
            yield each
            to = each.leads_to
            if to and to.map in world.maps and to.map not in levels and not world.is_overland(to.map):
                levels.append(to.map)


def _stands_in(world: World, figure: Feature, room: Feature) -> bool:
    if figure.place.map != room.place.map or not world.is_tactical(room.place.map):
        return figure.place == room.place
    return square_cell(figure.place.label) in covered(square_cell(room.place.label), *room.extent)
