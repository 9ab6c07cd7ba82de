"""What minds are told of a square map after each command.

Each character sees for themselves. The group, and so the TV, has what any member sees.
"""

from collections.abc import Collection, Iterator
from functools import partial

from wending.engine.model.events import Event, FeatureGone, FeatureSet, PictureSet, SightSet, SquaresSet, WallsSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.mapping.square.floor import Floor
from wending.mapping.square.sight import feature_news, square_news, stands_in, wall_news
from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, runs_of
from wending.procedures.dungeon.squares.moving.bumping import bump_news
from wending.procedures.dungeon.squares.seeing.light import Lighting, View, lights_in
from wending.procedures.dungeon.squares.tokens import floor_of
from wending.procedures.dungeon.squares.walking import is_walking, walking

_REDRAWING = frozenset([SquaresSet, WallsSet, PictureSet, FeatureGone])


def minds_behind(scene: Scene, member: str) -> list[str]:
    """The minds that learn what a member sees: the group, and the character of whoever plays them."""
    player = scene.world.characters[member].played_by
    return [scene.group.id, player] if player else [scene.group.id]


def creatures_in(floor: Floor, cells: Collection[Cell]) -> list[Feature]:
    """The creatures on these squares that are not hidden."""
    return [each for each in floor.each("creature") if each.visibility == "obvious" and stands_in(floor, each, cells)]


def remember(table: Table, floor: Floor, mind: str, cells: Collection[Cell]) -> None:
    """Teach a mind the squares that were seen in passing, and the things on them."""
    table.teach([mind], partial(square_news, floor, cells))
    table.teach([mind], partial(feature_news, floor, cells))


def _look_around(table: Table) -> None:
    for group in stirred_groups(table):
        scene = Scene(table.books, table.state, group=group.id)
        table.teach(scene.minds, partial(_sites_left, scene))
        if not is_walking(scene):
            continue
        floor = floor_of(scene)
        for mind, view in _views(scene, floor).items():
            table.teach([mind], partial(square_news, floor, _to_look_at(table, floor, mind, view.squares)))
            table.teach([mind], partial(feature_news, floor, view.squares))
            if doorways := _at_changed_doors(table, floor, mind):
                table.teach([mind], partial(wall_news, floor, doorways))
            table.teach([mind], partial(_sight_news, scene, floor, view))
            table.teach([mind], partial(bump_news, scene, floor, view.squares))


look_around = Perception(_look_around)


def _views(scene: Scene, floor: Floor) -> dict[str, View]:
    """The squares that each of the group's minds has in sight, with their light."""
    lighting, views = Lighting(scene, floor), {mind: list[View]() for mind in scene.minds}
    for member in scene.members:
        seen = lighting.seen_by(member)
        for mind in minds_behind(scene, member.id):
            views[mind].append(seen)
    return {mind: View.of_all(theirs) for mind, theirs in views.items()}


def _to_look_at(table: Table, floor: Floor, mind: str, view: frozenset[Cell]) -> frozenset[Cell]:
    """The squares in view that may hold news: those newly in sight, or all if the map or a door has changed."""
    believed = table.state.knows(mind).map_as(SquareMap, floor.land.id)
    if believed is None:
        return view
    changed = {each.feature.id for each in table.events if isinstance(each, FeatureSet)}
    worlds = floor.world, table.state.knows(mind)
    features = (world.features.get(id) for id in changed for world in worlds)
    is_a_door_changed = any(each and each.kind == "door" and each.place.map == floor.land.id for each in features)
    if is_a_door_changed or not _REDRAWING.isdisjoint(map(type, table.events)):
        return view
    return view.difference(believed.in_sight())


def _at_changed_doors(table: Table, floor: Floor, mind: str) -> set[Cell]:
    """The known squares beside any door that this command has told a mind about.

    A secret door that is found, or hidden again, changes the walls beside it even for someone who is not there.
    """
    events = (event for notice in table.notices if mind in notice.audience for event in notice.events)
    if not (told := {id for id in map(_feature_in, events) if id}):
        return set()
    believed = Floor(table.state.knows(mind), floor.land.id).land
    changed = (door for door in floor.each("door") if door.id in told)
    return {cell for door in changed for cell in floor.squares_bounded_by(door) if believed.squares.get(cell)}


def _feature_in(event: Event) -> str | None:
    """The id of the feature that an event sets or removes, if any."""
    if isinstance(event, FeatureSet):
        return event.feature.id
    return event.id if isinstance(event, FeatureGone) else None


def _sight_news(scene: Scene, floor: Floor, view: View, known: Knowledge) -> Iterator[Event]:
    """News of which squares are in sight, of the creatures on them, and of known traps."""
    book = walking(scene)
    believed, seen = Floor(known, floor.land.id), {each.id: each for each in creatures_in(floor, view.squares)}
    if believed.land.in_sight() != (lights := lights_in(view)):
        yield SightSet(floor.land.id, runs_of(lights))
    yield from (FeatureGone(each.id) for each in believed.each("creature") if each.id not in seen)
    for id, creature in seen.items():
        if known.features.get(id) != creature.as_found():
            yield FeatureSet(creature.as_found())
        yield from book.marks.friendly.news(scene.world, creature, known)
    for trap in believed.each("trap"):
        if trap.id in scene.world.features:
            yield from book.traps.news(scene.world, trap, known)


def _sites_left(scene: Scene, known: Knowledge) -> Iterator[Event]:
    """News that nothing is in sight any more on a square map that the group has left."""
    for land in known.maps.values():
        if isinstance(land, SquareMap) and land.sight and not (scene.group.place and scene.place.map == land.id):
            yield SightSet(land.id, ())
            yield from (FeatureGone(each.id) for each in Floor(known, land.id).each("creature"))
