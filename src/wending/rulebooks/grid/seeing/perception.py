"""Each character sees for themselves. The group, and so the TV, has what any member sees."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from wending.mapping.square.floor import Floor
from wending.mapping.square.sight import feature_news, square_news, stands_in, wall_news
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Light, SquareMap, runs_of
from wending.rulebooks.grid.marks import FRIENDLY, TRIGGER
from wending.rulebooks.grid.movement.bumping import bump_news
from wending.rulebooks.grid.movement.measure import floor_of, in_a_site
from wending.rulebooks.grid.seeing.light import Lighting
from wending.sdk import (
    Event,
    Feature,
    FeatureGone,
    FeatureSet,
    Knowledge,
    Perception,
    PictureSet,
    Scene,
    SightSet,
    SquaresSet,
    Table,
    WallsSet,
)


def minds_behind(scene: Scene, member: str) -> list[str]:
    """Who learns what this member sees."""
    return list(filter(None, (scene.group.id, scene.world.characters[member].played_by)))


def creatures_in(floor: Floor, cells: Collection[Cell]) -> list[Feature]:
    return [each for each in floor.each("creature") if each.visibility == "obvious" and stands_in(floor, each, cells)]


def remember(table: Table, floor: Floor, mind: str, cells: Collection[Cell]) -> None:
    """Squares that were seen in passing."""
    table.teach([mind], partial(square_news, floor, cells))
    table.teach([mind], partial(feature_news, floor, cells))


def _look_around(table: Table) -> None:
    for group in table.world.groups:
        scene = Scene(table.books, table.state, group=group)
        table.teach(scene.minds, partial(_sites_left, scene))
        if not in_a_site(scene):
            continue
        floor = floor_of(scene)
        lighting, views = Lighting(scene, floor), {mind: dict[Cell, Light]() for mind in scene.minds}
        for member in scene.members:
            seen = lighting.seen_by(member)
            for mind in minds_behind(scene, member.id):
                views[mind] |= {cell: light for cell, light in seen.items() if views[mind].get(cell, "dark") == "dark"}
        for mind, view in views.items():
            table.teach([mind], partial(square_news, floor, _to_look_at(table, floor, mind, view)))
            table.teach([mind], partial(feature_news, floor, view))
            if doorways := _at_changed_doors(table, floor, mind):
                table.teach([mind], partial(wall_news, floor, doorways))
            table.teach([mind], partial(_the_present, scene, floor, view))
            table.teach([mind], partial(bump_news, scene, floor, view))


def _to_look_at(table: Table, floor: Floor, mind: str, view: Mapping[Cell, Light]) -> set[Cell]:
    """What was in sight before needs no second look, unless the map or a door has changed."""
    believed = table.state.knows(mind).map_as(SquareMap, floor.land.id)
    if believed is None:
        return set(view)
    floors = floor, Floor(table.state.knows(mind), floor.land.id)
    was_or_is_a_door = {door.id for each in floors for door in each.each("door")}
    redrawn = any(isinstance(event, SquaresSet | WallsSet | PictureSet | FeatureGone) for event in table.events)
    if redrawn or not was_or_is_a_door.isdisjoint(map(_feature_in, table.events)):
        return set(view)
    return view.keys() - dict(believed.in_sight()).keys()


def _at_changed_doors(table: Table, floor: Floor, mind: str) -> set[Cell]:
    """A secret door that is found, or hidden again, changes the walls beside it even for someone who is not there."""
    told = {_feature_in(event) for notice in table.notices if mind in notice.audience for event in notice.events}
    believed = Floor(table.state.knows(mind), floor.land.id).land
    changed = (door for door in floor.each("door") if door.id in told)
    return {cell for door in changed for cell in floor.squares_bounded_by(door) if believed.squares.get(cell)}


def _feature_in(event: Event) -> str | None:
    return event.feature.id if isinstance(event, FeatureSet) else event.id if isinstance(event, FeatureGone) else None


def _the_present(scene: Scene, floor: Floor, view: Mapping[Cell, Light], known: Knowledge) -> Iterator[Event]:
    believed, seen = Floor(known, floor.land.id), {each.id: each for each in creatures_in(floor, view)}
    if believed.land.sight != (sight := runs_of(view)):
        yield SightSet(floor.land.id, sight)
    yield from (FeatureGone(each.id) for each in believed.each("creature") if each.id not in seen)
    for id, creature in seen.items():
        if known.features.get(id) != creature.as_found():
            yield FeatureSet(creature.as_found())
        yield from FRIENDLY.news(scene.world, creature, known)
    for trap in believed.each("trap"):
        if trap.id in scene.world.features:
            yield from TRIGGER.news(scene.world, trap, known)


def _sites_left(scene: Scene, known: Knowledge) -> Iterator[Event]:
    for land in known.maps.values():
        if isinstance(land, SquareMap) and land.sight and not (scene.group.place and scene.place.map == land.id):
            yield SightSet(land.id, ())
            yield from (FeatureGone(each.id) for each in Floor(known, land.id).each("creature"))


PARTS = (Perception(_look_around),)
