"""What a mind sees of other groups: who they are and where they stand, for as long as they are there."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.engine.model.character import Character, Group
from wending.engine.model.events import CharacterSet, Event, GroupGone, GroupSet
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge, World


def company_news(world: World, group: Group, known: Knowledge) -> Iterator[Event]:
    """News of the other groups that are in sight. Anyone else is remembered as they last were, and is on no map."""
    groups, seen = {group.id}, set(group.members)
    for other in world.company(group):
        members = [
            _as_seen(world, group, each, known) for each in world.members(other) if is_in_sight(each.place, known)
        ]
        if not members:
            continue
        yield from (CharacterSet(each) for each in members if known.characters.get(each.id) != each)
        ids = tuple(each.id for each in members)
        met = Group(other.id, other.name, ids, place=members[0].place, clock=world.clock(group))
        if known.groups.get(other.id) != met:
            yield GroupSet(met)
        groups.add(other.id)
        seen.update(ids)
    yield from (GroupGone(id) for id in known.groups if id not in groups)
    for each in known.characters.values():
        if each.id not in seen and each.fate is None and (each.place or each.lent_to):
            yield CharacterSet(replace(each, place=None, lent_to=None))


def is_in_sight(place: Place | None, known: Knowledge) -> bool:
    """Whether a mind sees a place where its group is. Only on a tactical map can part of that be out of sight."""
    if place is None:
        return False
    return place.map not in known.maps or known.maps[place.map].shows(place.label)


def _as_seen(world: World, group: Group, true: Character, known: Knowledge) -> Character:
    """A character as seen at a glance. It is built up from what was known, so it tells nothing of their sheet."""
    remembered = known.characters.get(true.id) or Character(true.id, true.name, true.kind)
    place = true.place and world.reckoned(group, true.place)
    return replace(remembered, name=true.name, size=true.size, place=place, fate=None, lent_to=None)
