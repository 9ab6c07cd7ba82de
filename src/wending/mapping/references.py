"""What refers to a place, and so must follow when it is renamed or removed: in the truth, and in what anyone knows."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from wending.engine.model.events import CharacterSet, Event, FeatureGone, FeatureSet, GroupSet, TableSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.roll_table import Scope
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import AnyMark, Mark
from wending.engine.rules.mark_places import Relocate

Gone = Callable[[Place], bool]
Marks = Sequence[AnyMark]


def require_vacant(world: World, is_gone: Gone, name: str) -> None:
    """Refuse if a group or character stands in a place that is to go. The dead and the dismissed do not count."""
    people = (each for each in world.characters.values() if each.fate not in ("dead", "dismissed"))
    standing = [(each.name, each.place) for each in world.groups.values()] + [(it.name, it.place) for it in people]
    if there := next((who for who, place in standing if place and is_gone(place)), None):
        raise Denied(f"{there} is in {name}, and must first be moved.")


def removing(marks: Marks, is_gone: Gone, world: World) -> Iterator[Event]:
    """The events that remove what stood in these places or was said of them, and the ways that led there."""

    def kept(place: Place | None) -> Place | None:
        return None if place and is_gone(place) else place

    for each in all_features(world):
        if is_gone(each.place):
            yield FeatureGone(each.id)
        elif kept(each.leads_to) != each.leads_to:
            yield FeatureSet(replace(each, leads_to=None))
    yield from (CharacterSet(replace(it, place=None)) for it in world.characters.values() if kept(it.place) != it.place)
    for group in world.groups.values():
        moved = replace(group, place=kept(group.place), outside=kept(group.outside))
        if moved != group:
            yield GroupSet(moved)
    yield from marks_relocated(marks, world, kept)
    yield from rescoped(world, lambda scope: None if _is_of_a_gone_place(scope, is_gone) else scope)


def _is_of_a_gone_place(scope: Scope, is_gone: Gone) -> bool:
    if scope.kind == "site":
        return is_gone(Place(scope.name, ""))
    return scope.kind == "place" and is_gone(Place.of(scope.name))


def all_features(world: World) -> list[Feature]:
    """Every feature of a world, in order of place."""
    return [feature for place in sorted(world.keyed) for feature in world.features_at(place)]


def rescoped(world: World, change: Callable[[Scope], Scope | None]) -> Iterator[Event]:
    """The events that change, or drop, what each random table is attached to."""
    for table in world.tables.values():
        scopes = tuple(changed for scope in table.scopes if (changed := change(scope)))
        if scopes != table.scopes:
            yield TableSet(table.id, replace(table, scopes=scopes))


def marks_relocated(marks: Marks, world: World, relocate: Relocate) -> Iterator[Event]:
    """The events that make marks follow their places.

    The mark of a book that the campaign does not list moves with its holder, but places inside its value are left
    alone.
    """
    declared = {mark.name: mark for mark in marks}
    for holder in sorted(world.marks):
        for name in world.marks[holder]:
            mark = declared.get(name) or Mark(name, object, None)
            yield from mark.relocating(world, holder, relocate)
