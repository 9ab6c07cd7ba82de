"""The campaign's maps: adding one, naming a place on it, and the GM's hand on its hexes."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.arguments import about, line
from wending.engine.command import Denied
from wending.engine.draft import HexMapDraft
from wending.engine.events import FeatureSet, HexesSet, HexMapSet
from wending.engine.feature import Feature, Place
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene, named
from wending.engine.table import Table
from wending.engine.widgets import Option, Readout, Widget
from wending.kit.campaign import book_to_run
from wending.kit.sight import forget_hexes, show_hexes
from wending.kit.wording import counted, listing
from wending.maps.grid import Cell, cell_of, label_of
from wending.maps.hexes import Fog, Hex, HexMap

MapName = Annotated[str, line("Map", minor=True)]


def map_named(scene: Scene, name: str) -> HexMap:
    """With no name, the group's map, or else the newest."""
    if name:
        return named(scene.world.maps.values(), name, "map")
    return scene.land if scene.group.place else _newest_map(scene)


def _newest_map(scene: Scene) -> HexMap:
    if not scene.world.maps:
        raise Denied("The campaign has no map yet. Import one first.")
    return [*scene.world.maps.values()][-1]


def cell_named(label: str) -> Cell:
    """Any hex, whether or not a map has it."""
    cell = cell_of(label)
    if cell is None:
        raise Denied(f"“{label}” is not a hex. Name one by column and row, such as 0302.")
    return cell


def hex_named(land: HexMap, label: str) -> tuple[Cell, Hex]:
    cell = cell_named(label)
    found = land.hexes.get(cell)
    if found is None:
        raise Denied(f"There is no hex {label} on {land.name}.")
    return cell, found


def place_named(land: HexMap, label: str) -> Place:
    return Place(land.id, label_of(hex_named(land, label)[0]))


def terrain_named(scene: Scene, name: str) -> str:
    types = scene.world.terrain_types()
    if name not in types:
        raise Denied(f"There is no terrain “{name}”. There are: {', '.join(types)}.")
    return name


class AddMap(Struct, frozen=True):
    draft: HexMapDraft
    start: Annotated[str, line("Starting hex")] = ""


@action("add-map", "Add a map", "add", AddMap)
def add_map(table: Table, args: AddMap) -> None:
    draft, id = args.draft, table.new_id("map")
    for terrain in sorted({each.terrain for _, each in draft.hexes}):
        terrain_named(table, terrain)
    taken = {land.name.casefold() for land in table.world.maps.values()}
    names = (f"{draft.name} {number}" if number > 1 else draft.name for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    table.record(HexMapSet(id, name, book_to_run(table, "hex").id, draft.grid), HexesSet(id, draft.hexes))
    for feature in draft.features:
        fields = asdict(feature)
        place = place_named(table.world.maps[id], fields.pop("at"))
        # Numbered only among its namesakes, so that an id says nothing of what else is keyed here.
        ids = (table.new_id(place.label, feature.name, str(number)) for number in count())
        table.record(
            FeatureSet(Feature(next(each for each in ids if each not in table.world.features), place, **fields))
        )
    table.tell_gm(f"Added the map {name}: {counted(len(draft.hexes), 'hex', 'hexes')}.")
    if args.start:
        put_group(table, place_named(table.world.maps[id], args.start))


class PlaceGroup(Struct, frozen=True):
    to: Annotated[str, line("Hex")]
    map: MapName = ""


@action("place", "Put the group here", "flag", PlaceGroup, holds="group")
def place_group(table: Table, args: PlaceGroup) -> None:
    put_group(table, place_named(map_named(table, args.map) if args.map else _newest_map(table), args.to))


def put_group(table: Table, place: Place) -> None:
    table.tell_group(f"{table.group.name} is at {place.label}.")
    table.move_group(place)


class Brush(Struct, frozen=True):
    at: Annotated[tuple[str, ...], about("Hexes")]
    map: MapName = ""
    fog: Fog | None = None
    terrain: Annotated[str, line("Terrain")] | None = None
    region: Annotated[str, line("Region", "players never see it")] | None = None
    crossing: Annotated[Literal["none", "bridge", "ford"], about("Crossing")] | None = None


@action("brush", "Edit the hex", "edit", Brush)
def brush(table: Table, args: Brush) -> None:
    """Hexes that the map lacks are passed over, as a stroke may run off its edge."""
    land = map_named(table, args.map)
    hexes = {cell: found for cell in map(cell_named, args.at) if (found := land.hexes.get(cell))}
    if not hexes:
        raise Denied(f"There is no hex {', '.join(args.at[:3])} on {land.name}.")
    changes = {name: given for name in ("terrain", "region", "crossing") if (given := getattr(args, name)) is not None}
    if not changes and not args.fog:
        raise Denied("Say what to brush on: fog, terrain, region or crossing.")
    where = listing(map(label_of, hexes)) if len(hexes) < 5 else f"{len(hexes)} hexes"
    if changes:
        if "terrain" in changes:
            terrain_named(table, changes["terrain"])
        said = ", ".join(f"{name} {given or 'none'}" for name, given in changes.items())
        table.tell_gm(f"{where}: {said}.")
        if args.crossing == "none":
            changes["crossing"] = None
        table.record(HexesSet(land.id, tuple((cell, replace(old, **changes)) for cell, old in hexes.items())))
    if args.fog == "unknown":
        forget_hexes(table, land.id, list(hexes))
    elif args.fog:
        show_hexes(table, table.minds, land.id, dict.fromkeys(hexes, args.fog), exactly=True)
    if args.fog:
        table.tell_gm(f"{where}: now {args.fog} for {table.group.name}.")


@display("place")
def lie_of_the_land(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    found = scene.world.hex_at(place)
    if found is None:
        return
    terrain = scene.world.terrain(found.terrain)
    going = {"normal": "easy going", "water": "not on foot"}.get(terrain.going, f"{terrain.going} going")
    yield Readout("travel", terrain.name.capitalize(), going + (", dense" if terrain.dense else ""))
    crossings = [found.crossing, *(edge.crossing for edge in found.edges)]
    lines = [
        *(way.kind for way in found.ways),
        *(f"{edge.kind} on its edge" for edge in found.edges),
        *filter(None, crossings),
    ]
    if lines:
        yield Readout("tracks", "Also", ", ".join(dict.fromkeys(lines)))
    if found.region:
        yield Readout("flag", "Region", found.region)
    if place != scene.group.place:
        yield offer(scene, place_group, {"to": place.label, "map": place.map})
    yield offer(
        scene,
        brush,
        {"at": [place.label], "map": place.map},
        ask=["terrain", "region", *(["crossing"] if found.ways else [])],
        values={"terrain": found.terrain, "region": found.region, "crossing": found.crossing or "none"},
        options={"terrain": [Option(name, name.capitalize()) for name in scene.world.terrain_types()]},
    )


PARTS = (add_map, place_group, brush, lie_of_the_land)
