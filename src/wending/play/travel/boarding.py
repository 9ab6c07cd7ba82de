"""Boarding a boat and leaving it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.procedures.travel.boats import ABOARD, BOAT, MOORED, embark, leave_boat
from wending.procedures.travel.going import BOATS


def _boats_here(scene: Scene) -> list[Feature]:
    """The boats here that the group knows of. In a site a boat is only scenery, unless the group brought it."""
    here = scene.world.features_at(scene.group.place) if scene.group.place else []
    if not scene.world.hex_at(scene.group.place):
        here = [each for each in here if each.id in scene.mark(MOORED, scene.group)]
    return [each for each in here if each.role == "boat" and each.id in scene.known.features]


class Board(Struct, frozen=True):
    name: Annotated[str, line("Boat's name")] = ""


@action("board", "Board a boat", "boat", Board, access="leader", holds="group")
def board(table: Table, args: Board) -> None:
    """Board a boat that is here. Where the group knows of none, the GM can give it one."""
    if table.mark(BOAT, table.group):
        raise Denied(f"{table.group.name} already has a boat.")
    boat = next((each for each in _boats_here(table) if args.name in ("", each.id, each.name)), None)
    if boat is None and table.by:
        raise Denied("There is no boat here.")
    embark(table, boat or Feature(table.new_id("boat"), table.place, args.name or "Rowing boat", "boat"))


@action("leave-boat", "Leave the boat", "boat", NoArguments, access="leader", holds="group")
def disembark(table: Table, _: NoArguments) -> None:
    if not table.mark(BOAT, table.group):
        raise Denied(f"{table.group.name} has no boat.")
    here = table.world.hex_at(table.place)
    table.require(
        not here or table.world.terrain(here.terrain).going != "water", "This is open water. Land first.", BOATS
    )
    leave_boat(table)


@reaction(Disbanding)
def moor_the_spare(table: Table, ending: Disbanding) -> None:
    if ending.into is None or table.mark(BOAT, table.world.groups[ending.into]):
        leave_boat(table)


@display("status")
def afloat(scene: Scene, _: str) -> Iterator[Widget]:
    if name := scene.mark(BOAT, scene.group):
        yield Readout("boat", "Boat", name)
        yield offer(scene, disembark)


@display("place")
def conjure(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.by or not Place.of(target) == scene.group.place == scene.group.outside:
        return
    if not scene.mark(BOAT, scene.group) and not _boats_here(scene):
        yield offer(scene, board, ask=[], title="Give them a boat", importance="editing")


@display("feature")
def moored_here(scene: Scene, id: str) -> Iterator[Widget]:
    if any(boat.id == id for boat in _boats_here(scene)):
        yield offer(scene, board, {"name": id}, title="Board")


PARTS = (ABOARD, BOAT, MOORED, board, disembark, moor_the_spare, afloat, conjure, moored_here)
