"""Numbered room notes, which open when someone walks in."""

from collections.abc import Collection, Iterator
from functools import partial

from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import room_as_known, stands_in
from wending.maps.hex.grid import Cell
from wending.rulebooks.grid.movement.measure import floor_of, member_token
from wending.rulebooks.grid.seeing.perception import minds_behind
from wending.sdk import (
    ON_SQUARES,
    Card,
    Entered,
    Event,
    Feature,
    FeatureSet,
    Knowledge,
    Mark,
    Scene,
    Table,
    Walked,
    Widget,
    display,
    map_news,
    only,
    reaction,
)

OPENED = Mark("grid.opened", bool, False, on=Feature)


def _enter(table: Table, who: str, cells: set[Cell], start: Collection[Cell] = ()) -> None:
    """Open the rooms that hold any of these cells. Nobody is said to enter one in which they stood at the `start`."""
    floor = floor_of(table)
    for room in floor.each("room"):
        if not stands_in(floor, room, cells):
            continue
        if not table.mark(OPENED, room):
            table.set_mark(OPENED, room, True)
            verb = "is in" if stands_in(floor, room, start) else "enters"
            table.tell_gm(f"{table.world.characters[who].name} {verb} {room.true_name}.")
        if room.visibility == "obvious" and room.text:
            table.teach(minds_behind(table, who), partial(_note, floor, room, cells), room.text)


def _note(floor: Floor, room: Feature, cells: set[Cell], known: Knowledge) -> Iterator[Event]:
    if room.id not in known.features:
        yield from map_news(floor.land, known)
        yield FeatureSet(room_as_known(floor, room, known, cells))


@reaction(Walked)
def walk_in(table: Table, walked: Walked) -> None:
    if walked.who in table.group.members:
        trail = [square_cell(label) for label in walked.labels]
        _enter(table, walked.who, set(trail), start=trail[:1])


@reaction(Entered)
def arrive(table: Table, _: Entered) -> None:
    for member in table.members:
        _enter(table, member.id, set(member_token(table, member).squares()))


@display("status")
def open_notes(scene: Scene, _: str) -> Iterator[Widget]:
    """For the GM, the rooms where members stand, apart from the one that is already shown as where the group is."""
    if scene.state.partial:
        return
    floor, cells = floor_of(scene), {cell for member in scene.members for cell in member_token(scene, member).squares()}
    for room in floor.each("room"):
        if stands_in(floor, room, cells) and not stands_in(floor, room, [square_cell(scene.place.label)]):
            yield Card(room.id, room.true_name, room.icon, text=room.text, secret=room.gm_text)


PARTS = (OPENED, *only(ON_SQUARES, walk_in, arrive, open_notes))
