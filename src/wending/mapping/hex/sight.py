"""What a group learns of a hex map: the terrain around it, and the features where it stands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from wending.engine.knowledge.perception import map_news, pack_news
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Group
from wending.engine.model.events import (
    CharacterSet,
    Event,
    FeatureGone,
    FeatureSet,
    FogSet,
    HexesSet,
    Moved,
    SettingSet,
    TerrainSet,
)
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.rulebook import Perception
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.hearsay import hearsay
from wending.mapping.zone.sight import their_name_for_zone
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Fog, HexMap, clearer
from wending.maps.zone.map import ZoneMap
from wending.procedures.travel.lost import ASTRAY, Astray, note_misplaced, note_stray, notice_pictures
from wending.procedures.travel.map_reading import HEX_SIGHT, as_seen, cells_in_sight


def show_hexes(
    table: Table, minds: Iterable[str], land: HexMap, fogs: Mapping[Cell, Fog], *, exactly: bool = False
) -> None:
    """Tell minds these hexes as they now are. Fog only ever clears, unless it is told `exactly`."""
    table.teach(
        minds, partial(_hex_news, table.world, land, {cell: (cell, fog) for cell, fog in fogs.items()}, exactly)
    )


def see_hexes(table: Table, group: Group, land: HexMap, fogs: Mapping[Cell, Fog], *, changed: bool = False) -> None:
    """Tell a group the hexes that it sees for itself, and so draws where it believes them to be.

    A lost group draws only on blank paper, unless the hexes have just `changed` before its eyes.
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
    """`sights` has, for each cell to draw, the true hex that is drawn there and its fog."""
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


def show_feature(table: Table, minds: Iterable[str], feature: Feature, text: str = "") -> None:
    """Tell minds of a feature as it now is, and nothing of the hex under it."""
    told = as_told(table.world, feature)

    def news(known: Knowledge) -> Iterator[Event]:
        yield from map_news(table.world.maps[feature.place.map], known)
        if known.features.get(feature.id) != told:
            yield FeatureSet(told)

    table.teach(minds, news, text)


def as_told(world: World, feature: Feature) -> Feature:
    """What a group is told of a feature. The words of a zone's hidden trap are of its going off, and wait for that."""
    waits = feature.kind == "trap" and feature.visibility != "obvious" and feature.state != "sprung"
    if waits and world.map_as(ZoneMap, feature.place.map):
        return replace(feature.as_found(), text="")
    return feature.as_found()


def as_met(world: World, group: Group, feature: Feature) -> Feature:
    """A feature where the group stands is put where the group believes that it stands."""
    return replace(feature, place=world.reckoned(group, feature.place)) if feature.place == group.place else feature


def find(table: Table, feature: Feature, words: str = "Found") -> None:
    found = replace(feature, place=drawn_at(table, feature))
    show_feature(table, table.minds, found, f"{words}: {described(as_told(table.world, found))}")


def drawn_at(table: Table, feature: Feature) -> Place:
    """A lost group keeps a feature where it has it, and puts a new one with the hex as it saw that."""
    if table.world.map_as(ZoneMap, feature.place.map):
        return Place(feature.place.map, their_name_for_zone(table, feature.place))
    if not table.group.believes:
        return feature.place
    if known := table.known.features.get(feature.id):
        return known.place
    astray = table.mark(ASTRAY, table.group.id)
    seen = feature.place == table.group.place or (astray and feature.place.label in astray.seen)
    return table.world.reckoned(table.group, feature.place) if seen else feature.place


def forget_feature(table: Table, id: str) -> None:
    table.teach(table.minds, lambda known: [FeatureGone(id)] if id in known.features else [])


def remove_in_plain_sight(table: Table, id: str) -> None:
    table.record(FeatureGone(id))
    forget_feature(table, id)


def described(feature: Feature) -> str:
    return f"{feature.name} ({feature.place.label}). {feature.text}".strip()


def _look_around(table: Table) -> None:
    notice_pictures(table)
    for group in table.world.groups.values():
        if not group.believes:
            _mend_maps(table, group)
        if group.place and (land := table.world.map_as(HexMap, group.place.map)):
            _see_terrain(table, group, land, hex_cell(group.place.label))
            _see_features(table, group, group.place)


