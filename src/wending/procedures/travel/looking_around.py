"""What each group on a hex map sees after every command, and the mending of a map that was drawn while lost."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wending.engine.knowledge.news import pack_news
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
)
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.perception import Perception
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.finding import as_met, described, show_feature
from wending.mapping.hex.astray import ASTRAY, Astray, note_stray
from wending.mapping.hex.sight import HEX_SIGHT, cells_in_sight, see_hexes, show_hexes
from wending.mapping.shared_news import news_from
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Fog, HexMap
from wending.procedures.travel.dead_ends import DEAD_ENDS
from wending.procedures.travel.lost import notice_pictures


def _look_around(table: Table) -> None:
    notice_pictures(table)
    for group in stirred_groups(table):
        if not group.believes:
            _mend_maps(table, group)
        if group.place and (land := table.world.map_as(HexMap, group.place.map)):
            _see_terrain(table, group, land, hex_cell(group.place.label))
            _see_features(table, group, group.place)


def _mend_maps(table: Table, group: Group) -> None:
    """Mend the group's map if it was lost, and that of anyone who comes back from having been left while it was."""
    minds = table.world.minds(group)
    if (astray := table.mark(ASTRAY, group)) and group.outside:
        _tell_strays(table, minds)
        _mend(table, minds, astray)
        table.set_mark(DEAD_ENDS, group, ())
        news = _where_it_is(group.name, astray.believed, group.outside.label)
        table.notify(Notice(minds, f"{news} The map is mended.", topic="lost"))
    for mind in minds:
        if astray := table.mark(ASTRAY, table.world.knower(mind)):
            _tell_strays(table, [mind])
            _mend(table, [mind], astray)
            table.teach([mind], partial(news_from, table.state.knows(group.id)))


def _where_it_is(name: str, believed: str, label: str) -> str:
    if believed in ("", label):
        return f"{name} has been lost, and is really at {label}."
    return f"{name} has been lost. It took this for {believed}, but is really at {label}."


def _tell_strays(table: Table, minds: Sequence[str]) -> None:
    """Tell each mind where its own steps really led, so that its recap can be mended too."""
    for mind in minds:
        if (astray := table.mark(ASTRAY, table.world.knower(mind))) and astray.strays:
            table.notify(Notice((mind,), strays=astray.strays))


def _mend(table: Table, minds: Sequence[str], astray: Astray) -> None:
    """Rub out what was drawn in the wrong place, and draw it in the right one."""
    for mind in minds:
        table.set_mark(ASTRAY, table.world.knower(mind), None)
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
    """Show the hexes in sight, but only on arriving or when they change, so that one which the GM hid stays hidden."""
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
