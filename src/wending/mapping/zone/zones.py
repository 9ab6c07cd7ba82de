"""Adding, joining, renaming and removing zones, one at a time."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import Event, ZonesSet
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, place_named
from wending.mapping.references import Marks, removing, require_vacant
from wending.mapping.zone.links import WhichLink, ZoneName, keyed_links, zone_map
from wending.mapping.zone.renaming import renaming
from wending.mapping.zone.sight import Sketch, exit_named
from wending.maps.zone.map import Link, LinkKind, Zone, ZoneLight, ZoneMap
from wending.maps.zone.text import LONGEST_NAME, MOST_LINKS, MOST_ZONES
from wending.naming import listing, numbered

NewName = Annotated[str, line("Name", blank=False)]
Across = Annotated[float, about("Across", ge=-1000, le=1000)]
Down = Annotated[float, about("Down", ge=-1000, le=1000)]


def join_up(table: Table, land: ZoneMap, zones: tuple[Zone, ...], links: Iterable[Link]) -> None:
    """Give the map these zones, and more links. One between zones that are already joined takes the old one's place."""
    joined = {frozenset((link.a, link.b)): link for link in land.links}
    for link in keyed_links(table, links):
        ends = frozenset((link.a, link.b))
        joined[ends] = replace(link, key=joined.get(ends, link).key)
    check_size(len(zones), len(joined))
    table.record(ZonesSet(land.id, zones, tuple(joined.values())))


def check_size(zones: int, links: int) -> None:
    """Refuse a map with too many zones or links."""
    if zones > MOST_ZONES or links > MOST_LINKS:
        raise Denied(f"A zone map has at most {MOST_ZONES} zones and {MOST_LINKS:,} links.")


def _tidied(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise Denied(f"A zone's name has at most {LONGEST_NAME} characters.")
    if exit_named(name):
        raise Denied(f"“{name}” is how players name an exit that they have not taken. Choose another name.")
    return name


class AddZone(Struct, frozen=True):
    name: NewName
    x: Across
    y: Down
    light: ZoneLight = "lit"
    map: MapName = ""


@action("add-zone", "Zone", "room", AddZone)
def add_zone(table: Table, args: AddZone) -> None:
    """Add a zone, with a number after its name if that is taken."""
    land, wanted = zone_map(table, args.map), _tidied(args.name)
    zone = Zone(_tidied(next(name for name in numbered(wanted) if not land.zone(name))), args.light, args.x, args.y)
    join_up(table, land, (*land.zones, zone), ())
    table.tell_gm(f"Added {zone.name} to {land.name}.")


class JoinZones(WhichLink, frozen=True, kw_only=True):
    kind: LinkKind = "open"
    one_way: Annotated[bool, about("One way only")] = False
    soundproof: bool = False


@action("join-zones", "Link", "link", JoinZones)
def join_zones(table: Table, args: JoinZones) -> None:
    land = zone_map(table, args.map)
    here, there = (place_named(land, name).label for name in (args.at, args.to))
    if here == there:
        raise Denied("A link joins two zones. Drag from one to another.")
    join_up(table, land, land.zones, [Link(here, there, args.kind, args.one_way, args.soundproof)])
    table.tell_gm(f"{here} to {there}: {args.kind}.")


class WhichZone(Struct, frozen=True, kw_only=True):
    at: ZoneName
    map: MapName = ""


class RenameZone(WhichZone, frozen=True, kw_only=True):
    name: NewName


@action("rename-zone", "Rename", "edit", RenameZone)
def rename_zone(table: Table, args: RenameZone) -> None:
    """Rename a zone, at once for everyone who knows it."""
    land, name = zone_map(table, args.map), _tidied(args.name)
    zone = place_named(land, args.at)
    if name == zone.label or land.label(name) not in (None, zone.label):
        raise Denied(f"There is already a zone called “{name}”.")
    table.record(*renaming(table.parts(Mark), zone, name, table.world))
    table.tell_gm(f"{zone.label} is now called {name}.")
    table.teach(sorted(table.state.minds), partial(renaming, table.parts(Mark), zone, name))


@action("remove-zone", "Remove the zone", "remove", WhichZone)
def remove_zone(table: Table, args: WhichZone) -> None:
    """Remove a zone, its links and all that is in it.

    Someone who knows only an exit to the zone keeps that exit on their map until they next see it.
    """
    land = zone_map(table, args.map)
    zone, world = place_named(land, args.at), table.world
    require_vacant(world, partial(_belongs_to, zone), zone.label)
    things = [each.true_name for each in world.features_at(zone)]
    zones = tuple(each for each in land.zones if each.name != zone.label)
    links = tuple(link for link in land.links if zone.label not in (link.a, link.b))
    table.record(*removing(table.parts(Mark), partial(_belongs_to, zone), world), ZonesSet(land.id, zones, links))
    table.tell_gm(f"Removed {zone.label} from {land.name}{f', with {listing(things)}' if things else ''}.")
    table.teach(sorted(table.state.minds), partial(_rubbed_out, table.parts(Mark), zone_map(table, land.id), zone))


def _belongs_to(zone: Place, place: Place) -> bool:
    """Whether a place is the zone itself, or an exit that is named after it."""
    found = exit_named(place.label)
    return place.map == zone.map and zone.label == (found[1] if found else place.label)


def _rubbed_out(marks: Marks, land: ZoneMap, zone: Place, known: Knowledge) -> Iterator[Event]:
    sketch = Sketch(land, known)
    if zone.label in sketch.zones:
        sketch.forget(zone.label)
        yield from (*removing(marks, partial(_belongs_to, zone), known), *sketch.news())


PARTS = (add_zone, join_zones, rename_zone, remove_zone)
