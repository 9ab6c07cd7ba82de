"""The rolls for a new area on squares: a room that has a note, or else one that walls and doors close in."""

from collections.abc import Collection
from itertools import pairwise

from wending.engine.model.feature import Feature
from wending.engine.rules.happenings import Entered, TakingAWay, Walked
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import ON_SQUARES, only
from wending.engine.rules.table import Table, reaction
from wending.game.rolls.making import make_rolls, rolls_for
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import stands_in
from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, covered, square_label
from wending.maps.square.walking import Passage, paths
from wending.procedures.dungeon.squares.tokens import floor_of

BEEN = Mark("game.areas_entered", tuple[str, ...], (), on=SquareMap)
"""The labels of squares by which members have come into an area, or left one."""

_FURTHEST = 30
"""The most steps from where they come in that count as the same area."""

_LEAST_WIDTH = 3
"""An area that is nowhere this many squares each way is only a passage."""


def roll_for_the_room(table: Table, room: Feature) -> None:
    make_rolls(table, "area", key=f"area/{room.id}")


def _with_doors_shut(floor: Floor) -> Passage:
    return Passage(floor.land, [line for door in floor.each("door") for line in door.lines])


def _come_to(table: Table, cell: Cell, *, rolls: bool) -> None:
    """Note that a member has been on a square. With `rolls`, roll for its area if nobody has been there before."""
    floor, label = floor_of(table), square_label(cell)
    been = table.mark(BEEN, floor.land)
    if label in been:
        return
    table.set_mark(BEEN, floor.land, (*been, label))
    if not rolls:
        return
    area = paths(_with_doors_shut(floor), cell, lambda *_: 1, budget=_FURTHEST).costs
    if not any(square_cell(each) in area for each in been) and _is_a_room_with_no_note(floor, area):
        make_rolls(table, "area", key=f"area/{label}")


def _is_a_room_with_no_note(floor: Floor, area: Collection[Cell]) -> bool:
    if any(stands_in(floor, room, area) for room in floor.each("room")):
        return False
    return any(all(each in area for each in covered(corner, _LEAST_WIDTH, _LEAST_WIDTH)) for corner in area)


@reaction(Walked)
def go_through_doors(table: Table, walked: Walked) -> None:
    if walked.who not in table.group.members or not rolls_for(table, "area"):
        return
    shut = _with_doors_shut(floor_of(table))
    for before, after in pairwise(map(square_cell, walked.labels)):
        if not shut.allows(before, after):
            _come_to(table, before, rolls=False)
            _come_to(table, after, rolls=True)


@reaction(Entered)
def arrive(table: Table, entered: Entered) -> None:
    if rolls_for(table, "area"):
        _come_to(table, square_cell(entered.place.label), rolls=TakingAWay() in table.happenings)


PARTS = (BEEN, *only(ON_SQUARES, go_through_doors, arrive))
