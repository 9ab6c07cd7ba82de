"""The dungeons under generated places: laying one, telling whether it has been touched since, and taking it away."""

from msgspec import Struct, json
from msgspec.structs import replace

from wending.content.generated.marks import generated_at
from wending.content.maps.dungeon import DungeonDraft
from wending.engine.model.events import FeatureSet, TableSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.map_events import map_events
from wending.engine.model.roll_table import RollTable, Scope
from wending.engine.model.world import World
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import place_named
from wending.play.world.entrances import join_places
from wending.prep.maps.blank_maps import WhichMap, remove_map
from wending.prep.maps.new_dungeon import lay_dungeon


class Laid(Struct, frozen=True):
    """A dungeon as it was laid: the ids of its `levels`, and a `digest` of all that was on them."""

    levels: tuple[str, ...]
    digest: str


LAID = Mark("common.generated_dungeon", Laid | None, None, on=Feature)
"""The dungeon that was generated with a place."""


def lay_behind(table: Table, front: Feature, draft: DungeonDraft) -> list[str]:
    """Add a dungeon that is entered by a feature, and return its levels' ids from the top down."""
    with table.ids_within(front.id):
        levels = lay_dungeon(table, draft, None)
        inside = place_named(table.world.maps[levels[0]], draft.levels[0].arrival)
        join_places(table, inside, front.place, both_ways=False)
    table.record(FeatureSet(replace(front, leads_to=inside)))
    return levels


def lay_under(table: Table, place: Place, draft: DungeonDraft) -> None:
    """Add the dungeon of the generated place in a hex, and remember how it was."""
    front = generated_at(table.world, place)
    if front is None:
        raise Denied(f"The way into {draft.levels[0].name} is no longer at {place.label}.")
    start = len(table.events)
    levels = tuple(lay_behind(table, front, draft))
    # From the events, since a search of the world for each of a hundred dungeons would be slow.
    ids = {each.feature.id for each in table.events[start:] if isinstance(each, FeatureSet)} - {front.id}
    features = [table.world.features[id] for id in ids]
    table.set_mark(LAID, front, Laid(levels, _digest(table.world, levels, features)))


def why_kept(scene: Scene, front: Feature) -> str:
    """The reason that the dungeon under a place must stay, or blank if it has none or that can go."""
    world, laid = scene.world, scene.mark(LAID, front)
    if laid is None or not any(level in world.maps for level in laid.levels):
        return ""
    if any(level in known.maps for known in scene.state.minds.values() for level in laid.levels):
        return f"The players know something of the inside of {front.name}, so it stays."
    features = [feature for level in laid.levels for feature in world.features_on(level)]
    if _digest(world, laid.levels, features) != laid.digest:
        return f"You have changed the inside of {front.name}, so it stays. To reroll it, first remove its maps."
    return ""


def remove_under(table: Table, front: Feature) -> None:
    """Remove the dungeon under a place, if it has one, with its tables of encounters."""
    laid = table.mark(LAID, front)
    for level in laid.levels if laid else ():
        if level in table.world.maps:
            table.record(*(TableSet(each.id, None) for each in _tables_of(table.world, level)))
            remove_map.rule(table, WhichMap(level))


def _tables_of(world: World, level: str) -> list[RollTable]:
    only_there = (Scope("site", level),)
    return [each for each in world.tables.values() if each.scopes == only_there]


def _digest(world: World, levels: tuple[str, ...], features: list[Feature]) -> str:
    """A short text that differs once anything on these levels has been changed."""
    maps = [world.maps[level] for level in levels if level in world.maps]
    ground = [([*map_events(land).whole()], _tables_of(world, land.id)) for land in maps]
    keyed = [(each, world.pack(each.id), world.marks.get(each.id)) for each in sorted(features, key=lambda it: it.id)]
    return derived_id(json.encode([ground, keyed], order="sorted").decode())


PARTS = (LAID,)
