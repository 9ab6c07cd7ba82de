"""Typing a zone map as runs of rooms and links, and adding to one in the same way."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.maps.draft import ZoneMapDraft
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Option, Widget
from wending.mapping.atlas import MapName
from wending.mapping.zone.links import zone_map
from wending.mapping.zone.zones import check_size, join_up
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import Link, Zone
from wending.maps.zone.text import BadZones, read_zones
from wending.prep.maps.new_map import AddMap, add_map

Runs = Annotated[
    str,
    paragraph(
        "Zones", "a line for each run: Gate - Hall -door- Crypt (dark). Also -locked-, -secret-, -soundproof- and ->"
    ),
]


def _read(text: str) -> tuple[list[Zone], list[Link]]:
    try:
        return read_zones(text)
    except BadZones as error:
        raise Denied(str(error)) from None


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
    land, (zones, links) = zone_map(table, args.map), _read(args.text)
    new = [zone for zone in zones if not land.zone(zone.name)]
    respelt = (replace(each, a=land.label(each.a) or each.a, b=land.label(each.b) or each.b) for each in links)
    old = {frozenset((link.a, link.b)): link for link in land.links}
    links = [_laid_over(each, old.get(frozenset((each.a, each.b)))) for each in respelt]
    check_size(len(land.zones) + len(new), len(links))
    join_up(table, land, laid_out(new, [*land.links, *links], land.zones), links)
    table.tell_gm(f"Added to {land.name}: {args.text}")


def _laid_over(typed: Link, old: Link | None) -> Link:
    """A typed link over an old one. It changes only what it spells out, so a run can pass through joined zones."""
    if old is None:
        return typed
    way = typed if typed.one_way else old
    kind = old.kind if typed.kind == "open" else typed.kind
    return replace(way, kind=kind, soundproof=old.soundproof or typed.soundproof, opened_by=old.opened_by)


@display("prep")
def typing_card(scene: Scene, _: str) -> Iterator[Widget]:
    books = [Option(book.id, book.text.title) for book in scene.listed if "zone" in book.maps]
    fixed = {} if len(books) > 1 else {"book": ""}
    typing = offer(scene, type_map, fixed, values={"start": scene.group.place is None}, options={"book": books})
    yield Card("zone-map", "Or type rooms and links, and have them drawn", "door", offers=(typing,), section="Maps")


PARTS = (type_map, add_zones, typing_card)
