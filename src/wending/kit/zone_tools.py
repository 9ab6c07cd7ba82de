"""The GM's hand on a zone map: typing one, adding to it, and stocking it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.arguments import about, line, paragraph
from wending.engine.command import Denied
from wending.engine.draft import ZoneMapDraft
from wending.engine.events import FeatureSet, ZonesSet
from wending.engine.feature import Feature, Place, Visibility
from wending.engine.offers import field_of, offer, value
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Card, Offer, Option, Widget
from wending.kit.atlas import MapName, map_named, place_named
from wending.kit.features import Which, feature_named
from wending.kit.loot import rolled_loot
from wending.kit.new_map import AddMap, add_map, keyed_links
from wending.kit.packs import stow
from wending.kit.zone_sight import Sketch, redraw
from wending.maps.zone_layout import laid_out
from wending.maps.zone_text import MOST_ZONES, BadZones, read_zones
from wending.maps.zones import Link, Zone, ZoneLight, ZoneMap

Runs = Annotated[
    str,
    paragraph(
        "Zones", "a line for each run: Gate - Hall -door- Crypt (dark). Also -locked-, -secret-, -soundproof- and ->"
    ),
]
ZoneName = Annotated[str, line("Zone")]


def _read(text: str) -> tuple[list[Zone], list[Link]]:
    try:
        return read_zones(text)
    except BadZones as error:
        raise Denied(str(error)) from None


def zone_map(scene: Scene, name: str) -> ZoneMap:
    if not isinstance(land := map_named(scene, name), ZoneMap):
        raise Denied(f"{land.name} is not a zone map.")
    return land


class TypeMap(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]
    text: Runs
    start: Annotated[bool, about("Put the group in its first zone")] = False
    entrance: Annotated[str, line("Or enter it from the hex", minor=True)] = ""
    book: Annotated[str, line("Run by", minor=True)] = ""


@action("zone-map", "Type a zone map", "door", TypeMap)
def type_map(table: Table, args: TypeMap) -> None:
    zones, links = _read(args.text)
    draft = ZoneMapDraft(args.name, laid_out(zones, links), tuple(links), arrival=zones[0].name)
    add_map.rule(table, AddMap(draft, zones[0].name if args.start else "", args.entrance, args.book))


class AddZones(Struct, frozen=True):
    text: Runs
    map: MapName = ""


@action("add-zones", "Add zones or links", "add", AddZones)
def add_zones(table: Table, args: AddZones) -> None:
    """A link between two zones that are already joined takes the old one's place."""
    land, (zones, links) = zone_map(table, args.map), _read(args.text)
    new = [zone for zone in zones if not land.zone(zone.name)]
    if len(land.zones) + len(new) > MOST_ZONES:
        raise Denied(f"A zone map has at most {MOST_ZONES} zones.")
    joined = {frozenset((link.a, link.b)): link for link in land.links}
    for link in keyed_links(
        table, (replace(each, a=land.label(each.a) or each.a, b=land.label(each.b) or each.b) for each in links)
    ):
        ends = frozenset((link.a, link.b))
        joined[ends] = replace(link, key=joined.get(ends, link).key)
    table.record(ZonesSet(land.id, laid_out(new, list(joined.values()), land.zones), tuple(joined.values())))
    table.tell_gm(f"Added to {land.name}: {args.text}")


class EditZone(Struct, frozen=True):
    at: ZoneName
    map: MapName = ""
    light: ZoneLight | None = None
    x: Annotated[float, about("Across", ge=-1000, le=1000)] | None = None
    y: Annotated[float, about("Down", ge=-1000, le=1000)] | None = None


@action("edit-zone", "Edit the zone", "light", EditZone)
def edit_zone(table: Table, args: EditZone) -> None:
    land = zone_map(table, args.map)
    name, changes = (
        place_named(land, args.at).label,
        {key: given for key in ("light", "x", "y") if (given := getattr(args, key)) is not None},
    )
    table.record(
        ZonesSet(
            land.id, tuple(replace(zone, **changes) if zone.name == name else zone for zone in land.zones), land.links
        )
    )
    table.tell_gm(f"{name} is {args.light}." if args.light else f"Redrew {name}.")


class WhichLink(Struct, frozen=True, kw_only=True):
    at: ZoneName
    to: ZoneName
    map: MapName = ""


def link_named(scene: Scene, args: WhichLink) -> tuple[ZoneMap, Link]:
    land = zone_map(scene, args.map)
    ends = {place_named(land, name).label for name in (args.at, args.to)}
    link = next((each for each in land.links if {each.a, each.b} == ends), None)
    if link is None:
        raise Denied(f"No link joins {args.at} to {args.to}.")
    return land, link


def put_link(table: Table, land: ZoneMap, key: str, link: Link | None) -> None:
    links = (link if each.key == key else each for each in land.links)
    table.record(ZonesSet(land.id, land.zones, tuple(filter(None, links))))


class EditLink(WhichLink, frozen=True, kw_only=True):
    kind: Annotated[Literal["open", "door", "locked", "secret", "gone"], about("It is")] | None = None
    one_way: Annotated[bool, about("Only from here")] = False
    soundproof: bool = False


