"""A group's pins. Anyone can put one anywhere, on unknown land too, and it says nothing of what is there."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.sharing import KNOWN
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.atlas import MapName, label_named, map_named
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import drawn_at, remove_in_plain_sight, show_feature
from wending.procedures.travel.lost import meant_by

MOST_PINS = 500
PINS = Mark("common.pins", tuple[str, ...], (), on=Group, seen_by="group", shared=KNOWN)
"""The ids of the features that are a group's pins."""


class Pin(Struct, frozen=True):
    at: Annotated[str, line("Place")]
    text: Annotated[str, line("Pin", "your companions see it too", blank=False)]
    map: MapName = ""


@action("pin", "Pin", "pin", Pin, access="player", at_home=True)
def pin(table: Table, args: Pin) -> None:
    pins = table.mark(PINS, table.group)
    if len(pins) >= MOST_PINS:
        raise Denied(f"A group has at most {MOST_PINS} pins. Take some out first.")
    land = map_named(table.believed(), args.map)
    spot = Place(land.id, label_named(land, args.at))
    place = meant_by(table, spot) if table.by else spot
    feature = Feature(table.new_id("pin"), place, args.text, "pin", "secret")
    table.record(FeatureSet(feature))
    table.set_mark(PINS, table.group, (*pins, feature.id))
    if table.by is None and table.group.believes:  # The GM points at the true map.
        spot = drawn_at(table, feature)
    show_feature(table, table.minds, replace(feature, place=spot), f"Pinned at {spot.label}: {args.text}")


@action("unpin", "Take out the pin", "remove", OneFeature, access="player", at_home=True)
def unpin(table: Table, args: OneFeature) -> None:
    feature = feature_named(table, args.feature)
    pins = table.mark(PINS, table.group)
    if feature.id not in pins:
        raise Denied("That is not one of the group's pins.")
    spot = table.known.features.get(feature.id, feature).place
    remove_in_plain_sight(table, feature.id)
    table.set_mark(PINS, table.group, tuple(id for id in pins if id != feature.id))
    table.tell_group(f"A pin is taken out of {spot.label}.")


@display("place")
def pin_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    where = {"at": place.label, "map": place.map}
    yield offer(scene, pin, where, importance="ordinary" if scene.is_a_players else "folded")


@display("feature")
def unpin_offer(scene: Scene, id: str) -> Iterator[Widget]:
    if id in scene.mark(PINS, scene.group):
        yield offer(scene, unpin, {"feature": id})


PARTS = (PINS, pin, unpin, pin_offer, unpin_offer)
