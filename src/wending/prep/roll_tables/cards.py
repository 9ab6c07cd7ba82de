"""What the GM's screens show of tables: their cards in Prep, a hex's own table, and the tool that rolls one."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from wending.content.roll_tables.draft import place_in_words
from wending.content.roll_tables.draw import by_name
from wending.content.roll_tables.flaws import flaws
from wending.content.roll_tables.rivals import by_place, shutting_out
from wending.content.roll_tables.row_text import missing_tables
from wending.content.roll_tables.text import dice_for, write_rows
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Purpose, RollTable, Scope
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Option, Readout, Widget
from wending.prep.roll_tables.actions import attach_table, remove_table, roll_table, write_table

MOST_CARDS = 60
"""The most tables that have cards. Any more are reached by searching."""
MOST_LISTED = 100
"""The most tables in a menu, which is sent to the GM again after every act. Any more are reached by searching."""


@display("place")
def hex_table(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    tables = [each for each in scene.world.tables.values() if each.purpose == "encounters"]
    if tables and scene.world.hex_at(place):
        own = next((each.id for each in tables if Scope("place", target) in each.scopes), "")
        options = [Option("", "As for its region or terrain"), *_options(tables, own)]
        form = offer(
            scene,
            attach_table,
            {"at": place.label, "map": place.map},
            values={"table": own},
            options={"table": options},
            importance="editing",
        )
        if len(tables) > MOST_LISTED:
            form = replace(form, fields=(replace(form.fields[0], search="encounter-tables"),))
        yield form


@display("tools")
def table_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if options := _options(list(scene.world.tables.values())):
        field = replace(field_of(roll_table, "table", None, "Roll a table"), kind="choice", options=options)
        search = replace(field, search="tables")
        yield value_offer(scene, roll_table, {}, search if len(scene.world.tables) > MOST_LISTED else field)


@display("tables")
def tables_found(scene: Scene, sought: str) -> Iterator[Widget]:
    return (Card(each.id, each.name, "table") for each in _found(scene, sought)[:MOST_CARDS])


@display("encounter-tables")
def encounter_tables_found(scene: Scene, sought: str) -> Iterator[Widget]:
    found = [each for each in _found(scene, sought) if each.purpose == "encounters"]
    return (Card(each.id, each.name, "table") for each in found[:MOST_CARDS])


def _options(tables: list[RollTable], chosen: str = "") -> tuple[Option, ...]:
    """A menu of these tables.

    If there are too many, it keeps the `chosen` one, then those attached, then the newest.
    """
    if len(tables) > MOST_LISTED:
        tables = tables[::-1]
        tables.sort(key=lambda each: (each.id != chosen, not each.scopes))
    return tuple(Option(each.id, each.name) for each in tables[:MOST_LISTED])


@display("prep")
def table_cards(scene: Scene, sought: str) -> Iterator[Widget]:
    """A card for each table whose name or rows hold the text `sought`, up to `MOST_CARDS`."""
    tables = scene.world.tables.values()
    exists, attached = by_name(tables), by_place(tables)
    found = _found(scene, sought)
    for each in found[:MOST_CARDS]:
        which = {"table": each.id}
        offers = offer(scene, roll_table, which), _editor(scene, each), offer(scene, remove_table, which)
        readouts = tuple(_readouts(scene, each, exists, attached))
        badge = ", ".join(part for part in (each.dice, each.when, each.season) if part not in ("", "always"))
        rows = write_rows(each.rows)
        yield Card(each.id, each.name, "table", badge, "", rows, readouts, offers, "Tables", verbatim=True)
    if len(found) > MOST_CARDS:
        more = f"{len(found) - MOST_CARDS:,} more"
        yield Card("more tables", more, "table", "search to find them", section="Tables")
    blank = replace(_editor(scene, RollTable("", "", "", (), "encounters")), title="Write a table", icon="add")
    yield Card("tables", "A new table", "add", offers=(blank,), section="Tables")


def _found(scene: Scene, sought: str) -> list[RollTable]:
    """The tables whose names match, and then those whose rows do. Of many, the attached and the newest come first."""
    tables, wanted = list(scene.world.tables.values()), sought.strip().casefold()
    if len(tables) > MOST_CARDS:
        tables.reverse()
        tables.sort(key=lambda each: (each.name.casefold() != wanted, not each.scopes))
    named = [each for each in tables if wanted in each.name.casefold()]
    others = (each for each in tables if wanted not in each.name.casefold())
    return named + [each for each in others if any(wanted in row.text.casefold() for row in each.rows)]


def _readouts(
    scene: Scene,
    source: RollTable,
    exists: Callable[[str], object],
    attached: Mapping[tuple[Purpose, Scope], list[RollTable]],
) -> Iterator[Readout]:
    if places := {scope: place_in_words(scene.world, scope) for scope in source.scopes}:
        yield Readout("flag", source.purpose.capitalize(), ", ".join(places.values()))
    for scope, place in places.items():
        if ahead := shutting_out(source, attached.get((source.purpose, scope), []), scene.world.calendar.seasons):
            rolled = " or ".join(each.name for each in ahead)
            yield Readout("flag", f"Never rolled: {place}", f"{rolled} comes first", warn=True)
    for name in missing_tables(source.rows, exists):
        yield Readout("table", "No such table", name, warn=True)
    for flaw in flaws(source):
        yield Readout("dice", flaw, "", warn=True)


def _editor(scene: Scene, source: RollTable) -> Offer:
    def attached(kind: str) -> tuple[str, ...]:
        return tuple(scope.name for scope in source.scopes if scope.kind == kind)

    regions = sorted({*scene.world.regions(), *attached("region")})
    sites = [Option(land.id, land.name) for land in scene.world.maps.values() if not land.overland]
    plain = not source.rows or _is_plain(source)
    fixed: dict[str, object] = {"table": source.id}
    if not regions:
        fixed["regions"] = []
    if not sites:
        fixed["sites"] = []
    return offer(
        scene,
        write_table,
        fixed,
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
    """Whether a table's dice follow from its rows, and so should change when the rows do."""
    try:
        return dice_for(source.rows) == source.dice
    except Denied:
        return False


PARTS = (
    write_table,
    remove_table,
    roll_table,
    attach_table,
    hex_table,
    table_tool,
    tables_found,
    encounter_tables_found,
    table_cards,
)
