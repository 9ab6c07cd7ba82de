"""Numbered room notes, which open when someone walks in."""

from collections.abc import Collection, Iterator
from functools import partial

from wending.engine.knowledge.news import map_news
from wending.engine.model.events import Event, FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge
from wending.engine.rules.happenings import Entered, TakingAWay, Walked
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Widget
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import room_as_known, stands_in
from wending.maps.hex.grid import Cell
from wending.procedures.dungeon.squares.seeing.perception import minds_behind
from wending.procedures.dungeon.squares.tokens import floor_of, member_token
from wending.procedures.dungeon.squares.walking import walking


def _enter(table: Table, who: str, cells: set[Cell], start: Collection[Cell] = ()) -> None:
    """Open the rooms that hold any of these cells. Nobody is said to enter one in which they stood at the `start`."""
    floor, opened = floor_of(table), walking(table).marks.opened
    for room in floor.each("room"):
        if not stands_in(floor, room, cells):
            continue
        is_new, was_inside = not table.mark(opened, room), stands_in(floor, room, start)
        is_told = room.visibility == "obvious" and bool(room.text)
        if is_new:
            table.set_mark(opened, room, True)
            verb = "is in" if was_inside else "enters"
            known_as = f" The players know it as “{room.name}”." if is_told and room.gm_name else ""
            table.tell_gm(f"{table.world.characters[who].name} {verb} {room.true_name}.{known_as}")
        if is_told:
            table.teach(minds_behind(table, who), partial(_note, floor, room, cells), room.text)
        if is_new and not was_inside and (start or TakingAWay() in table.happenings):
            walking(table).movement.after_new_room(table, room)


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
    """Show the GM the rooms where members stand, apart from the one that is already shown as where the group is."""
    if scene.state.partial:
        return
    floor, cells = floor_of(scene), {cell for member in scene.members for cell in member_token(scene, member).squares()}
    for room in floor.each("room"):
        if stands_in(floor, room, cells) and not stands_in(floor, room, [square_cell(scene.place.label)]):
            yield Card(room.id, room.true_name, room.icon, text=room.text, secret=room.gm_text)
