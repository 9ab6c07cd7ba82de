"""The GM's brush, which paints a map's ground and regions, and sets what the group knows of it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.mapping.atlas import MapName, label_named, map_named
from wending.mapping.handler import Brushful, CrossingOrNone
from wending.mapping.handlers import handler
from wending.maps.hex.map import Fog
from wending.naming import listing

_MOST_LISTED = 4


class Brush(Struct, frozen=True):
    at: Annotated[tuple[str, ...], about("Places")]
    map: MapName = ""
    fog: Fog | None = None
    terrain: Annotated[str, line("Terrain")] | None = None
    region: Annotated[str, line("Region", "players never see it")] | None = None
    crossing: Annotated[CrossingOrNone, about("Crossing")] | None = None


@action("brush", "Edit the hex", "edit", Brush)
def brush(table: Table, args: Brush) -> None:
    """Paint places, and reveal or hide them. Any that the map lacks are passed over: a stroke may run off its edge."""
    land = map_named(table, args.map)
    labels = list(dict.fromkeys(label for text in args.at if land.ground(label := label_named(land, text))))
    if not labels:
        raise Denied(f"There is no {land.kind} {', '.join(args.at[:3])} on {land.name}.")
    brushful = Brushful(args.terrain, args.region, args.crossing)
    said = [f"{name} {given or 'none'}" for name, given in asdict(brushful).items() if given is not None]
    if args.fog:
        said.append(f"now {args.fog} for {table.group.name}")
    if not said:
        raise Denied("Say what to brush on: fog, terrain, region or crossing.")
    where = listing(labels) if len(labels) <= _MOST_LISTED else f"{len(labels)} places"
    table.tell_gm(f"{where}: {', '.join(said)}.")
    if brushful != Brushful():
        handler(land).paint(table, labels, brushful)
    painted = handler(table.world.maps[land.id])
    if args.fog == "unknown":
        painted.forget(table, labels)
    elif args.fog:
        painted.reveal(table, labels, args.fog)


@display("place")
def lie_of_the_land(scene: Scene, target: str) -> Iterator[Widget]:
    """What lies in a hex, and the GM's form to change it."""
    place = Place.of(target)
    found = scene.world.hex_at(place)
    if found is None:
        return
    terrain = scene.world.terrain(found.terrain)
    going = {"normal": "easy going", "water": "takes a boat"}.get(terrain.going, f"{terrain.going} going")
    yield Readout("travel", terrain.name.capitalize(), going + (", dense" if terrain.dense else ""))
    crossings = [each for each in (found.crossing, *(edge.crossing for edge in found.edges)) if each]
    if lines := [*(way.kind for way in found.ways), *(f"{edge.kind} on its edge" for edge in found.edges), *crossings]:
        yield Readout("tracks", "With", ", ".join(dict.fromkeys(lines)))
    if found.region:
        yield Readout("flag", "Region", found.region)
    yield offer(
        scene,
        brush,
        {"at": [place.label], "map": place.map},
        ask=["terrain", "region", "crossing"] if found.ways else ["terrain", "region"],
        values={"terrain": found.terrain, "region": found.region, "crossing": found.crossing or "none"},
        options={"terrain": [Option(name, name.capitalize()) for name in scene.world.terrain_types()]},
        importance="editing",
    )


PARTS = (brush, lie_of_the_land)
