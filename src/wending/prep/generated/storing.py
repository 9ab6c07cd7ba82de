"""Storing a generated region, dungeon, place or set of tables."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wending.common.wording import counted
from wending.content.generated.marks import (
    BACKGROUND,
    STOCKED_HEXES,
    STOCKED_PLACE,
    feature_id,
    stocked_id,
)
from wending.content.generated.results import (
    AddGenerated,
    LivingChange,
    MadeDungeon,
    MadePlaces,
    MadeRegion,
    MadeTables,
    NewPlaces,
)
from wending.content.generated.subjects import hex_map_named
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.dungeon import DungeonDraft
from wending.content.stock import PlaceSort, StockedPlace
from wending.engine.model.calendar import DAY, Calendar
from wending.engine.model.events import CalendarSet
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import place_named, put_group
from wending.maps.hex.map import HexMap
from wending.naming import first_few, listing
from wending.play.campaign import book_to_run
from wending.play.living.leads.rumours import tell_first_rumour
from wending.prep.creatures.keeping import keep_new_creatures
from wending.prep.generated.dungeons import lay_behind, lay_under
from wending.prep.generated.living import keep_living
from wending.prep.generated.rewording import make_way_for, reword
from wending.prep.generated.tables import keep_generated_tables
from wending.prep.maps.new_dungeon import lay_dungeon
from wending.prep.maps.new_map import add_feature, lay_map

_SORTS: dict[PlaceSort, str] = {
    "settlement": "settlement",
    "site": "site",
    "lair": "lair",
    "seat": "stronghold",
    "dungeon": "dungeon",
}
_MOST_NAMED = 12


@action("add-generated", "Add what was generated", "dice", AddGenerated, slow=lambda _scene, _args: True)
def add_generated(table: Table, args: AddGenerated) -> None:
    match args.made:
        case MadeRegion() as region:
            _add_region(table, region)
        case MadeDungeon() as dungeon:
            _add_dungeon(table, dungeon)
        case MadePlaces() as places:
            _add_places(table, places)
        case MadeTables() as tables:
            _add_tables(table, tables)


def _add_region(table: Table, made: MadeRegion) -> None:
    """Add a region. Its chief settlement takes in an unplaced group, which hears there of a dungeon."""
    book_to_run(table, "hex")
    _find_books(table, made.places.dungeons.values())
    if _is_undated(table):
        table.record(CalendarSet(made.calendar))
    with table.unlogged():
        land = hex_map_named(table, lay_map(table, made.map).id)
        _keep(table, land, made.places)
    hexes = counted(len(made.map.hexes), "hex", "hexes")
    table.tell_gm(f"Made {land.name} (seed {made.seed}): {hexes}, with {_census(made.places.places)}.")
    if movers := _movers(made.places.living):
        table.tell_gm(f"It has {movers}, which are listed on World.")
    background = made.places.background
    if table.group.place is None and background and background.chief:
        put_group(table, place_named(land, background.chief))
        tell_first_rumour(table)


def _is_undated(table: Table) -> bool:
    """Whether a new calendar would change nothing that the GM has named, or that anyone has lived through."""
    world = table.world
    return world.calendar == Calendar() and all(world.clock(group) < DAY for group in world.groups.values())


def _add_dungeon(table: Table, made: MadeDungeon) -> None:
    """Add a dungeon. If it has no entrance, a group that is on no map starts at its way in."""
    _find_books(table, [made.draft])
    keep_new_creatures(table, made.creatures)
    with table.unlogged():
        levels = _lay_alone(table, made)
    top = table.world.maps[levels[0]]
    entered = f", entered from {made.front.at}" if made.front.at else ""
    table.tell_gm(f"Made {top.name} (seed {made.seed}): {counted(len(levels), 'level')}{entered}.")
    if table.group.place is None and not made.front.at:
        put_group(table, place_named(top, made.draft.levels[0].arrival))


def _lay_alone(table: Table, made: MadeDungeon) -> list[str]:
    """Lay a dungeon behind a cave or the like that the GM has keyed to its hex, or else behind a front of its own."""
    if not made.front.at:
        return lay_dungeon(table, made.draft, None)
    land = hex_map_named(table, made.map)
    outside = place_named(land, made.front.at)
    if any(each.role in ("stairs", "entrance") and not each.leads_to for each in table.world.features_at(outside)):
        return lay_dungeon(table, made.draft, outside)
    return lay_behind(table, add_feature(table, land, made.front), made.draft)


def _add_places(table: Table, made: MadePlaces) -> None:
    land, new = hex_map_named(table, made.map), made.places
    if new.replaced:
        make_way_for(table, land, new.replaced, new)
    _find_books(table, new.dungeons.values())
    with table.unlogged():
        _keep(table, land, new)
    fresh = {each.at for each in new.features}
    places = [each for each in new.places if each.at in fresh and not each.drawn_by_gm]
    if new.replaced:
        now = table.mark(STOCKED_PLACE, stocked_id(Place(land.id, new.replaced.at))) or new.replaced
        table.tell_gm(f"Rerolled {new.replaced.name} at {now.at} (seed {made.seed}): it is now {now.name}.")
    elif len(places) == 1:
        table.tell_gm(f"Keyed {places[0].name} to {places[0].at} (seed {made.seed}).")
    else:
        table.tell_gm(f"Stocked {land.name} (seed {made.seed}) with {_census(places)}.")


def _add_tables(table: Table, made: MadeTables) -> None:
    land = hex_map_named(table, made.map)
    with table.unlogged():
        kept = keep_generated_tables(table, land, made.tables)
    if not kept:
        raise Denied(f"There is no starter table for what {land.name} lacks.")
    table.tell_gm(f"Wrote {counted(len(kept), 'table')} (seed {made.seed}): {first_few(kept, _MOST_NAMED)}.")


def _find_books(table: Table, dungeons: Iterable[DungeonDraft]) -> None:
    """Bring in any book that these dungeons need, while the GM can still be told of it."""
    for kind in sorted({level.kind for dungeon in dungeons for level in dungeon.levels}):
        book_to_run(table, kind)


def _keep(table: Table, land: HexMap, new: NewPlaces) -> None:
    if new.background:
        table.set_mark(BACKGROUND, land, new.background)
    for place in new.places:
        table.set_mark(STOCKED_PLACE, stocked_id(Place(land.id, place.at)), place)
    labels = {*table.mark(STOCKED_HEXES, land), *(place.at for place in new.places)}
    table.set_mark(STOCKED_HEXES, land, tuple(sorted(labels)))
    for feature in new.features:
        _key(table, land, feature)
    for rewording in new.reworded:
        reword(table, land, rewording)
    for at, dungeon in new.dungeons.items():
        lay_under(table, Place(land.id, at), dungeon)
    keep_generated_tables(table, land, new.tables)
    keep_living(table, land, new.living)


def _key(table: Table, land: HexMap, feature: FeatureDraft) -> None:
    id = feature_id(land.id, feature)
    if id in table.world.features:
        raise Denied(f"There is something in hex {feature.at} already.")
    add_feature(table, land, feature, id)


def _census(places: Iterable[StockedPlace]) -> str:
    """Such as "3 settlements, 20 sites and 1 dungeon"."""
    counts = Counter(place.sort for place in places)
    return listing(counted(counts[sort], word) for sort, word in _SORTS.items() if counts[sort])


def _movers(living: Sequence[LivingChange]) -> str:
    """Such as "3 factions, 2 roamers and 5 leads", or blank if there are none."""
    counts = {
        "faction": sum(each.after.faction is not None for each in living),
        "roamer": sum(each.after.roamer is not None for each in living),
        "lead": sum(each.after.lead is not None for each in living),
    }
    return listing(counted(count, word) for word, count in counts.items() if count) if any(counts.values()) else ""


PARTS = (BACKGROUND, STOCKED_HEXES, STOCKED_PLACE, add_generated)
