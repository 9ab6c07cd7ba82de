"""Bringing a map up to date with a newer copy of its file.

Both copies are laid out afresh in empty worlds, exactly as the first import was. What differs between those two is
then changed in the campaign, and nothing else is. Nobody is told: they find out by looking.
"""

import zlib
from typing import Annotated

from msgspec import Struct, json
from msgspec.structs import replace

from wending.content.maps.draft import MapDraft, MapSource
from wending.engine.knowledge.state import State
from wending.engine.model.events import TableSet
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.action import action
from wending.engine.rules.answers import NoSurprises
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Command, derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import map_named
from wending.prep.maps.builders import builder
from wending.prep.maps.map_merge import MapMerge
from wending.prep.maps.new_map import AddMap, add_map
from wending.prep.maps.newer_features import BECAME, merge_features

LAST_COPY: Mark[bytes, AnyMap] = Mark("common.last_copy", bytes, b"", on=AnyMap)
"""The draft that last updated a map, packed. It is part of the world so that amendments keep it true."""


class UpdateMap(Struct, frozen=True):
    """A newer copy of an imported map.

    - `added_by`: the key of the command that added the map, from which the map's ids are derived.
    - `old`: the draft to compare with, if the map has no `LAST_COPY`.
    - `draft`: the newer copy.
    - `chained`: give new features ids from `lasting_id`. It is false only in saves from before maps had a `LAST_COPY`.
    """

    added_by: Annotated[str, line("Added by")]
    old: MapDraft
    draft: MapDraft
    source: MapSource = MapSource()
    chained: bool = False


@action("update-map", "Update a map from its file", "edit", UpdateMap)
def update_map(table: Table, args: UpdateMap) -> None:
    land = map_named(table, derived_id(args.added_by, "map"))
    packed = table.mark(LAST_COPY, land)
    last_draft = json.decode(zlib.decompress(packed), type=MapDraft) if packed else args.old
    last, new = (_laid_afresh(table, args.added_by, draft, land) for draft in (last_draft, args.draft))
    table.set_mark(LAST_COPY, land, zlib.compress(json.encode(args.draft)))

    merge, ground = MapMerge(table, land.id, last, new, args.chained), builder(args.draft)
    # Places are added first and taken away last, so that features can move from the one to the other.
    ground.redraw(merge)
    merge_features(merge)
    ground.rub_out(merge)
    _merge_roll_tables(merge)

    account = merge.account()
    table.tell_gm(f"Updated {land.name} from its file." if account else f"{land.name} is already up to date.")
    for sentence in account:
        table.tell_gm(sentence)


def _laid_afresh(table: Table, added_by: str, draft: MapDraft, land: AnyMap) -> Scene:
    """A world that holds only this draft, with the ids that it would have had as the map's first copy."""
    empty = World(books=table.world.books, settings=table.world.settings, terrains=table.world.terrains)
    scratch = Table(table.books, State(empty), Command(added_by, add_map.name), NoSurprises())
    add_map.rule(scratch, AddMap(replace(builder(draft).spelt_as_on(land), name=land.name)))
    return scratch


def _merge_roll_tables(merge: MapMerge) -> None:
    """Merge the map's own random tables. One that the file has dropped is kept, as the GM may rely on it."""
    for id, new in merge.new.world.tables.items():
        last, current = merge.last.world.tables.get(id), merge.table.world.tables.get(id)
        if last and current:
            merged = merge.value(last, new, current, current.name)
            if new.rows != last.rows:  # Rows and dice go together.
                merged = replace(merged, dice=new.dice)
        elif last or current:
            continue
        else:
            merged = new
        if merged != current:
            merge.table.record(TableSet(id, merged))
            merge.note("Tables change" if current else "New tables", merged.name)


PARTS = (BECAME, LAST_COPY, update_map)
