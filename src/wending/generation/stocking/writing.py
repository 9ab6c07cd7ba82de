"""Writing the places that have been sited, and working out what that changes."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.generated.results import Rewording
from wending.content.roll_tables.draft import TableDraft
from wending.content.stock import Stock, StockedPlace
from wending.generation.dungeons import Dungeon
from wending.generation.stocking.dungeons import write_dungeon
from wending.generation.stocking.encounters import range_name, range_table
from wending.generation.stocking.key import key_of
from wending.generation.stocking.lairs import write_lair
from wending.generation.stocking.living import brought_to_life
from wending.generation.stocking.map_to_stock import MapToStock
from wending.generation.stocking.result import Stocking, creatures_met
from wending.generation.stocking.rumours import rumour_tables, rumours_of
from wending.generation.stocking.settlements import write_settlement
from wending.generation.stocking.sites import write_seat, write_site
from wending.generation.stocking.writer import Writer, cell_at

_WRITERS = {"settlement": write_settlement, "site": write_site, "lair": write_lair, "seat": write_seat}
_PATCH = 20
"""A large map is written in patches of this many hexes a side, so that a row which is used twice is used far apart."""


def written(job: MapToStock, sited: Sequence[StockedPlace], chief: str, *, with_rumours: bool = False) -> Stocking:
    """Write these places, each in place of any that its hex had. One that has a name already keeps it."""
    places = {place.at: place for place in (*job.stock.places, *sited)}
    present = job.keyed | {place.at for place in sited}
    stock = replace(job.stock, chief=chief, places=tuple(place for at, place in places.items() if at in present))
    writer = Writer(job.survey, stock, job.materials, job.roller, job.names, earlier=job.stock.places)
    dungeons: dict[str, Dungeon] = {}
    tables: list[TableDraft] = []
    by_patch = sorted(sited, key=lambda place: [each // _PATCH for each in cell_at(place.at)])
    for done, unwritten in enumerate(by_patch):
        job.materials.progress(done, len(sited))
        writer.turn_to(unwritten.at)
        named = len(job.names.given)
        if unwritten.sort == "dungeon":
            place, dungeons[unwritten.at] = write_dungeon(writer, unwritten)
        else:
            place = _WRITERS[unwritten.sort](writer, unwritten)
        for town in writer.near(place.at, "settlement", 1):
            place = replace(place, facts=place.facts | {"where": writer.bearing(town, place.at)})
        place = replace(place, name=unwritten.name or place.name, names=tuple(job.names.given[named:]))
        if place.sort in ("lair", "seat"):
            tables.append(range_table(writer, place, job.land.name))
        places[place.at] = brought_to_life(writer, place)

    rumours = (
        tuple(rumours_of(writer, {each.at: places[each.at] for each in stock.places}))
        if with_rumours and chief
        else stock.rumours
    )
    stock = replace(stock, places=tuple(place for _, place in sorted(places.items())), rumours=rumours)
    dwellers = [places[place.at].creature for place in sited]
    dwellers += [creature.name for dungeon in dungeons.values() for creature in dungeon.creatures]
    changes = _changes(job, stock, tables, {place.at for place in sited})
    return replace(changes, dungeons=dungeons, creatures=creatures_met(job.materials.creatures, tables, dwellers))


def _changes(job: MapToStock, stock: Stock, ranges: list[TableDraft], remade: set[str]) -> Stocking:
    """The features and tables in which a stock differs from the one that the map came with."""
    earlier, name = job.earlier, job.land.name
    before = {at: each for at, each in key_of(earlier).items() if each.at in job.keyed}
    after = key_of(stock)
    deleted = {place.at for place in earlier.places} - job.keyed - remade

    old_rumours, new_rumours = rumour_tables(earlier, name), rumour_tables(stock, name)
    old_names = [range_name(place) for place in earlier.places if place.at in remade and place.sort in ("lair", "seat")]
    old_names += [table.name for table in old_rumours]
    new_names = {table.name for table in (*new_rumours, *ranges)}
    return Stocking(
        stock,
        features=tuple(each for at, each in after.items() if at not in before and each.at not in deleted),
        reworded=tuple(Rewording(old, after[at]) for at, old in before.items() if after.get(at, old) != old),
        tables=(*(table for table in new_rumours if table not in old_rumours), *ranges),
        outdated_tables=tuple(each for each in old_names if each not in new_names),
    )
