"""Which hexes can be seen from a hex, and telling minds of hexes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from wending.common.text import TEXT
from wending.engine.knowledge.news import map_news
from wending.engine.model.character import Group
from wending.engine.model.events import Event, FeatureGone, FogSet, HexesSet, TerrainSet
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.astray import note_misplaced
from wending.mapping.horizon import within_horizon
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Fog, Hex, HexMap, clearer

HEX_SIGHT = TEXT.setting("hex_sight", int)


def cells_in_sight(scene: Scene, land: HexMap, cell: Cell) -> list[Cell]:
    """The cells whose terrain can be seen from this one, itself included."""
    return list(land.grid.within(cell, within_horizon(scene, land, scene.setting(HEX_SIGHT).value)))


def as_seen(true: Hex) -> Hex:
    """What a look at a hex shows. It is built up, so that a new field is secret until it is named here."""
    return Hex(true.terrain, ways=true.ways, edges=true.edges, crossing=true.crossing, patch=true.patch)


def show_hexes(
    table: Table, minds: Iterable[str], land: HexMap, fogs: Mapping[Cell, Fog], *, exactly: bool = False
) -> None:
    """Tell minds these hexes as they now are. A hex never becomes less known, unless `exactly` is set."""
    table.teach(
        minds, partial(_hex_news, table.world, land, {cell: (cell, fog) for cell, fog in fogs.items()}, exactly)
    )


def see_hexes(table: Table, group: Group, land: HexMap, fogs: Mapping[Cell, Fog], *, changed: bool = False) -> None:
    """Tell a group the hexes that it sees for itself, which it draws where it believes them to be.

    A lost group draws only where its map is blank. With `changed`, the hexes have just changed before its eyes, so it
    draws over what it had.
    """
    fogs = {cell: fog for cell, fog in fogs.items() if land.hexes.get(cell)}
    spots = {cell: hex_cell(table.world.reckoned(group, Place(land.id, label_of(cell))).label) for cell in fogs}
    if group.believes:
        note_misplaced(table, group, land, fogs, spots)
    sights = {spots[cell]: (cell, fog) for cell, fog in fogs.items()}
    news = partial(_hex_news, table.world, land, sights, False, redraw=changed or not group.believes)
    table.teach(table.world.minds(group), news)


def _hex_news(
    world: World,
    land: HexMap,
    sights: Mapping[Cell, tuple[Cell, Fog]],
    exactly: bool,
    known: Knowledge,
    *,
    redraw: bool = True,
) -> Iterator[Event]:
    """The events that draw hexes on a mind's map. `sights` has, for each cell, the true hex drawn there and its fog."""
    yield from map_news(land, known)
    believed = known.map_as(HexMap, land.id) or HexMap(land.id, land.name, land.book, land.grid)
    seen = {cell: as_seen(true) for cell, (source, _) in sights.items() if (true := land.hexes.get(source))}
    if not redraw:
        seen = {cell: believed.hexes.get(cell) or each for cell, each in seen.items()}
    for name in sorted({each.terrain for each in seen.values()} - known.terrain_types().keys()):
        yield TerrainSet(world.terrain(name))
    if hexes := tuple((cell, each) for cell, each in seen.items() if believed.hexes.get(cell) != each):
        yield HexesSet(land.id, hexes)
    fogs = {cell: clearer(sights[cell][1], None if exactly else believed.fog.get(cell)) for cell in seen}
    if cells := tuple((cell, fog) for cell, fog in fogs.items() if believed.fog.get(cell) != fog):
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
