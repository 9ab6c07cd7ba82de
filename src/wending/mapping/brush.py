"""The GM's hand on a map: its ground, its regions, and what the group knows of it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.engine.model.events import HexesSet, SquaresSet
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import GroundChanged
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.mapping.atlas import MapName, hex_cell, label_named, map_named, terrain_named
from wending.mapping.finding import forget_feature
from wending.mapping.hex.sight import forget_hexes, show_hexes
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.sight import forget_squares, reveal_squares
from wending.mapping.zone.sight import Sketch, redraw
from wending.maps.hex.map import Fog, HexMap
from wending.maps.square.map import Ground, SquareMap, square_label
from wending.maps.zone.map import ZoneMap


class Brush(Struct, frozen=True):
    at: Annotated[tuple[str, ...], about("Places")]
    map: MapName = ""
    fog: Fog | None = None
    terrain: Annotated[str, line("Terrain")] | None = None
    region: Annotated[str, line("Region", "players never see it")] | None = None
    crossing: Annotated[Literal["none", "bridge", "ford"], about("Crossing")] | None = None


@action("brush", "Edit the hex", "edit", Brush)
def brush(table: Table, args: Brush) -> None:
    """Places that the map lacks are passed over, as a stroke may run off its edge."""
    land = map_named(table, args.map)
    labels = list(dict.fromkeys(label for text in args.at if land.ground(label := label_named(land, text))))
    if not labels:
        raise Denied(f"There is no {land.kind} {', '.join(args.at[:3])} on {land.name}.")
    changes = {name: given for name in ("terrain", "region", "crossing") if (given := getattr(args, name)) is not None}
    if not changes and not args.fog:
        raise Denied("Say what to brush on: fog, terrain, region or crossing.")
    said = [f"{name} {given or 'none'}" for name, given in changes.items()]
    said += [f"now {args.fog} for {table.group.name}"] if args.fog else []
    table.tell_gm(f"{listing(labels) if len(labels) < 5 else f'{len(labels)} places'}: {', '.join(said)}.")
    if isinstance(land, HexMap):
        _brush_hexes(table, land, labels, changes, args.fog)
    elif isinstance(land, ZoneMap):
        _brush_zones(table, land, labels, changes, args.fog)
    else:
        _brush_squares(table, land, labels, changes, args.fog)


def _brush_hexes(table: Table, land: HexMap, labels: list[str], changes: dict[str, Any], fog: Fog | None) -> None:
    hexes = {cell: found for cell in map(hex_cell, labels) if (found := land.hexes.get(cell))}
    if "terrain" in changes:
        terrain_named(table, changes["terrain"])
    if changes.get("crossing") == "none":
        changes["crossing"] = None
    if changes:
        table.record(HexesSet(land.id, tuple((cell, replace(old, **changes)) for cell, old in hexes.items())))
    if fog == "unknown":
        forget_hexes(table, land.id, list(hexes))
    elif fog:
        show_hexes(
            table, table.minds, table.world.map_as(HexMap, land.id) or land, dict.fromkeys(hexes, fog), exactly=True
        )


def _brush_squares(table: Table, land: SquareMap, labels: list[str], changes: dict[str, Any], fog: Fog | None) -> None:
    squares = {cell: found for cell in map(square_cell, labels) if (found := land.squares.get(cell))}
    ground = changes.pop("terrain", None)
    if changes or ground not in (None, *get_args(Ground)):
        raise Denied(f"A square takes fog, or one of these as its terrain: {', '.join(get_args(Ground))}.")
    if repainted := {cell: old for cell, old in squares.items() if ground and old.ground != ground}:
        fresh = tuple((cell, replace(old, ground=ground, footprints=False)) for cell, old in repainted.items())
        table.record(SquaresSet(land.id, fresh))
        table.announce(GroundChanged(land.id, tuple(map(square_label, repainted))))
    if fog == "unknown":
        forget_squares(table, land.id, squares.keys())
    elif fog:
        reveal_squares(table, Floor(table.world, land.id), squares.keys())


def _brush_zones(table: Table, land: ZoneMap, labels: list[str], changes: dict[str, Any], fog: Fog | None) -> None:
    if changes or fog is None:
        raise Denied("A zone takes only fog from the brush.")
    for label in labels:
        if fog != "unknown":
            redraw(table, table.minds, land, partial(Sketch.see, name=label, fog=fog))
        elif (place := Place(land.id, label)) != table.group.place:
            redraw(table, table.minds, land, partial(Sketch.forget, name=label))
            for feature in table.known.features_at(place):
                forget_feature(table, feature.id)


@display("place")
def lie_of_the_land(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    found = scene.world.hex_at(place)
    if found is None:
        return
    terrain = scene.world.terrain(found.terrain)
    going = {"normal": "easy going", "water": "takes a boat"}.get(terrain.going, f"{terrain.going} going")
    yield Readout("travel", terrain.name.capitalize(), going + (", dense" if terrain.dense else ""))
    crossings = filter(None, (found.crossing, *(edge.crossing for edge in found.edges)))
    if lines := [*(way.kind for way in found.ways), *(f"{edge.kind} on its edge" for edge in found.edges), *crossings]:
        yield Readout("tracks", "With", ", ".join(dict.fromkeys(lines)))
    if found.region:
        yield Readout("flag", "Region", found.region)
    yield offer(
        scene,
        brush,
        {"at": [place.label], "map": place.map},
        ask=["terrain", "region", *(["crossing"] if found.ways else [])],
        values={"terrain": found.terrain, "region": found.region, "crossing": found.crossing or "none"},
        options={"terrain": [Option(name, name.capitalize()) for name in scene.world.terrain_types()]},
    )


PARTS = (brush, lie_of_the_land)
