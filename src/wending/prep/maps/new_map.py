"""Adding a map to the campaign."""

from itertools import count
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from wending.common.wording import counted
from wending.content.maps.draft import FeatureDraft, MapDraft, MapSource
from wending.engine.model.events import (
    FeatureSet,
)
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Furnished
from wending.engine.rules.table import Table
from wending.mapping.atlas import label_named, place_named, put_group
from wending.naming import numbered
from wending.play.world.entrances import join_places
from wending.prep.maps.builders import builder
from wending.procedures.supplies.loot import rolled_loot
from wending.procedures.supplies.packs import stow


class AddMap(Struct, frozen=True):
    """A map to add.

    - `start`: the label of the place where the group is put.
    - `entrance`: the label of a hex in the campaign. If given, that hex leads to `start`, and the group is not moved.
    - `book`: the id of the book that is to run a zone map.
    - `source`: only for the journal to keep, so that a newer copy of the file is recognised and read in the same way.
    """

    draft: MapDraft
    start: Annotated[str, line("Start")] = ""
    entrance: Annotated[str, line("Entrance")] = ""
    book: Annotated[str, line("Run by")] = ""
    source: MapSource = MapSource()


@action("add-map", "Add a map", "add", AddMap)
def add_map(table: Table, args: AddMap) -> None:
    outside = entrance_named(table, args.entrance) if args.entrance else None
    land = lay_map(table, args.draft, args.book)
    if outside:
        arrival = args.start or args.draft.arrival
        if not arrival:
            raise Denied("Say where the entrance leads: pick the place of arrival.")
        join_places(table, outside, place_named(land, arrival))
    elif args.start:
        put_group(table, place_named(land, args.start))


def lay_map(table: Table, draft: MapDraft, book: str = "") -> AnyMap:
    """Add a map with its features. For several in one command, lay each `table.ids_within` a name of its own."""
    id, taken = table.new_id("map"), {land.name.casefold() for land in table.world.maps.values()}
    name = next(name for name in numbered(draft.name) if name.casefold() not in taken)
    size = builder(draft).lay(table, id, name, book)
    land = table.world.maps[id]
    for feature in draft.features:
        add_feature(table, land, feature)
    table.tell_gm(f"Added the map {name}: {counted(size, land.kind, land.plural)}.")
    return land


def entrance_named(table: Table, label: str) -> Place:
    """The place with this label on the hex map where the group last stood, or else the newest."""
    overland = [land for land in table.world.maps.values() if land.overland]
    if not overland:
        raise Denied("There is no hex map for the entrance to be on.")
    outside = table.group.outside
    return place_named(table.world.maps[outside.map] if outside else overland[-1], label)


def add_feature(table: Table, land: AnyMap, feature: FeatureDraft, id: str = "") -> Feature:
    """Key a feature to a map, with what it holds. Unless it is given an id, it gets a new one."""
    fields = asdict(feature)
    at, holds, numbers = fields.pop("at"), fields.pop("holds"), fields.pop("numbers")
    # A room's place is the corner of the box round it, which for a round room is in the rock.
    place = Place(land.id, label_named(land, at)) if feature.kind == "room" else place_named(land, at)
    # Numbered only among its namesakes, so that an id says nothing of what else is keyed here.
    ids = (table.new_id(place.label, feature.name, feature.visibility, str(number)) for number in count())
    id = id or next(each for each in ids if each not in table.world.features)
    table.record(FeatureSet(Feature(id, place, **fields)))
    if holds:
        for item in rolled_loot(table, holds):
            stow(table, id, item)
    if numbers:
        table.announce(Furnished(id, numbers))
    return table.world.features[id]


PARTS = (add_map,)
