"""Which groups a command may have changed anything for, so that perception can pass over the rest."""

from collections.abc import Iterator

from wending.engine.model.character import Group
from wending.engine.model.events import (
    CharacterSet,
    Event,
    FeatureGone,
    FeatureSet,
    GroupGone,
    GroupSet,
    ItemSet,
    MarkSet,
    Moved,
    TimeSet,
)
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.table import Table


def stirred_groups(table: Table) -> list[Group]:
    """The groups that the command so far has changed or taught, and any in a hex or a site where it changed something.

    If it changed what is in no one place, such as the weather or a setting, they are all stirred.
    """
    groups, worlds = list(table.world.groups.values()), (table.before.world, table.world)
    if len(groups) == 1:
        return groups
    ids = {id for event in table.events for id in _subjects(event)}
    if not all(any(_places_of(world, id) for world in worlds) for id in ids):
        return groups
    ids.update(mind for notice in table.notices if notice.events or notice.copies for mind in notice.audience)
    spots = {_spot(world, place) for world in worlds for id in ids for place in _places_of(world, id) if place}
    return [
        group
        for group in groups
        if group.id == table.group_id
        or not ids.isdisjoint((group.id, *group.members))
        or (group.place and _spot(table.world, group.place) in spots)
    ]


def _subjects(event: Event) -> Iterator[str]:
    """The ids of whatever an event changes. A blank one stands for anything that has no id."""
    match event:
        case Moved() | TimeSet():
            yield from event.who
        case ItemSet() | MarkSet():
            yield event.holder
        case CharacterSet():
            yield event.character.id
        case GroupSet():
            yield event.group.id
        case FeatureSet():
            yield event.feature.id
        case GroupGone() | FeatureGone():
            yield event.id
        case _:
            yield ""


def _places_of(world: World, id: str) -> list[Place | None]:
    """The place, if any, of the character, group, feature or place with this id. Nothing else is in one place."""
    if found := world.characters.get(id) or world.groups.get(id) or world.features.get(id):
        return [found.place]
    if "/" in id and Place.of(id).map in world.maps:
        return [Place.of(id)]
    return []


def _spot(world: World, place: Place) -> Place:
    """A hex, or the whole of a site."""
    return place if world.is_overland(place.map) else Place(place.map, "")
