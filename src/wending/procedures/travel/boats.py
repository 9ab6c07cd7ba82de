"""Boats: boarded, left where the group walks away, and taken up again."""

from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import HELD, KNOWN
from wending.engine.rules.table import Table
from wending.mapping.finding import as_met, remove_in_plain_sight, show_feature

ABOARD = Mark("common.aboard", Feature | None, None, on=Group, shared=HELD)
"""A group's boat, which is off the map while in use. The GM's text goes with it."""

BOAT = Mark("common.boat", str, "", on=Group, seen_by="group", shared=HELD)
"""The name of a group's boat, which is all that players are told of it."""

MOORED = Mark("common.moored", tuple[str, ...], (), on=Group, seen_by="group", shared=KNOWN)
"""The ids of the boats that a group has left on the map."""


def boats_for(scene: Scene) -> list[Place]:
    """Where the group can count on having a boat."""
    moored = (scene.world.features.get(id) for id in scene.mark(MOORED, scene.group))
    places = [boat.place for boat in moored if boat]
    if scene.mark(BOAT, scene.group):
        places.append(scene.place)
    return places


def take_up_boat(table: Table) -> None:
    """Board a boat that the group left here, unless it is in one."""
    if not table.mark(BOAT, table.group):
        moored = table.mark(MOORED, table.group)
        embark(table, next(boat for boat in table.world.features_at(table.place) if boat.id in moored))


def embark(table: Table, boat: Feature) -> None:
    """Take a boat off the map, and put the group in it."""
    group = table.group
    remove_in_plain_sight(table, boat.id)
    table.set_mark(ABOARD, group, boat)
    table.set_mark(BOAT, group, boat.name)
    table.set_mark(MOORED, group, tuple(id for id in table.mark(MOORED, group) if id != boat.id))
    table.tell_group(f"{table.group.name} boards: {boat.name}.")


def leave_boat(table: Table) -> None:
    """Leave the group's boat here, if it has one."""
    group = table.group
    if name := table.mark(BOAT, group):
        boat = table.mark(ABOARD, group) or Feature(table.new_id("boat"), table.place, name, "boat")
        boat = replace(boat, place=table.place)
        table.record(FeatureSet(boat))
        show_feature(table, table.minds, as_met(table.world, table.group, boat), f"{name} is left at {table.where}.")
        table.set_mark(ABOARD, group, None)
        table.set_mark(BOAT, group, "")
        table.set_mark(MOORED, group, (*table.mark(MOORED, group), boat.id))
