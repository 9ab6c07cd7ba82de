"""The actions that ask for something to be generated, and the offers of them.

They are `drafted`, so their rules only refuse what cannot be made. `add-generated` stores each result.
"""

from collections.abc import Iterator

from wending.content.generated.marks import generated_at
from wending.content.generated.requests import (
    GenerateDungeon,
    GenerateRegion,
    Reroll,
    SomethingHere,
    StarterTables,
    StockMap,
)
from wending.content.generated.subjects import generated_named, hex_map_named, hex_named
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.prep.generated.rewording import is_known, require_rerollable
from wending.prep.generated.tables import lacks


@action("generate-region", "Make me a region", "dice", GenerateRegion, drafted=True)
def generate_region(_table: Table, _args: GenerateRegion) -> None:
    """Any region that its arguments allow can be made."""


@action("generate-dungeon", "Make me a dungeon", "dice", GenerateDungeon, drafted=True)
def generate_dungeon(table: Table, args: GenerateDungeon) -> None:
    if args.entrance:
        hex_named(table, hex_map_named(table, ""), args.entrance)


@action("stock-map", "Stock this map", "dice", StockMap, drafted=True)
def stock_map(table: Table, args: StockMap) -> None:
    hex_map_named(table, args.map)


@action("starter-tables", "Add starter tables", "table", StarterTables, drafted=True)
def starter_tables(table: Table, args: StarterTables) -> None:
    hex_map_named(table, args.map)


@action("something-here", "Something here", "dice", SomethingHere, drafted=True)
def something_here(table: Table, args: SomethingHere) -> None:
    place = hex_named(table, hex_map_named(table, args.map), args.at)
    if reason := _why_not_stocked(table, place):
        raise Denied(reason)


def _why_not_stocked(scene: Scene, place: Place) -> str:
    """The reason that nothing can be put in a place, or blank if it is an empty hex of dry land."""
    found = scene.world.hex_at(place)
    if found is None or scene.world.terrain(found.terrain).look == "water":
        return f"There is no dry land at {place.label}."
    if any(each.is_fixture for each in scene.world.features_at(place)):
        return f"There is something in hex {place.label} already."
    return ""


@action("reroll", "Reroll", "dice", Reroll, drafted=True)
def reroll(table: Table, args: Reroll) -> None:
    require_rerollable(table, generated_named(table, args.feature))


@display("place")
def empty_hex(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if not (scene.state.partial or _why_not_stocked(scene, place)):
        where = {"at": place.label, "map": place.map}
        yield offer(scene, something_here, where, ask=[])
        yield offer(scene, something_here, where | {"sort": "dungeon"}, ask=[], title="A dungeon here", icon="stairs")


@display("feature")
def reroll_offer(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if not scene.state.partial and feature == generated_at(scene.world, feature.place) and not is_known(scene, id):
        yield offer(scene, reroll, {"feature": id}, ask=[], importance="editing")


@display("stocking")
def stocking_cards(scene: Scene, _: str) -> Iterator[Widget]:
    """A card for each hex map, with what it lacks, and the offer of a dungeon."""
    for land in scene.world.maps.values():
        if land.overland:
            yield _map_card(scene, land)
    kind = "square" if scene.book_for("square") else "zone"
    yield offer(scene, generate_dungeon, values={"kind": kind})


@display("editor")
def stocking_in_the_editor(scene: Scene, map: str) -> Iterator[Widget]:
    if scene.world.is_overland(map):
        offers = offer(scene, stock_map, {"map": map}, ask=[]), *_first_tables(scene, map)
        yield Card("stocking", "Fill it for me", "dice", offers=offers)


@display("tools")
def tables_at_hand(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and scene.land.overland:
        yield from _first_tables(scene, scene.land.id)


def _first_tables(scene: Scene, map: str) -> Iterator[Offer]:
    """The offer of starter tables, for as long as the campaign has no table at all."""
    if not scene.world.tables:
        yield offer(scene, starter_tables, {"map": map}, ask=[])


def _map_card(scene: Scene, land: AnyMap) -> Card:
    which = {"map": land.id}
    keyed = {each.place for each in scene.world.features_on(land.id) if each.is_fixture}
    readouts = [Readout("landmark", "Keyed hexes", f"{len(keyed):,}")]
    offers: list[Offer] = [offer(scene, stock_map, which, ask=[])]
    if missing := lacks(scene.world, hex_map_named(scene, land.id)):
        readouts.append(Readout("table", "No table for", ", ".join(missing), warn=True))
        offers.append(offer(scene, starter_tables, which, ask=[]))
    return Card(f"stocking/{land.id}", land.name, "compass", readouts=tuple(readouts), offers=tuple(offers))


PARTS = (
    generate_region, generate_dungeon, stock_map, starter_tables, something_here, reroll,
    empty_hex, reroll_offer, stocking_cards, stocking_in_the_editor, tables_at_hand,
)  # fmt: skip
