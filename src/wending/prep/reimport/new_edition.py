"""Bringing a map up to date with a newer copy of its file.

Both copies are laid out afresh in empty worlds, exactly as the first import was. What differs between those two is
then changed in the campaign, and nothing else is. Nobody is told: they find out by looking.
"""

import zlib
from typing import Annotated

from msgspec import Struct, json
from msgspec.structs import replace

from wending.content.maps.draft import MapDraft, MapSource, ZoneMapDraft
from wending.engine.knowledge.state import State
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.action import action
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Command, Denied, derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import map_named
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import ZoneMap
from wending.prep.maps.new_map import AddMap, add_map
from wending.prep.reimport.ground import redraw_hexes, redraw_squares, rub_out
from wending.prep.reimport.keyed import BECAME, rekey, retable
from wending.prep.reimport.merging import Revision
from wending.prep.reimport.zones import redraw_zones, respelt, rub_out_zones

LAST_COPY: Mark[bytes, AnyMap] = Mark("common.last_copy", bytes, b"", on=AnyMap)
"""On a map: the draft that last updated it, packed. It is part of the world so that amendments keep it true."""


class UpdateMap(Struct, frozen=True):
    """A newer copy of an imported map.

    `added_by` is the key of the command that added the map, from which its ids come.

    `old` is the draft to compare with, if the map has no `LAST_COPY`. It is `chained` unless it was saved before maps
    had one.
    """

    added_by: Annotated[str, line("Added by")]
    old: MapDraft
    draft: MapDraft
    source: MapSource = MapSource()
    chained: bool = False


@action("update-map", "Update a map from its file", "edit", UpdateMap)
def update_map(table: Table, args: UpdateMap) -> None:
    mine = map_named(table, derived_id(args.added_by, "map"))
    packed = table.mark(LAST_COPY, mine)
    last = json.decode(zlib.decompress(packed), type=MapDraft) if packed else args.old
    before, after = (_laid_afresh(table, args.added_by, draft, mine) for draft in (last, args.draft))
    table.set_mark(LAST_COPY, mine, zlib.compress(json.encode(args.draft)))
    revision = Revision(table, mine.id, before, after, args.chained)
    # Places are added first and taken away last, so that features can move from the one to the other.
    match before.world.maps[mine.id], after.world.maps[mine.id], mine:
        case HexMap() as old, HexMap() as new, HexMap() as hexes:
            redraw_hexes(revision, old, new, hexes)
            rekey(revision)
            rub_out(revision, old, new)
        case SquareMap() as old_floor, SquareMap() as new_floor, SquareMap() as floor:
            redraw_squares(revision, old_floor, new_floor, floor)
            rekey(revision)
            rub_out(revision, old_floor, new_floor)
        case ZoneMap() as old_zones, ZoneMap() as new_zones, ZoneMap() as zones:
            redraw_zones(revision, old_zones, new_zones, zones)
            rekey(revision)
            rub_out_zones(revision, old_zones, new_zones)
        case _:
            raise Denied(f"{mine.name} is a {mine.kind} map, and this file is not.")
    retable(revision)
    lines = revision.lines()
    table.tell_gm(f"Updated {mine.name} from its file." if lines else f"{mine.name} is already up to date.")
    for each in lines:
        table.tell_gm(each)


def _laid_afresh(table: Table, key: str, draft: MapDraft, mine: AnyMap) -> Scene:
    empty = World(books=table.world.books, settings=table.world.settings, terrains=table.world.terrains)
    scratch = Table(table.books, State(empty), Command(key, add_map.name), NoSurprises())
    if isinstance(draft, ZoneMapDraft) and isinstance(mine, ZoneMap):
        draft = respelt(draft, mine)
    add_map.rule(scratch, AddMap(replace(draft, name=mine.name)))
    return scratch


PARTS = (BECAME, LAST_COPY, update_map)