def _mend_maps(table: Table, group: Group) -> None:
    """The group's, if it was lost, and that of anyone who comes back from having been left while it was."""
    minds = table.world.minds(group)
    if (astray := table.mark(ASTRAY, group.id)) and group.outside:
        _tell_strays(table, minds)
        _mend(table, minds, astray)
        news = f"{group.name} has been lost, and is really at {group.outside.label}. The map is mended."
        table.notify(Notice(minds, news, topic="lost"))
    for mind in minds:
        if astray := table.mark(ASTRAY, mind):
            _tell_strays(table, [mind])
            _mend(table, [mind], astray)
            table.teach([mind], partial(hearsay, table.state.knows(group.id)))


def _tell_strays(table: Table, minds: Sequence[str]) -> None:
    """Tell each mind where its own steps really led, so that its recap can be mended too."""
    for mind in minds:
        if (astray := table.mark(ASTRAY, mind)) and astray.strays:
            table.notify(Notice((mind,), strays=astray.strays))


def _mend(table: Table, minds: Sequence[str], astray: Astray) -> None:
    """Rub out what was drawn in the wrong place, and draw it in the right one."""
    for mind in minds:
        table.set_mark(ASTRAY, mind, None)
    if (land := table.world.map_as(HexMap, astray.map)) is None:
        return
    if rubbed_out := tuple((hex_cell(label), None) for label in astray.before):
        table.teach(minds, lambda _: (HexesSet(land.id, rubbed_out), FogSet(land.id, rubbed_out)))
    for fogs in (astray.before, astray.seen):
        show_hexes(table, minds, land, {hex_cell(label): fog for label, fog in fogs.items() if fog != "unknown"})
    places = [Place(land.id, label) for label in astray.seen | astray.before]
    table.teach(minds, partial(_put_right, table.world, places))


def _put_right(world: World, places: Sequence[Place], known: Knowledge) -> Iterator[Event]:
    """Move what was found or left in these places, and whoever was left there, to where they truly are."""
    for feature in (each for place in places for each in world.features_at(place)):
        if (believed := known.features.get(feature.id)) and believed.place != feature.place:
            yield FeatureSet(replace(believed, place=feature.place))
    for left in (each for each in world.characters.values() if each.fate and each.place in places):
        if (remembered := known.characters.get(left.id)) and remembered.place != left.place:
            yield CharacterSet(replace(remembered, place=left.place))


def _see_terrain(table: Table, group: Group, land: HexMap, cell: Cell) -> None:
    """Only on arriving, or when what is in sight changes: so a hex that the GM has hidden stays hidden."""
    in_sight: dict[Cell, Fog] = dict.fromkeys(cells_in_sight(table, land, cell), "seen")
    in_sight[cell] = "visited"
    for event in list(table.events):
        match event:
            case Moved(who, place) if group.id in who:
                if group.believes:
                    note_stray(table, group, place)
                see_hexes(table, group, land, in_sight)
            case SettingSet(HEX_SIGHT.name):
                see_hexes(table, group, land, in_sight)
            case HexesSet(land.id, hexes):
                known, changed = table.state.knows(group.id), (each for each, _ in hexes if each in in_sight)
                places = {each: table.world.reckoned(group, Place(land.id, label_of(each))) for each in changed}
                fogs = {each: in_sight[each] for each, place in places.items() if known.hex_at(place)}
                see_hexes(table, group, land, fogs, changed=True)


def _see_features(table: Table, group: Group, place: Place) -> None:
    minds, drawn_at = table.world.minds(group), table.world.reckoned(group, place)
    for feature in table.world.features_at(place):
        believed = table.state.knows(group.id).features.get(feature.id)
        if group.believes and believed and believed.place != drawn_at:
            continue  # Such as a pin. Moving it would tell a lost group where it is.
        met = as_met(table.world, group, feature)
        knowing = [mind for mind in minds if feature.id in table.state.knows(mind).features]
        show_feature(table, knowing, met)
        if feature.visibility == "obvious":
            show_feature(table, minds, met, f"Found: {described(met)}")
            knowing = list(minds)
        table.teach(knowing, partial(pack_news, table.world, feature.id))
    table.teach(
        minds, lambda known: [FeatureGone(id) for id in known.keyed.get(drawn_at, ()) if id not in table.world.features]
    )


PARTS = (Perception(_look_around),)
