"""Writing tables, attaching them, and rolling one by hand."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.roll_tables.draw import by_name
from wending.content.roll_tables.row_text import with_tables_renamed
from wending.content.roll_tables.row_truth import with_truths_apart
from wending.content.roll_tables.text import dice_for, read_rows, table_dice
from wending.dice.notation import BadDice
from wending.engine.model.events import TableSet
from wending.engine.model.roll_table import Purpose, RollTable, Scope, TableRow, When
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.mapping.atlas import map_named, place_named, terrain_named
from wending.prep.roll_tables.keeping import keep_tables
from wending.procedures.encounters.draws import Draw

_ROWS = "a line each, such as “1-2 night: 2d4 wolves | notes”. A [name] in brackets rolls that table"


class WriteTable(Struct, frozen=True):
    """A table as the GM has typed it.

    - `table`: the existing table to rewrite, which stays attached to the same hexes. If empty, a new one is made.
    """

    name: Annotated[str, line("Name", blank=False)]
    text: Annotated[str, paragraph("Rows", _ROWS)]
    purpose: Annotated[Purpose, about("Used for")] = "encounters"
    terrains: Annotated[tuple[str, ...], about("In these terrains")] = ()
    regions: Annotated[tuple[str, ...], about("In these regions")] = ()
    sites: Annotated[tuple[str, ...], about("In these sites")] = ()
    anywhere: Annotated[bool, about("Wherever no other applies")] = False
    when: Annotated[When, about("When", minor=True)] = "always"
    season: Annotated[str, line("Season", minor=True)] = ""
    dice: Annotated[str, line("Dice", "worked out from the rows if left empty", minor=True)] = ""
    table: str = ""


@action("table", "Edit", "edit", WriteTable)
def write_table(table: Table, args: WriteTable) -> None:
    old = _table_named(table, args.table) if args.table else None
    namesake = by_name(table.world.tables.values())(args.name)
    if namesake and namesake is not old:
        raise Denied(f"There is already a table called {namesake.name}. Give this one another name, or edit that one.")
    dice, rows = _dice_and_rows(args)
    scopes = tuple(_scopes(table, args, old))
    id = old.id if old else table.new_id("table")
    keep_tables(table, [RollTable(id, args.name, dice, rows, args.purpose, scopes, args.when, args.season)])
    if old and old.name.casefold() != args.name.casefold():
        _follow_renaming(table, {old.name.casefold(): args.name})


def _scopes(scene: Scene, args: WriteTable, old: RollTable | None) -> Iterator[Scope]:
    """The places that the form names, after any hexes that the table had."""
    if old:
        yield from (scope for scope in old.scopes if scope.kind == "place")
    yield from (Scope("region", name) for name in args.regions)
    yield from (Scope("terrain", terrain_named(scene, name)) for name in args.terrains)
    yield from (Scope("site", map_named(scene, name).id) for name in args.sites)
    if args.anywhere:
        yield Scope("anywhere")


def _dice_and_rows(args: WriteTable) -> tuple[str, tuple[TableRow, ...]]:
    try:
        rows = with_truths_apart(args.name, read_rows(args.text, table_dice(args.dice) if args.dice else ""))
        return table_dice(args.dice, rows) if args.dice else dice_for(rows), rows
    except BadDice as error:
        raise Denied(str(error)) from None


def _follow_renaming(table: Table, renamed: dict[str, str]) -> None:
    """Have the rows that rolled a table by its old name roll it by its new one."""
    for each in table.world.tables.values():
        rows = with_tables_renamed(each.rows, renamed)
        if rows != each.rows:
            table.record(TableSet(each.id, replace(each, rows=rows)))


def _table_named(scene: Scene, name: str) -> RollTable:
    return named(scene.world.tables.values(), name, "table")


class OneTable(Struct, frozen=True):
    table: Annotated[str, line("Table")]


@action("remove-table", "Remove", "remove", OneTable)
def remove_table(table: Table, args: OneTable) -> None:
    gone = _table_named(table, args.table)
    table.record(TableSet(gone.id, None))
    table.tell_gm(f"Removed the table {gone.name}.")


@action("roll-table", "Roll", "table", OneTable)
def roll_table(table: Table, args: OneTable) -> None:
    source = _table_named(table, args.table)
    draw = Draw(table, "table")
    table.tell_gm(" ".join([f"{source.name}: {draw.on(source).rstrip('.')}.", *draw.notes]))


class Attach(Struct, frozen=True):
    """A hex and its table of encounters. With no table, the hex is left with none of its own."""

    at: Annotated[str, line("Hex")]
    table: Annotated[str, line("Table")] = ""
    map: str = ""


@action("attach-table", "This hex's encounters", "table", Attach)
def attach_table(table: Table, args: Attach) -> None:
    place = place_named(map_named(table, args.map), args.at)
    scope = Scope("place", str(place))
    chosen = _table_named(table, args.table) if args.table else None
    if chosen and chosen.purpose != "encounters":
        raise Denied(f"{chosen.name} is not a table of encounters.")
    for each in table.world.tables.values():
        scopes = tuple(other for other in each.scopes if other != scope)
        if each is chosen:
            scopes += (scope,)
        if each.purpose == "encounters" and scopes != each.scopes:
            table.record(TableSet(each.id, replace(each, scopes=scopes)))
    table.tell_gm(f"Encounters at {place.label}: {chosen.name if chosen else 'as for its region or terrain'}.")
