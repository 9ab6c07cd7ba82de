"""Rumours that the GM tells the group, in their own words or from a table."""

from collections.abc import Iterator
from math import inf
from typing import Annotated

from msgspec import Struct

from wending.content.generated.marks import BACKGROUND
from wending.content.roll_tables.row_truth import NO_WORDS, is_named_for_rumours, notes_for_gm, with_secrets_apart
from wending.engine.knowledge.incident import Incident
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.mapping.hex.distance import hexes_to_nearest
from wending.procedures.encounters.draws import Draw


class Heard(Struct, frozen=True):
    """The `rumours` that have been told from a generated map's tables, and the `minds` that have heard any."""

    rumours: tuple[str, ...] = ()
    minds: tuple[str, ...] = ()


HEARD: Mark[Heard, AnyMap] = Mark("common.rumours_heard", Heard, Heard(), on=AnyMap)


def _rumour_tables(scene: Scene) -> list[RollTable]:
    """The tables of rumours. Those that are attached to a hex of the group's map come first, from the nearest."""
    return sorted(_tables_of_rumours(scene), key=lambda each: _hexes_to(scene, each))


def _hexes_to(scene: Scene, source: RollTable) -> float:
    """How far the group is from the nearest hex that a table is attached to, which is endless if it is to none."""
    outside = scene.group.outside
    if outside is None:
        return inf
    places = (Place.of(scope.name) for scope in source.scopes if scope.kind == "place")
    return hexes_to_nearest(scene.world, outside, places)


def _tables_of_rumours(scene: Scene) -> list[RollTable]:
    """The tables that are named for rumours, and then any others whose first row has a truth."""
    tables = scene.world.tables.values()
    by_name = {each.id: each for each in tables if is_named_for_rumours(each.name)}
    return list((by_name | {each.id: each for each in tables if each.rows and each.rows[0].truth}).values())


class Rumour(Struct, frozen=True):
    """A rumour to tell. With no `text`, a table is rolled: by default, the nearest table of rumours."""

    text: Annotated[str, paragraph("What they hear")] = ""
    table: Annotated[str, line("Or roll on", "its notes stay with you")] = ""


@action("rumour", "Tell a rumour", "sound", Rumour)
def rumour(table: Table, args: Rumour) -> None:
    sources = [named(table.world.tables.values(), args.table, "table")] if args.table else _rumour_tables(table)
    if not (args.text or sources):
        raise Denied("Say what they hear, or write a table called Rumours to roll on.")
    if args.text:
        typed = with_secrets_apart(TableRow(1, 1, args.text))
        if typed.truth:
            _tell(table, typed.text, notes_for_gm(typed))
        else:
            _tell(table, args.text, "")
        return
    _tell_from(table, sources[0])


def tell_first_rumour(table: Table) -> None:
    """Tell a group that has just been put on a generated map the rumour that it starts with, if there is one."""
    for source in _rumour_tables(table)[:1]:
        if _stocked_map(table, source):
            _tell_from(table, source)


def _stocked_map(scene: Scene, source: RollTable) -> AnyMap | None:
    """The map that a table is attached to, if that is the group's and has been stocked."""
    outside = scene.group.outside
    if outside is None or _hexes_to(scene, source) == inf:
        return None
    land = scene.world.maps[outside.map]
    return land if BACKGROUND.is_set(scene.world, land) else None


def _tell_from(table: Table, source: RollTable) -> None:
    """Roll a rumour. On a stocked map, a group that has heard none gets the first row, which leads to a dungeon."""
    draw, land = Draw(table, "rumour", for_players=True), _stocked_map(table, source)
    so_far = table.mark(HEARD, land) if land else Heard()
    heard = draw.of(source.rows[0]) if land and set(so_far.minds).isdisjoint(table.minds) else draw.on(source)
    if land:
        rumours, minds = sorted({*so_far.rumours, heard}), sorted({*so_far.minds, *table.minds})
        table.set_mark(HEARD, land, Heard(tuple(rumours), tuple(minds)))
    if not draw.whole:
        table.tell_gm(f"They are told nothing, since a table has a gap. It gave: {heard}")
        return
    _tell(table, heard, " ".join(draw.notes))


def _tell(table: Table, heard: str, notes: str) -> None:
    if heard == NO_WORDS:
        table.tell_gm("They are told nothing, since all of that rumour is secret.")
    else:
        table.tell_group(f"They hear: {heard}", topic="rumour", incident=Incident("heard", what=heard))
    if notes:
        table.tell_gm(notes, topic="rumour")


@display("status")
def rumour_offer(scene: Scene, _: str) -> Iterator[Widget]:
    tables = [Option(each.id, each.name) for each in _rumour_tables(scene)]
    yield offer(scene, rumour, ask=None if tables else ["text"], options={"table": tables}, importance="folded")


PARTS = (HEARD, rumour, rumour_offer)
