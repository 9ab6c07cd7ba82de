"""Writing tables, attaching them, and rolling one by hand."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, line, paragraph
from wending.engine.command import Denied
from wending.engine.events import TableSet
from wending.engine.feature import Place
from wending.engine.offers import field_of, offer, value
from wending.engine.roll_table import NESTED, Purpose, RollTable, Scope, When
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene, named
from wending.engine.table import Table
from wending.engine.table_flaws import flaws
from wending.engine.table_text import dice_for, read_rows, write_rows
from wending.engine.widgets import Card, Offer, Option, Readout, Widget
from wending.kit.atlas import map_named, place_named, terrain_named
from wending.kit.draws import Draw, table_called
from wending.kit.rolls import dice_named
from wending.kit.weather import weather_of
from wending.kit.wording import counted

_ROWS = "a line each, such as “1-2 night: 2d4 wolves | notes”. A [name] in brackets rolls that table"


class WriteTable(Struct, frozen=True):
    """A table of the same name, or the one named in `table`, is replaced. It stays attached to the same hexes."""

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
    namesake = table_called(table, args.name)
    old = _table_named(table, args.table) if args.table else namesake
    if namesake not in (None, old):
        raise Denied(f"There is already a table called {args.name}.")
    dice = dice_named(args.dice).text if args.dice else ""
    rows = read_rows(args.text, dice)
    scopes = (
        *(scope for scope in (old.scopes if old else ()) if scope.kind == "place"),
        *(Scope("region", name) for name in args.regions),
        *(Scope("terrain", terrain_named(table, name)) for name in args.terrains),
        *(Scope("site", map_named(table, name).id) for name in args.sites),
        *([Scope("anywhere")] if args.anywhere else []),
    )
    id, dice = old.id if old else table.new_id("table"), dice or dice_for(rows)
    keep_table(table, RollTable(id, args.name, dice, rows, args.purpose, scopes, args.when, args.season))


def keep_table(table: Table, new: RollTable) -> None:
    """Gaps and overlaps are pointed out, and not refused."""
    if new.season not in ("", *table.world.calendar.seasons):
        raise Denied(f"There is no season “{new.season}”. There are: {', '.join(table.world.calendar.seasons)}.")
    dice_named(new.dice)
    if new.purpose == "weather":
        for row in new.rows:
            weather_of(table, row)
    table.record(TableSet(new.id, new))
    wrote = f"Wrote the table {new.name}: {counted(len(new.rows), 'row')} on {new.dice}."
    table.tell_gm(" ".join([wrote, *flaws(new)]))


def _table_named(scene: Scene, name: str) -> RollTable:
    return named(scene.world.tables.values(), name, "table")


class Which(Struct, frozen=True):
    table: Annotated[str, line("Table")]


@action("remove-table", "Remove", "remove", Which)
def remove_table(table: Table, args: Which) -> None:
    gone = _table_named(table, args.table)
    table.record(TableSet(gone.id, None))
    table.tell_gm(f"Removed the table {gone.name}.")


@action("roll-table", "Roll", "table", Which)
def roll_table(table: Table, args: Which) -> None:
    source, draw = _table_named(table, args.table), Draw(table, "table")
    table.tell_gm(" ".join([f"{source.name}: {draw.on(source).rstrip('.')}.", *draw.notes]))


class Attach(Struct, frozen=True):
    """With no table, the hex is left with none of its own."""

    at: Annotated[str, line("Hex")]
    table: Annotated[str, line("Table")] = ""
    map: str = ""


@action("attach-table", "This hex's encounters", "table", Attach)
def attach_table(table: Table, args: Attach) -> None:
    place = place_named(map_named(table, args.map), args.at)
    scope, chosen = Scope("place", str(place)), _table_named(table, args.table) if args.table else None
    if chosen and chosen.purpose != "encounters":
        raise Denied(f"{chosen.name} is not a table of encounters.")
    for each in table.world.tables.values():
        scopes = (*(other for other in each.scopes if other != scope), *([scope] if each is chosen else []))
        if scopes != each.scopes:
            table.record(TableSet(each.id, replace(each, scopes=scopes)))
    table.tell_gm(f"Encounters at {place.label}: {chosen.name if chosen else 'as for its region or terrain'}.")


@display("place")
def hex_table(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    tables = [each for each in scene.world.tables.values() if each.purpose == "encounters"]
    if tables and scene.world.hex_at(place):
        own = next((each.id for each in tables if Scope("place", target) in each.scopes), "")
        options = [Option("", "As for its region or terrain"), *(Option(each.id, each.name) for each in tables)]
        yield offer(
            scene,
            attach_table,
            {"at": place.label, "map": place.map},
            values={"table": own},
            options={"table": options},
        )


@display("tools")
def table_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if options := tuple(Option(each.id, each.name) for each in scene.world.tables.values()):
        field = replace(field_of(roll_table, "table", None, "Roll a table"), kind="choice", options=options)
        yield value(scene, roll_table, {}, field)


@display("prep")
def table_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for each in scene.world.tables.values():
        which = {"table": each.id}
        offers = offer(scene, roll_table, which), _editor(scene, each), offer(scene, remove_table, which)
        where = ", ".join(_named(scene, scope) for scope in each.scopes)
        readouts = [Readout("flag", each.purpose.capitalize(), where)] if where else []
        for name in sorted({name for row in each.rows for name in NESTED.findall(row.text)}):
            if not table_called(scene, name):
                readouts.append(Readout("table", "No such table", name, warn=True))
        readouts += (Readout("dice", flaw, "", warn=True) for flaw in flaws(each))
        badge = ", ".join(filter(None, (each.dice, "" if each.when == "always" else each.when, each.season)))
        yield Card(each.id, each.name, "table", badge, "", write_rows(each.rows), tuple(readouts), offers, "Tables")
    blank = _editor(scene, RollTable("", "", "", (), "encounters"))
    yield Card(
        "tables", "A new table", "add", offers=(replace(blank, title="Write a table", icon="add"),), section="Tables"
    )


def _named(scene: Scene, scope: Scope) -> str:
    if scope.kind == "site":
        return scene.world.maps[scope.name].name
    return Place.of(scope.name).label if scope.kind == "place" else scope.name or "anywhere"


def _editor(scene: Scene, source: RollTable) -> Offer:
    def attached(kind: str) -> tuple[str, ...]:
        return tuple(scope.name for scope in source.scopes if scope.kind == kind)

    regions = sorted({*scene.world.regions(), *attached("region")})
    sites = [Option(land.id, land.name) for land in scene.world.maps.values() if land.kind != "hex"]
    plain = not source.rows or _is_plain(source)
    return offer(
        scene,
        write_table,
        {"table": source.id} | ({} if regions else {"regions": []}) | ({} if sites else {"sites": []}),
        values={
            "name": source.name,
            "text": write_rows(source.rows),
            "purpose": source.purpose,
            "terrains": attached("terrain"),
            "regions": attached("region"),
            "sites": attached("site"),
            "anywhere": bool(attached("anywhere")),
            "when": source.when,
            "season": source.season,
            "dice": "" if plain else source.dice,
        },
        options={
            "terrains": [Option(name, name.capitalize()) for name in scene.world.terrain_types()],
            "regions": [Option(name, name) for name in regions],
            "sites": sites,
            "season": [
                Option("", "All year"),
                *(Option(name, name.capitalize()) for name in scene.world.calendar.seasons),
            ],
        },
    )


def _is_plain(source: RollTable) -> bool:
    """Whether its dice follow from its rows, and so should follow them when they change."""
    try:
        return dice_for(source.rows) == source.dice
    except Denied:
        return False


PARTS = (write_table, remove_table, roll_table, attach_table, hex_table, table_tool, table_cards)
