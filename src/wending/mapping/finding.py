"""Telling minds of the features that they find."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.news import map_news
from wending.engine.model.character import Group
from wending.engine.model.events import Event, FeatureGone, FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.table import Table
from wending.mapping.forgetting import forget_feature
from wending.mapping.handlers import handler_at


def show_feature(table: Table, minds: Iterable[str], feature: Feature, text: str = "") -> None:
    """Tell minds of a feature as it now is, and nothing of the place under it."""
    told = as_told(table.world, feature)

    def news(known: Knowledge) -> Iterator[Event]:
        yield from map_news(table.world.maps[feature.place.map], known)
        if known.features.get(feature.id) != told:
            yield FeatureSet(told)

    table.teach(minds, news, text)


def as_told(world: World, feature: Feature) -> Feature:
    """What a group is told of a feature that it finds."""
    return handler_at(world, feature.place).as_told(feature)


def as_met(world: World, group: Group, feature: Feature) -> Feature:
    """The feature as a group meets it. One in the group's own place is put where the group believes itself to be."""
    return replace(feature, place=world.reckoned(group, feature.place)) if feature.place == group.place else feature


def find(table: Table, feature: Feature, words: str = "Found") -> None:
    """Tell the group of a feature, in a line that starts with these `words`."""
    found = replace(feature, place=drawn_at(table, feature))
    show_feature(table, table.minds, found, f"{words}: {described(as_told(table.world, found))}")


def drawn_at(table: Table, feature: Feature) -> Place:
    """Where the group puts a feature on its own map, which may be wrong or lack that place."""
    return handler_at(table.world, feature.place).drawn_at(table, feature)


def remove_in_plain_sight(table: Table, id: str) -> None:
    """Take a feature off the map, and from what the group knows."""
    table.record(FeatureGone(id))
    forget_feature(table, id)


def described(feature: Feature) -> str:
    """A feature's name, its place, and what is read aloud."""
    return f"{feature.name} ({feature.place.label}). {feature.text}".strip()