@action("edit-link", "Edit", "edit", EditLink)
def edit_link(table: Table, args: EditLink) -> None:
    land, old = link_named(table, args)
    here, kind = place_named(land, args.at).label, args.kind or old.kind
    ends = (here, old.beyond(here)) if args.one_way else (old.a, old.b)
    put_link(
        table, land, old.key, None if kind == "gone" else Link(*ends, kind, args.one_way, args.soundproof, old.key)
    )
    table.tell_gm(f"{old.a} to {old.b}: {kind}.")


@action("reveal-link", "Reveal", "reveal", WhichLink)
def reveal_link(table: Table, args: WhichLink) -> None:
    land, link = link_named(table, args)
    known = table.known.map_as(ZoneMap, land.id)
    ends = [name for name in (table.place.label, link.a, link.b) if link.leaves(name) and known and known.zone(name)]
    if not ends:
        raise Denied("They know neither end of it.")
    show_link(table, land, link, ends[0])


def show_link(table: Table, land: ZoneMap, link: Link, zone: str) -> None:
    redraw(table, table.minds, land, partial(Sketch.notice, link=link, zone=zone), f"A secret way leads out of {zone}.")


class Stock(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]
    at: ZoneName
    what: Annotated[Literal["occupant", "trap", "treasure"], about("What")] = "occupant"
    map: MapName = ""
    holds: Annotated[str, paragraph("It holds", "such as: 40 gp, brass key")] = ""
    visibility: (
        Annotated[Visibility, about("How it is found", "a trap is hidden unless you say otherwise", minor=True)] | None
    ) = None
    text: Annotated[str, paragraph("Read aloud", minor=True)] = ""
    gm_text: Annotated[str, paragraph("For the GM only", minor=True)] = ""


@action("stock", "Stock", "add", Stock)
def stock_zone(table: Table, args: Stock) -> None:
    place, visibility = (
        place_named(zone_map(table, args.map), args.at),
        args.visibility or ("hidden" if args.what == "trap" else "obvious"),
    )
    feature = Feature(table.new_id("stock"), place, args.name, "chest", visibility, args.text, gm_text=args.gm_text)
    if args.what != "treasure":
        feature = replace(feature, icon=(kind := "trap" if args.what == "trap" else "creature"), kind=kind)
    table.record(FeatureSet(feature))
    for item in rolled_loot(table, args.holds) if args.holds else ():
        stow(table, feature.id, item)
    table.tell_gm(f"Put {args.name} in {place.label}.")


class Relocate(Which, frozen=True):
    to: Annotated[str, line("To")]


@action("relocate", "Move it", "walk", Relocate)
def relocate(table: Table, args: Relocate) -> None:
    feature = feature_named(table, args.feature)
    table.record(FeatureSet(moved := replace(feature, place=place_named(table.world.maps[feature.place.map], args.to))))
    table.tell_gm(f"{feature.name} is now in {moved.place.label}.")


def _link_card(scene: Scene, land: ZoneMap, zone: str, link: Link) -> Card:
    which, known = {"at": zone, "to": link.beyond(zone), "map": land.id}, scene.known.map_as(ZoneMap, land.id)
    facts = [link.kind, *["one-way"] * link.one_way, *["soundproof"] * link.soundproof]
    offers = (
        [offer(scene, reveal_link, which)] if link.kind == "secret" and not (known and known.link(link.key)) else []
    )
    offers += [offer(scene, edit_link, which, values=asdict(link))] if link.leaves(zone) else []
    offers += [each for each in scene.widgets("link", f"{Place(land.id, zone)}\n{link.key}") if isinstance(each, Offer)]
    title = f"{'To' if link.leaves(zone) else 'From'} {link.beyond(zone)}"
    return Card(f"{zone}/{link.beyond(zone)}", title, "door", ", ".join(facts), offers=tuple(offers), section="Links")


@display("place")
def zone_tools(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    land = scene.world.map_as(ZoneMap, place.map)
    zone = land.zone(place.label) if land else None
    if land is None or zone is None or scene.state.partial:
        return
    where = {"at": zone.name, "map": land.id}
    yield value(scene, edit_zone, where, field_of(edit_zone, "light", zone.light))
    yield offer(scene, stock_zone, where | {"what": "occupant", "holds": ""}, title="Occupant", icon="creature")
    yield offer(scene, stock_zone, where | {"what": "trap", "holds": ""}, title="Trap", icon="trap")
    yield offer(scene, stock_zone, where | {"what": "treasure"}, title="Treasure", icon="chest")
    yield offer(scene, add_zones, {"map": land.id}, values={"text": f"{zone.name} - "})
    yield from (_link_card(scene, land, zone.name, link) for link in land.links_of(zone.name))


@display("feature")
def wander(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if (
        feature.kind == "creature"
        and not scene.state.partial
        and (land := scene.world.map_as(ZoneMap, feature.place.map))
    ):
        yield offer(
            scene, relocate, {"feature": id}, options={"to": [Option(zone.name, zone.name) for zone in land.zones]}
        )


@display("prep")
def typing_card(scene: Scene, _: str) -> Iterator[Widget]:
    books = [Option(book.id, book.text.title) for book in scene.listed if "zone" in book.maps]
    fixed = {} if len(books) > 1 else {"book": ""}
    typing = offer(scene, type_map, fixed, values={"start": scene.group.place is None}, options={"book": books})
    yield Card("zone-map", "Rooms and links, with no squares", "door", offers=(typing,), section="Zone maps")


PARTS = (type_map, add_zones, edit_zone, edit_link, reveal_link, stock_zone, relocate, zone_tools, wander, typing_card)
