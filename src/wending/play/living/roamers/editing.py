"""Making, changing and removing roamers, for the GM."""

from itertools import pairwise
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.content.generated.subjects import hex_map_named
from wending.content.living.roamers.roamer import FASTEST, ROAMERS, WIDEST_RANGE, Gait, Roamer, round_of
from wending.content.living.roamers.tracks import ground_for
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, hex_cell, place_named
from wending.maps.hex.map import HexMap
from wending.play.living.roamers.meeting import OneRoamer
from wending.play.living.roamers.sending import add_roamers, reroute
from wending.procedures.encounters.slaying import keep_roamer, roamer_named

MOST_STOPS = 50
FURTHEST_STOP = 50
"""The most hexes from one stop of a route to the next."""

Name = Annotated[str, line("What roams", "such as the Grey Wyrm, or 2d4 wolves", blank=False)]
Lair = Annotated[str, line("Lair")]
Range = Annotated[int, about("Range", "hexes from its lair", ge=0, le=WIDEST_RANGE)]
Speed = Annotated[int, about("Speed", "hexes a day", ge=1, le=FASTEST)]
Sign = Annotated[str, line("Its sign", "players are told this, such as: scorched bracken")]
Route = Annotated[tuple[str, ...], about("Route", "stops to walk in a loop, in place of a range", minor=True)]
HowItMoves = Annotated[Gait, about("How it moves", minor=True)]
Notes = Annotated[str, paragraph("For the GM only", minor=True)]


class NewRoamer(Struct, frozen=True):
    name: Name
    lair: Lair = ""
    range: Range = 2
    speed: Speed = 2
    sign: Sign = ""
    route: Route = ()
    gait: HowItMoves = "walks"
    notes: Notes = ""
    map: MapName = ""


@action("roamer", "New roamer", "tracks", NewRoamer)
def new_roamer(table: Table, args: NewRoamer) -> None:
    land = hex_map_named(table, args.map)
    roamer = _checked(table, land, Roamer(**{name: given for name, given in asdict(args).items() if name != "map"}))
    add_roamers(table, land.id, [roamer])
    table.tell_gm(f"A roamer: {roamer.name}, {round_of(roamer)}.")


def _checked(scene: Scene, land: HexMap, roamer: Roamer) -> Roamer:
    """The roamer, with its hexes labelled as the map has them. Refuses one that could not make its round."""
    route = tuple(place_named(land, label).label for each in roamer.route for label in each.split())
    lair = roamer.lair and place_named(land, roamer.lair).label
    stops = [lair, *route] if lair else route
    if not stops:
        raise Denied("Give it a lair, or a route.", argument="lair")
    if len(route) > MOST_STOPS:
        raise Denied(f"A route has at most {MOST_STOPS} stops.", argument="route")
    ground = ground_for(scene.world, land, roamer.gait)
    for label in stops:
        if not ground.bears(hex_cell(label)):
            raise Denied(f"{label} is {land.ground(label)}, which is no place for something that {roamer.gait}.")
    for start, end in pairwise((*stops, stops[0])):
        if land.grid.distance(hex_cell(start), hex_cell(end)) > FURTHEST_STOP:
            raise Denied(f"{start} and {end} are over {FURTHEST_STOP} hexes apart. Add a stop between them.")
        if ground.way(hex_cell(start), hex_cell(end)) is None:
            raise Denied(f"Nothing that {roamer.gait} can get from {start} to {end}.")
    return replace(roamer, lair=lair, route=route)


class EditRoamer(OneRoamer, frozen=True):
    name: Name | None = None
    lair: Lair | None = None
    range: Range | None = None
    speed: Speed | None = None
    sign: Sign | None = None
    route: Route | None = None
    gait: HowItMoves | None = None
    notes: Notes | None = None


@action("edit-roamer", "Edit", "edit", EditRoamer)
def edit_roamer(table: Table, args: EditRoamer) -> None:
    """Change a roamer. A change to where it goes, or how fast, holds from the group's date on."""
    changes = {name: given for name, given in asdict(args).items() if given is not None}
    map, roaming = roamer_named(table, changes.pop("roamer"))
    old, land = roaming.roamer, table.world.map_as(HexMap, map)
    new = replace(old, **changes)
    if land and replace(new, name=old.name, sign=old.sign, notes=old.notes) != old:
        reroute(table, map, roaming, _checked(table, land, new))
    else:
        keep_roamer(table, map, replace(roaming, roamer=new))
    table.tell_gm(f"Edited the roamer {new.name}.")


@action("remove-roamer", "Remove", "remove", OneRoamer)
def remove_roamer(table: Table, args: OneRoamer) -> None:
    """Take a roamer out of the campaign, as if it had never been."""
    map, gone = roamer_named(table, args.roamer)
    land = table.world.maps[map]
    table.set_mark(ROAMERS, land, tuple(each for each in table.mark(ROAMERS, land) if each.id != gone.id))
    table.tell_gm(f"Removed the roamer {gone.roamer.name}.")


PARTS = (new_roamer, edit_roamer, remove_roamer)
