"""Treasure that lies on a map of any kind: putting it there, and taking it."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.map_keys.noted_treasure import first_untaken, marked_taken
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.features import GmText, HowFound, OneFeature, PlayersText, feature_named
from wending.mapping.handlers import handler_at
from wending.naming import listing
from wending.procedures.supplies.hoards import into_the_pool, take_all, take_part
from wending.procedures.supplies.loot import as_treasure, rolled_loot
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import stow

_ONLY_A_LIST = re.compile(r"[\w ,'’+-]+(?:\|.*)?")
"""Loot with no aside that players would read. What follows a bar is the GM's note."""


class NewTreasure(Struct, frozen=True):
    holds: Annotated[str, paragraph("It holds", "such as: 40 gp, brass key | a note for you alone", blank=False)]
    name: Annotated[str, line("Name", blank=False)] = "Treasure"
    at: Annotated[str, line("Place")] = ""
    map: MapName = ""
    visibility: HowFound = "obvious"
    text: PlayersText = ""
    gm_text: GmText = ""


@action("treasure", "Treasure", "chest", NewTreasure)
def put_treasure(table: Table, args: NewTreasure) -> None:
    place = place_named(map_named(table, args.map), args.at) if args.at else table.place
    id = table.new_id("treasure")
    table.record(FeatureSet(Feature(id, place, args.name, "chest", args.visibility, args.text, gm_text=args.gm_text)))
    for item in rolled_loot(table, args.holds):
        stow(table, id, item)
    table.tell_gm(f"Put {args.name} at {place.label}.")


class TakeNoted(OneFeature, frozen=True):
    text: Annotated[str, paragraph("They get", "players read this, but not what follows a |", blank=False)] = ""


@action("take-noted", "Take the treasure", "coins", TakeNoted)
def take_noted(table: Table, args: TakeNoted) -> None:
    """Hand over the treasure that the GM's notes on a place list, and write there that it is gone."""
    feature = feature_named(table, args.feature)
    noted = first_untaken(feature.gm_text)
    if noted is None:
        raise Denied(f"The notes on {feature.true_name} list no treasure that is still there.")
    if not args.text and not _ONLY_A_LIST.fullmatch(noted):
        raise Denied(f"“{noted}” has an aside that players would read, so say what they get.", argument="text")
    table.record(FeatureSet(replace(feature, gm_text=marked_taken(feature.gm_text, noted))))
    into_the_pool(table, [as_treasure(table, item) for item in rolled_loot(table, args.text or noted)], "")


@display("feature")
def what_it_holds(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    pack = scene.world.pack(id)
    if pack:
        yield Readout("cache", "Holds", listing(map(worded, pack)))
    if not scene.world.is_with(scene.group, feature.place):
        return
    if pack:
        yield offer(scene, take_all, {"feature": id}, importance="main")
    elif noted := first_untaken(feature.gm_text):
        if _ONLY_A_LIST.fullmatch(noted):
            yield offer(scene, take_noted, {"feature": id, "text": noted}, importance="main")
        else:  # It has asides, which the GM may not want read out.
            yield offer(scene, take_noted, {"feature": id}, values={"text": noted}, importance="main")


@display("place")
def treasure_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place) and not handler_at(scene.world, place).has_own_stocking:
        yield offer(scene, put_treasure, {"at": place.label, "map": place.map}, importance="editing")


PARTS = (put_treasure, take_all, take_part, take_noted, what_it_holds, treasure_offer)
