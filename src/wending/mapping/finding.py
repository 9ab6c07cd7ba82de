"""Telling minds of features that they find, and having them forget one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.news import map_news
from wending.engine.model.character import Group
from wending.engine.model.events import Event, FeatureGone, FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.table import Table
from wending.mapping.hex.astray import ASTRAY
from wending.mapping.zone.sight import their_name_for_zone
from wending.maps.zone.map import ZoneMap


def show_feature(table: Table, minds: Iterable[str], feature: Feature, text: str = "") -> None:
    """Tell minds of a feature as it now is, and nothing of the hex under it."""
    told = as_told(table.world, feature)

    def news(known: Knowledge) -> Iterator[Event]:
        yield from map_news(table.world.maps[feature.place.map], known)
        if known.features.get(feature.id) != told:
            yield FeatureSet(told)

    table.teach(minds, news, text)


def as_told(world: World, feature: Feature) -> Feature:
    """What a group is told of a feature. The words of a zone's hidden trap are of its going off, and wait for that."""
    waits = feature.kind == "trap" and feature.visibility != "obvious" and feature.state != "sprung"
    if waits and world.map_as(ZoneMap, feature.place.map):
        return replace(feature.as_found(), text="")
    return feature.as_found()


def as_met(world: World, group: Group, feature: Feature) -> Feature:
    """A feature where the group stands is put where the group believes that it stands."""
    return replace(feature, place=world.reckoned(group, feature.place)) if feature.place == group.place else feature


def find(table: Table, feature: Feature, words: str = "Found") -> None:
    found = replace(feature, place=drawn_at(table, feature))
    show_feature(table, table.minds, found, f"{words}: {described(as_told(table.world, found))}")


def drawn_at(table: Table, feature: Feature) -> Place:
    """A lost group keeps a feature where it has it, and puts a new one with the hex as it saw that."""
    if table.world.map_as(ZoneMap, feature.place.map):
        return Place(feature.place.map, their_name_for_zone(table, feature.place))
    if not (table.group.believes and table.world.is_overland(feature.place.map)):
        return feature.place
    if known := table.known.features.get(feature.id):
        return known.place
    astray = table.mark(ASTRAY, table.group)
    seen = feature.place == table.group.place or (astray and feature.place.label in astray.seen)
    return table.world.reckoned(table.group, feature.place) if seen else feature.place


def forget_feature(table: Table, id: str) -> None:
    table.teach(table.minds, lambda known: [FeatureGone(id)] if id in known.features else [])


def remove_in_plain_sight(table: Table, id: str) -> None:
    table.record(FeatureGone(id))
    forget_feature(table, id)


def described(feature: Feature) -> str:
    return f"{feature.name} ({feature.place.label}). {feature.text}".strip()
