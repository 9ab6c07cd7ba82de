"""Stocking a zone with occupants, traps and treasure, and the GM's other offers on it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import FeatureSet, ZonesSet
from wending.engine.model.feature import Feature, FeatureKind, Place, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.mapping.atlas import MapName, place_named
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.zone.links import ZoneName, edit_link, link_card, reveal_link, zone_map
from wending.mapping.zone.zones import Across, Down
from wending.maps.zone.map import ZoneLight, ZoneMap
from wending.prep.maps.typed_zones import add_zones
from wending.procedures.supplies.loot import rolled_loot
from wending.procedures.supplies.packs import stow


class EditZone(Struct, frozen=True):
    at: ZoneName
    map: MapName = ""
    light: ZoneLight | None = None
    x: Across | None = None
    y: Down | None = None


@action("edit-zone", "Edit the zone", "light", EditZone)
def edit_zone(table: Table, args: EditZone) -> None:
    land = zone_map(table, args.map)
    name = place_named(land, args.at).label
    changes = {key: given for key in ("light", "x", "y") if (given := getattr(args, key)) is not None}
    zones = tuple(replace(zone, **changes) if zone.name == name else zone for zone in land.zones)
    table.record(ZonesSet(land.id, zones, land.links))
    table.tell_gm(f"{name} is {args.light}." if args.light else f"Redrew {name}.")


_STOCK: dict[str, tuple[FeatureKind, PlaceIcon, Visibility]] = {
    "occupant": ("creature", "creature", "obvious"),
    "trap": ("trap", "trap", "hidden"),
    "treasure": ("keyed", "chest", "obvious"),
}


class Stock(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]
    at: ZoneName
    what: Annotated[Literal["occupant", "trap", "treasure"], about("What")] = "occupant"
    map: MapName = ""
    holds: Annotated[str, paragraph("It holds", "such as: 40 gp, brass key")] = ""
    visibility: (
        Annotated[Visibility, about("How it is found", "a trap is hidden unless you say otherwise", minor=True)] | None
    ) = None
    text: Annotated[str, paragraph("Read aloud", "for a hidden trap, when it goes off", minor=True)] = ""
    gm_text: Annotated[str, paragraph("For the GM only", minor=True)] = ""


@action("stock", "Stock", "add", Stock)
def stock_zone(table: Table, args: Stock) -> None:
    place = place_named(zone_map(table, args.map), args.at)
    kind, icon, usually = _STOCK[args.what]
    visibility = args.visibility or usually
    feature = Feature(
        table.new_id("stock"), place, args.name, icon, visibility, args.text, gm_text=args.gm_text, kind=kind
    )
    table.record(FeatureSet(feature))
    if args.holds:
        for item in rolled_loot(table, args.holds):
            stow(table, feature.id, item)
    table.tell_gm(f"Put {args.name} in {place.label}.")


class Relocate(OneFeature, frozen=True):
    to: Annotated[str, line("To")]


@action("relocate", "Move it", "walk", Relocate)
def relocate(table: Table, args: Relocate) -> None:
    feature = feature_named(table, args.feature)
    moved = replace(feature, place=place_named(table.world.maps[feature.place.map], args.to))
    table.record(FeatureSet(moved))
    table.tell_gm(f"{feature.name} is now in {moved.place.label}.")


@display("place")
def zone_tools(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    land = scene.world.map_as(ZoneMap, place.map)
    zone = land.zone(place.label) if land else None
    if land is None or zone is None or scene.state.partial:
        return
    where = {"at": zone.name, "map": land.id}
    yield value_offer(scene, edit_zone, where, field_of(edit_zone, "light", zone.light), importance="editing")
    yield offer(
        scene,
        stock_zone,
        where | {"what": "occupant", "holds": ""},
        title="Occupant",
        icon="creature",
        importance="editing",
    )
    yield offer(
        scene, stock_zone, where | {"what": "trap", "holds": ""}, title="Trap", icon="trap", importance="editing"
    )
    yield offer(scene, stock_zone, where | {"what": "treasure"}, title="Treasure", icon="chest", importance="editing")
    yield offer(scene, add_zones, {"map": land.id}, values={"text": f"{zone.name} - "}, importance="editing")
    yield from (link_card(scene, land, zone.name, link) for link in land.links_of(zone.name))


@display("feature")
def relocate_offer(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    land = scene.world.map_as(ZoneMap, feature.place.map)
    if land and feature.kind == "creature":
        zones = [Option(zone.name, zone.name) for zone in land.zones]
        yield offer(scene, relocate, {"feature": id}, options={"to": zones}, importance="folded")


PARTS = (edit_zone, edit_link, reveal_link, stock_zone, relocate, zone_tools, relocate_offer)
