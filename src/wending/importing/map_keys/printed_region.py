"""A hex map and all the sites under it, laid out to be printed as a gazetteer."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wending.content.creature_card import stat_lines
from wending.content.living.factions.effect_words import effect_in_words
from wending.content.living.factions.faction import Faction, faction_with_id, factions_of
from wending.content.living.leads.lead import leads_of
from wending.content.living.roamers.roamer import ROAMERS, round_of
from wending.content.roll_tables.row_truth import notes_for_gm
from wending.content.roster import creatures_in
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import RollTable, Scope, TableRow
from wending.engine.model.world import AnyMap, World
from wending.engine.widgets.vocabulary import Readout
from wending.importing.map_keys.listing import KeyedPlace, keyed_places
from wending.maps.hex.map import HexMap
from wending.views.viewpoint import Viewpoint


class PrintedRow(Struct, frozen=True):
    """A table's row. `roll` is such as "4–6", with the time of day if it has one."""

    roll: str
    text: str
    notes: str


class PrintedTable(Struct, frozen=True):
    name: str
    dice: str
    rows: list[PrintedRow]


class PrintedMap(Struct, frozen=True):
    """One map's chapter. `entrance` is the hex that a site is reached from, and is blank for the region itself."""

    id: str
    name: str
    entrance: str
    entries: list[KeyedPlace]
    tables: list[PrintedTable]


class PrintedRegion(Struct, frozen=True):
    """A chapter for the hex map and for each site, and the stat lines of all the creatures that they name."""

    maps: list[PrintedMap]
    creatures: list[Readout]


def printed_region(viewpoint: Viewpoint, land: HexMap) -> PrintedRegion:
    world = viewpoint.scene.world
    above = _chapter(viewpoint, land, "", _tables_over(world, land))
    chapters = [replace(above, tables=[*_what_moves(world, land), *above.tables])]
    for site, entrance in _sites_under(world, land):
        scope = Scope("site", site.id)
        chapters.append(_chapter(viewpoint, site, entrance, [it for it in world.tables.values() if scope in it.scopes]))
    words = [entry.gm_text for each in chapters for entry in each.entries]
    words += [row.text for each in chapters for table in each.tables for row in table.rows]
    creatures = sorted(creatures_in(world, "\n".join(words)), key=lambda each: each.name.casefold())
    return PrintedRegion(chapters, list(stat_lines(creatures)))


def _chapter(viewpoint: Viewpoint, land: AnyMap, entrance: str, tables: list[RollTable]) -> PrintedMap:
    printed = [PrintedTable(each.name, each.dice, [*map(_row, each.rows)]) for each in tables]
    return PrintedMap(land.id, land.name, entrance, keyed_places(viewpoint, land), printed)


def _what_moves(world: World, land: HexMap) -> Iterator[PrintedTable]:
    """A list for each faction that is not seated on another map, and then of this map's roamers and its open leads."""
    for faction in factions_of(world):
        if faction.seat is None or faction.seat.map == land.id:
            yield _faction(world, faction)
    alive = [each.roamer for each in ROAMERS.value_in(world, land) if each.died is None]
    if alive:
        rows = [
            PrintedRow(each.lair or each.route[0], each.name, f"Roams {round_of(each)}. {each.notes}") for each in alive
        ]
        yield PrintedTable("Roamers", "", rows)
    leads = [each for each in leads_of(world).values() if each.map in ("", land.id) and not each.settled]
    if leads:
        yield PrintedTable("Leads", "", [PrintedRow(it.at.label if it.at else "", it.text, it.verdict) for it in leads])


def _faction(world: World, faction: Faction) -> PrintedTable:
    rival = faction_with_id(world, faction.rival)
    facts = f"Resources {faction.resources}." + (f" Rival: {rival.name}." if rival else "")
    rows = [PrintedRow("Goal", faction.goal, facts)]
    for number, step in enumerate(faction.steps, 1):
        rows.append(PrintedRow(str(number), step.text, " ".join(effect_in_words(world, it) for it in step.effects)))
    return PrintedTable(faction.name, f"at {faction.seat.label}" if faction.seat else "", rows)


def _row(row: TableRow) -> PrintedRow:
    roll = f"{row.low}–{row.high}" if row.high > row.low else str(row.low)
    return PrintedRow(roll if row.when == "always" else f"{row.when} {roll}", row.text, notes_for_gm(row))


def _tables_over(world: World, land: HexMap) -> list[RollTable]:
    """The tables that apply somewhere on a hex map, by purpose and name."""
    wide = {Scope("anywhere")}
    for _, each in land.hexes.items():
        wide |= {Scope("terrain", each.terrain), Scope("region", each.region)}

    def covers(scope: Scope) -> bool:
        return Place.of(scope.name).map == land.id if scope.kind == "place" else scope in wide

    found = [table for table in world.tables.values() if any(map(covers, table.scopes))]
    return sorted(found, key=lambda table: (table.purpose, table.name))


def _sites_under(world: World, land: HexMap) -> Iterator[tuple[AnyMap, str]]:
    """Each site that can be reached from a hex map, with its hex. A lower level follows the one above it."""
    seen: set[str] = set()
    for entrance in world.features_on(land.id):
        ways = [entrance]
        while ways:
            to = ways.pop(0).leads_to
            if to and to.map in world.maps and to.map not in seen and not world.is_overland(to.map):
                seen.add(to.map)
                yield world.maps[to.map], entrance.place.label
                ways += world.features_on(to.map)
