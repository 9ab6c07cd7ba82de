"""Boats: boarded, left where the group walks away, and taken up again."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.arguments import NoArguments, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.rulebook import action, display, reaction
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Mark
from wending.engine.rules.sharing import HELD, KNOWN
from wending.engine.rules.table import Table
from wending.engine.widgets.offers import offer
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.hex.sight import as_met, remove_in_plain_sight, show_feature
from wending.procedures.travel.going import BOATS

ABOARD: Mark[Feature | None] = Mark("common.aboard", Feature | None, None, shared=HELD)
"""On a group: its boat, which is off the map while in use. The GM's text goes with it."""

BOAT = Mark("common.boat", str, "", seen_by="group", shared=HELD)
"""On a group: its boat's name."""

MOORED: Mark[tuple[str, ...]] = Mark("common.moored", tuple[str, ...], (), seen_by="group", shared=KNOWN)
"""On a group: the features that are boats which it has left."""


def boats_for(scene: Scene) -> list[Place]:
    """Where the group can count on having a boat."""
    moored = (scene.world.features.get(id) for id in scene.mark(MOORED, scene.group.id))
    return [boat.place for boat in moored if boat] + ([scene.place] if scene.mark(BOAT, scene.group.id) else [])


def _boats_here(scene: Scene) -> list[Feature]:
    """Those that the group knows of. A boat is no use in a site, so there it is scenery unless they brought it."""
    here = scene.world.features_at(scene.group.place) if scene.group.place else []
    if not scene.world.hex_at(scene.group.place):
        here = [each for each in here if each.id in scene.mark(MOORED, scene.group.id)]
    return [each for each in here if each.icon == "boat" and each.id in scene.known.features]


def take_up_boat(table: Table) -> None:
    """Board a boat that the group left here, unless it is in one."""
    if not table.mark(BOAT, table.group.id):
        moored = table.mark(MOORED, table.group.id)
        _embark(table, next(boat for boat in table.world.features_at(table.place) if boat.id in moored))


def _embark(table: Table, boat: Feature) -> None:
    group = table.group.id
    remove_in_plain_sight(table, boat.id)
    table.set_mark(ABOARD, group, boat)
    table.set_mark(BOAT, group, boat.name)
    table.set_mark(MOORED, group, tuple(id for id in table.mark(MOORED, group) if id != boat.id))
    table.tell_group(f"{table.group.name} boards: {boat.name}.")


def leave_boat(table: Table) -> None:
    """Leave the group's boat here, if it has one."""
    group = table.group.id
    if name := table.mark(BOAT, group):
        boat = table.mark(ABOARD, group) or Feature(table.new_id("boat"), table.place, name, "boat")
        table.record(FeatureSet(boat := replace(boat, place=table.place)))
        show_feature(table, table.minds, as_met(table.world, table.group, boat), f"{name} is left at {table.where}.")
        table.set_mark(ABOARD, group, None)
        table.set_mark(BOAT, group, "")
        table.set_mark(MOORED, group, (*table.mark(MOORED, group), boat.id))


class Board(Struct, frozen=True):
    name: Annotated[str, line("Boat's name")] = ""


@action("board", "Board a boat", "boat", Board, access="leader", holds="group")
def board(table: Table, args: Board) -> None:
    """The GM conjures a boat where the group knows of none."""
    if table.mark(BOAT, table.group.id):
        raise Denied(f"{table.group.name} already has a boat.")
    boat = next((each for each in _boats_here(table) if args.name in ("", each.id, each.name)), None)
    if boat is None and table.by:
        raise Denied("There is no boat here.")
    _embark(table, boat or Feature(table.new_id("boat"), table.place, args.name or "Rowing boat", "boat"))


@action("leave-boat", "Leave the boat", "boat", NoArguments, access="leader", holds="group")
def disembark(table: Table, _: NoArguments) -> None:
    if not table.mark(BOAT, table.group.id):
        raise Denied(f"{table.group.name} has no boat.")
    here = table.world.hex_at(table.place)
    table.require(
        not here or table.world.terrain(here.terrain).going != "water", "This is open water. Land first.", BOATS
    )
    leave_boat(table)


@reaction(Disbanding)
def moor_the_spare(table: Table, ending: Disbanding) -> None:
    if ending.into is None or table.mark(BOAT, ending.into):
        leave_boat(table)


@display("status")
def afloat(scene: Scene, _: str) -> Iterator[Widget]:
    if name := scene.mark(BOAT, scene.group.id):
        yield Readout("boat", "Boat", name)
        yield offer(scene, disembark)


@display("place")
def conjure(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.by or not Place.of(target) == scene.group.place == scene.group.outside:
        return
    if not scene.mark(BOAT, scene.group.id) and not _boats_here(scene):
        yield offer(scene, board, ask=[], title="Give them a boat")


@display("feature")
def moored_here(scene: Scene, id: str) -> Iterator[Widget]:
    if any(boat.id == id for boat in _boats_here(scene)):
        yield offer(scene, board, {"name": id}, title="Board")


PARTS = (ABOARD, BOAT, MOORED, board, disembark, moor_the_spare, afloat, conjure, moored_here)
