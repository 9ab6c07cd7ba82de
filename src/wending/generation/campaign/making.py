"""Answering each of a GM's requests with a result that the campaign can store."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wending.content.generated.marks import stock_of, stocked_at
from wending.content.generated.requests import (
    GenerateDungeon,
    GenerateRegion,
    Reroll,
    SomethingHere,
    StarterTables,
    StockMap,
)
from wending.content.generated.results import (
    Living,
    LivingChange,
    Made,
    MadeDungeon,
    MadePlaces,
    MadeRegion,
    MadeTables,
    NewPlaces,
    NewTables,
)
from wending.content.generated.subjects import generated_named, hex_map_named, hex_named
from wending.content.maps.draft import FeatureDraft
from wending.content.stock import Stock
from wending.engine.rules.scene import Scene
from wending.generation import stocking
from wending.generation.campaign.reading import as_draft, crossed, materials_of
from wending.generation.chance import Chance
from wending.generation.dungeons import DungeonRequest, deal_dungeon
from wending.generation.progress import Progress
from wending.generation.regions import RegionRequest, make_region
from wending.generation.roller import Roller
from wending.generation.stocking.living import living_of
from wending.generation.stocking.map_to_stock import MapToStock
from wending.generation.stocking.result import Stocking
from wending.generation.stocking.rumours import rumour_tables


def made_for(scene: Scene, request: Struct, progress: Progress) -> Made:
    """The result of a request, which must have a seed. Raises `Denied`."""
    match request:
        case GenerateRegion():
            return _region(scene, request, progress)
        case GenerateDungeon():
            return _dungeon(scene, request, progress)
        case StockMap():
            return _places(scene, request, progress)
        case SomethingHere():
            return _one_place(scene, request, progress)
        case Reroll():
            return _another_place(scene, request, progress)
        case StarterTables():
            return _tables(scene, request, progress)
    raise TypeError(f"Nothing drafts a {type(request).__name__}.")


def _region(scene: Scene, args: GenerateRegion, progress: Progress) -> MadeRegion:
    request = RegionRequest(args.columns, args.rows, args.climate, args.name)
    made = make_region(args.seed, request, materials_of(scene, progress, args.dungeons))
    return MadeRegion(args.seed, replace(made.map, features=()), made.calendar, _changes(None, made.stocking))


def _dungeon(scene: Scene, args: GenerateDungeon, progress: Progress) -> MadeDungeon:
    """A dungeon that suits the climate of the map that it is entered from, if any."""
    materials = materials_of(scene, progress, args.kind)
    request = DungeonRequest(materials.dungeons, args.rooms or 0, args.levels, args.purpose.lower(), args.name)
    map, at = "", ""
    if args.entrance:
        land = hex_map_named(scene, "")
        map, at = land.id, hex_named(scene, land, args.entrance).label
        above = MapToStock(as_draft(scene.world, land), args.seed, materials, stock_of(scene.world, land))
        request = replace(request, climate=above.stock.climate)
    roller = Roller(materials.words.in_climate(request.climate), Chance(args.seed))
    made = deal_dungeon(roller, request, materials.creatures)
    front = FeatureDraft(at, made.name, made.icon, text=made.text, gm_text=made.gm_text)
    return MadeDungeon(args.seed, made.draft, made.creatures, front, map)


def _places(scene: Scene, args: StockMap, progress: Progress) -> MadePlaces:
    land = hex_map_named(scene, args.map)
    stock = stock_of(scene.world, land)
    draft, materials = as_draft(scene.world, land), materials_of(scene, progress)
    made = stocking.stock_map(draft, args.seed, materials, stock, left_empty=crossed(scene, land))
    return MadePlaces(args.seed, land.id, _changes(stock, made))


def _one_place(scene: Scene, args: SomethingHere, progress: Progress) -> MadePlaces:
    land = hex_map_named(scene, args.map)
    at, stock = hex_named(scene, land, args.at).label, stock_of(scene.world, land)
    materials = materials_of(scene, progress)
    made = stocking.something_here(as_draft(scene.world, land), at, args.seed, materials, stock, args.sort)
    return MadePlaces(args.seed, land.id, _changes(stock, made))


def _another_place(scene: Scene, args: Reroll, progress: Progress) -> MadePlaces:
    place = generated_named(scene, args.feature).place
    land = hex_map_named(scene, place.map)
    stock = stock_of(scene.world, land)
    made = stocking.reroll(as_draft(scene.world, land), place.label, args.seed, materials_of(scene, progress), stock)
    changes = replace(_changes(stock, made), replaced=stocked_at(scene.world, place))
    return MadePlaces(args.seed, land.id, changes)


def _tables(scene: Scene, args: StarterTables, progress: Progress) -> MadeTables:
    land = hex_map_named(scene, args.map)
    materials, stock = materials_of(scene, progress), stock_of(scene.world, land)
    made = stocking.starter_tables(as_draft(scene.world, land), args.seed, materials, stock)
    return MadeTables(args.seed, land.id, NewTables(made.stock.climate, made.tables, made.creatures))


def _changes(earlier: Stock | None, made: Stocking) -> NewPlaces:
    """What a stocking changes, leaving out all of the stock that is as it was."""
    stock = made.stock
    background = replace(stock, places=())
    kept = {place.at: place for place in earlier.places} if earlier else {}
    return NewPlaces(
        NewTables(stock.climate, made.tables, made.creatures, made.outdated_tables),
        background=None if earlier and background == replace(earlier, places=()) else background,
        places=tuple(place for place in stock.places if kept.get(place.at) != place),
        features=made.features,
        reworded=made.reworded,
        dungeons={at: each.draft for at, each in made.dungeons.items()},
        withdrawn=tuple(sorted(_rumours(earlier) - _rumours(stock))) if earlier else (),
        living=tuple(_living_changes(earlier, stock)),
    )


def _living_changes(earlier: Stock | None, stock: Stock) -> Iterator[LivingChange]:
    before, after = living_of(earlier) if earlier else {}, living_of(stock)
    for at in sorted({*before, *after}):
        if before.get(at) != after.get(at):
            yield LivingChange(before.get(at, Living(at)), after.get(at, Living(at)))


def _rumours(stock: Stock) -> set[str]:
    abroad = {each.lead.text for each in living_of(stock).values() if each.lead}
    return abroad | {row.text for table in rumour_tables(stock, "") for row in table.rows}
