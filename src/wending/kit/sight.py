"""What a group learns of a hex map: the terrain around it, and the features where it stands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from wending.engine.character import Group
from wending.engine.events import (
    Event,
    FeatureGone,
    FeatureSet,
    FogSet,
    HexesSet,
    Moved,
    SettingSet,
    TerrainSet,
)
from wending.engine.feature import Feature, Place
from wending.engine.perception import map_news, pack_news
from wending.engine.rulebook import Perception
from wending.engine.table import Table
from wending.engine.world import Knowledge, World
from wending.kit.atlas import hex_cell
from wending.kit.text import TEXT
from wending.maps.grid import Cell, label_of
from wending.maps.hexes import Fog, Hex, HexMap

HEX_SIGHT = TEXT.setting("hex_sight", int)


def show_hexes(
    table: Table, minds: Iterable[str], land: HexMap, fogs: Mapping[Cell, Fog], *, exactly: bool = False
) -> None:
    """Tell minds these hexes as they now are. A visited hex stays visited, unless told `exactly`."""
    table.teach(minds, partial(_hex_news, table.world, land, fogs, exactly))


def _hex_news(world: World, land: HexMap, fogs: Mapping[Cell, Fog], exactly: bool, known: Knowledge) -> Iterator[Event]:
    yield from map_news(land, known)
    believed = known.map_as(HexMap, land.id) or HexMap(land.id, land.name, land.book, land.grid)
    seen = {
        cell: Hex(true.terrain, ways=true.ways, edges=true.edges, crossing=true.crossing)
        for cell in fogs
        if (true := land.hexes.get(cell))
    }
    for name in sorted({each.terrain for each in seen.values()} - known.terrain_types().keys()):
        yield TerrainSet(world.terrain(name))
    if hexes := tuple((cell, each) for cell, each in seen.items() if believed.hexes.get(cell) != each):
        yield HexesSet(land.id, hexes)
    kept = () if exactly else ("visited",)
    if cells := tuple((cell, fogs[cell]) for cell in seen if believed.fog.get(cell) not in (fogs[cell], *kept)):
        yield FogSet(land.id, cells)


def forget_hexes(table: Table, map: str, cells: Sequence[Cell]) -> None:
    """Take hexes from what the group knows, with their features: but not those of the hex where it stands."""

    def forgetting(known: Knowledge) -> Iterator[Event]:
        if (land := known.map_as(HexMap, map)) is None:
            return
        gone = tuple((cell, None) for cell in cells if land.hexes.get(cell))
        if gone:
            yield from (HexesSet(map, gone), FogSet(map, gone))
        for place in (Place(map, label_of(cell)) for cell in cells):
            if place != table.group.place:
                yield from (FeatureGone(feature.id) for feature in known.features_at(place))

    table.teach(table.minds, forgetting)


def show_feature(table: Table, minds: Iterable[str], feature: Feature, text: str = "") -> None:
    """Tell minds of a feature as it now is, and nothing of the hex under it."""

    def news(known: Knowledge) -> Iterator[Event]:
        yield from map_news(table.world.maps[feature.place.map], known)
        if known.features.get(feature.id) != feature.as_found():
            yield FeatureSet(feature.as_found())

    table.teach(minds, news, text)


def forget_feature(table: Table, id: str) -> None:
    table.teach(table.minds, lambda known: [FeatureGone(id)] if id in known.features else [])


def remove_in_plain_sight(table: Table, id: str) -> None:
    table.record(FeatureGone(id))
    forget_feature(table, id)


def described(feature: Feature) -> str:
    return f"{feature.name} ({feature.place.label}). {feature.text}".strip()


def _look_around(table: Table) -> None:
    for group in table.world.groups.values():
        if group.place and (land := table.world.map_as(HexMap, group.place.map)):
            _see_terrain(table, group, land, hex_cell(group.place.label))
            _see_features(table, table.world.minds(group), group.place)


def _see_terrain(table: Table, group: Group, land: HexMap, cell: Cell) -> None:
    """Only on arriving, or when what is in sight changes: so a hex that the GM has hidden stays hidden."""
    in_sight: dict[Cell, Fog] = dict.fromkeys(land.grid.within(cell, table.setting(HEX_SIGHT).value), "seen")
    in_sight[cell] = "visited"
    minds = table.world.minds(group)
    for event in table.events:
        match event:
            case Moved(who) if group.id in who:
                show_hexes(table, minds, land, in_sight)
            case SettingSet(HEX_SIGHT.name):
                show_hexes(table, minds, land, in_sight)
            case HexesSet(land.id, hexes) if believed := table.state.knows(group.id).map_as(HexMap, land.id):
                changed = {each: in_sight[each] for each, _ in hexes if each in in_sight and believed.hexes.get(each)}
                show_hexes(table, minds, land, changed)


def _see_features(table: Table, minds: Sequence[str], place: Place) -> None:
    for feature in table.world.features_at(place):
        knowing = [mind for mind in minds if feature.id in table.state.knows(mind).features]
        show_feature(table, knowing, feature)
        if feature.visibility == "obvious":
            show_feature(table, minds, feature, f"Found: {described(feature)}")
            knowing = list(minds)
        table.teach(knowing, partial(pack_news, table.world, feature.id))
    table.teach(
        minds, lambda known: [FeatureGone(id) for id in known.keyed.get(place, ()) if id not in table.world.features]
    )


PARTS = (Perception(_look_around),)
