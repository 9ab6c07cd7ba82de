"""Editing the links of a zone map, and revealing secret ones."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import the
from wending.engine.model.events import ZonesSet
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.slots import LinkEnd
from wending.engine.widgets.vocabulary import Card, Offer
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.zone.sight import Sketch, redraw, their_map
from wending.maps.zone.map import Link, ZoneMap

ZoneName = Annotated[str, line("Zone")]


def zone_map(scene: Scene, name: str) -> ZoneMap:
    land = map_named(scene, name)
    if not isinstance(land, ZoneMap):
        raise Denied(f"{land.name} is not a zone map.")
    return land


class WhichLink(Struct, frozen=True, kw_only=True):
    at: ZoneName
    to: ZoneName
    map: MapName = ""


def link_between(scene: Scene, at: str, to: str, map: str) -> tuple[ZoneMap, Link]:
    land = zone_map(scene, map)
    ends = {place_named(land, name).label for name in (at, to)}
    link = next((each for each in land.links if {each.a, each.b} == ends), None)
    if link is None:
        raise Denied(f"No link joins {at} to {to}.")
    return land, link


def put_link(table: Table, land: ZoneMap, key: str, link: Link | None) -> None:
    """Replace the link with this key or, given None, remove it."""
    links = (link if each.key == key else each for each in land.links)
    table.record(ZonesSet(land.id, land.zones, tuple(each for each in links if each)))


class EditLink(WhichLink, frozen=True, kw_only=True):
    """Changes to a link. What is not given stays as it is."""

    kind: Annotated[Literal["open", "door", "locked", "secret", "gone"], about("It is")] | None = None
    one_way: Annotated[bool, about("Only from here")] | None = None
    soundproof: bool | None = None
    opened_by: Annotated[str, line("Its key", "the name of the item that opens it", minor=True)] | None = None


@action("edit-link", "Edit", "edit", EditLink)
def edit_link(table: Table, args: EditLink) -> None:
    land, link = link_between(table, args.at, args.to, args.map)
    if args.one_way is not None:
        here = place_named(land, args.at).label
        link = replace(link, a=here, b=link.beyond(here), one_way=args.one_way)
    if args.soundproof is not None:
        link = replace(link, soundproof=args.soundproof)
    if args.opened_by is not None:
        link = replace(link, opened_by=args.opened_by)
    kind = args.kind or link.kind
    put_link(table, land, link.key, None if kind == "gone" else replace(link, kind=kind))
    table.tell_gm(f"{link.a} to {link.b}: {kind}.")


@action("reveal-link", "Reveal", "reveal", WhichLink)
def reveal_link(table: Table, args: WhichLink) -> None:
    """Tell the group of a link: from the end where it stands, or else from an end that it knows."""
    land, link = link_between(table, args.at, args.to, args.map)
    ends = [name for name in (link.a, link.b) if link.leaves(name) and their_map(table, land.id).zone(name)]
    if not ends:
        raise Denied("They know no zone that it leads out of.")
    show_link(table, land, link, max(ends, key=lambda name: Place(land.id, name) == table.group.place))


def show_link(table: Table, land: ZoneMap, link: Link, zone: str) -> None:
    redraw(table, table.minds, land, partial(Sketch.notice, link=link, zone=zone), f"A secret way leads out of {zone}.")


def link_card(scene: Scene, land: ZoneMap, zone: str, link: Link) -> Card:
    """The GM's card for a link, as seen from the zone at one end."""
    beyond, offers = link.beyond(zone), []
    which = {"at": zone, "to": beyond, "map": land.id}
    is_unfound = link.kind == "secret" and not their_map(scene, land.id).link(link.key)
    if is_unfound:
        offers.append(offer(scene, reveal_link, which))
    if link.leaves(zone):
        offers.append(
            offer(
                scene, edit_link, which, values={"kind": link.kind, "opened_by": link.opened_by}, importance="editing"
            )
        )
    end = LinkEnd(Place(land.id, zone), link.key)
    offers += [each for each in scene.widgets("link", str(end)) if isinstance(each, Offer)]
    title = f"{'To' if link.leaves(zone) else 'From'} {beyond}"
    facts: list[str] = [link.kind]
    if link.kind == "locked" and link.opened_by:
        facts.append(f"opened by {the(link.opened_by)}")
    if link.one_way:
        facts.append("one-way")
    if link.soundproof:
        facts.append("soundproof")
    return Card(
        f"{zone}/{beyond}",
        title,
        "door",
        ", ".join(facts),
        offers=tuple(offers),
        section="Links",
        importance="ordinary" if is_unfound else "editing",
    )


def keyed_links(table: Table, links: Iterable[Link]) -> tuple[Link, ...]:
    """The links, each with a new key."""
    return tuple(replace(link, key=table.new_id("link", link.a, link.b)) for link in links)
