"""Ways between maps: a hex's entrance to a site, and stairs."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import ELSEWHERE, Feature, Place
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered, TakingAWay
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import find
from wending.mapping.handlers import handler_at
from wending.procedures.travel.boats import leave_boat

SITES = TEXT.rule("sites")
NEAR = TEXT.setting("way_out_squares", int)


def join_places(table: Table, one: Place, other: Place, *, both_ways: bool = True) -> None:
    """Make one place lead to another, and back again if it is to go `both_ways`."""
    _make_way(table, one, other)
    if both_ways:
        _make_way(table, other, one)


def _make_way(table: Table, here: Place, there: Place) -> None:
    """Use a way that the GM has already keyed here, such as a cave or stairs, or else make one."""
    ways = (each for each in table.world.features_at(here) if each.role in ("stairs", "entrance"))
    way = next((each for each in ways if each.leads_to in (None, there)), None)
    way = way or Feature(table.new_id("way", str(here)), here, _name_of_way(table.world, here, there), "stairs")
    table.record(FeatureSet(replace(way, leads_to=there)))
    table.tell_gm(f"{way.name} at {here.label} leads to {there.label} on {table.world.maps[there.map].name}.")


def _name_of_way(world: World, here: Place, there: Place) -> str:
    if world.is_overland(here.map):
        return "Entrance"
    return "Way out" if world.is_overland(there.map) else "Stairs"


class NewWay(Struct, frozen=True):
    at: Annotated[str, line("Place")]
    to_map: Annotated[str, line("Leads to the map")]
    to: Annotated[str, line("Arriving at", "pick it on the map, or type it")]
    both_ways: Annotated[bool, about("And back again")] = True
    map: MapName = ""


@action("link", "Add a way to another map", "stairs", NewWay)
def link(table: Table, args: NewWay) -> None:
    here = place_named(map_named(table, args.map), args.at)
    there = place_named(map_named(table, args.to_map), args.to)
    if here == there:
        raise Denied("A way cannot lead to where it starts.")
    join_places(table, here, there, both_ways=args.both_ways)


def _is_at(scene: Scene, way: Feature) -> bool:
    if not scene.world.is_with(scene.group, way.place):
        return False
    standing = [each.place for each in scene.members if each.place] if scene.members else [scene.place]
    return handler_at(scene.world, way.place).in_reach(scene.world, way, standing, scene.setting(NEAR).value)


@action("enter", "Go through", "stairs", OneFeature, access="leader", holds="group")
def enter(table: Table, args: OneFeature) -> None:
    """Take the group through an entrance or by stairs, to where it leads."""
    way = feature_named(table, args.feature)
    if way.leads_to is None:
        raise Denied(f"{way.name} leads nowhere.")
    believed = table.believed()
    table.require(_is_at(believed, believed.world.features[way.id]), f"Someone must first get to {way.name}.", SITES)
    if way.leads_to == ELSEWHERE:
        return
    leave_boat(table)
    site = table.world.maps[way.leads_to.map]
    for each in table.world.features_at(way.place):
        if each.id == way.id or each.name.casefold() == site.name.casefold():
            _learn_of(table, each)
    table.tell_group(f"{table.group.name} comes to {site.name}.")
    for way_back in table.world.features_at(way.leads_to):
        if way_back.leads_to == way.place and way_back.visibility != "obvious":
            _learn_of(table, way_back)
    table.announce(TakingAWay())
    table.move_group(way.leads_to)


def _learn_of(table: Table, feature: Feature) -> None:
    """Tell the group of a way that it goes through, or of the site's own entry in the key, however secret it was."""
    if feature.id not in table.known.features:
        find(table, feature)


@reaction(Entered)
def know_the_entrance(table: Table, entered: Entered) -> None:
    """Tell a group of a site's entrance when the GM puts it straight inside, from that entrance's hex."""
    outside = table.group.outside
    site = entered.place.map
    if outside is None or site in table.known.maps:
        return
    entrances = [each for each in table.world.features_at(outside) if each.leads_to and each.leads_to.map == site]
    if entrances and not any(each.id in table.known.features for each in entrances):
        find(table, entrances[0])


@display("feature")
def way_through(scene: Scene, id: str) -> Iterator[Widget]:
    way = scene.world.features[id]
    if way.leads_to and way.leads_to != ELSEWHERE:
        yield Readout("stairs", "Leads to", f"{scene.world.maps[way.leads_to.map].name}, {way.leads_to.label}")
    if way.leads_to and scene.world.is_with(scene.group, way.place):
        yield offer(
            scene, enter, {"feature": id}, title="Go in" if scene.world.hex_at(way.place) else "", importance="main"
        )


@display("place")
def link_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    others = [Option(land.id, land.name) for land in reversed([*scene.world.maps.values()]) if land.id != place.map]
    if others and scene.world.ground_at(place):
        form = offer(
            scene, link, {"at": place.label, "map": place.map}, options={"to_map": others}, importance="editing"
        )
        fields = (replace(each, place_on="to_map") if each.name == "to" else each for each in form.fields)
        yield replace(form, fields=tuple(fields))


PARTS = (link, enter, know_the_entrance, way_through, link_offer)
