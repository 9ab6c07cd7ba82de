"""Bringing a key into a campaign, or a newer copy of one."""

from msgspec import Struct
from msgspec.structs import replace

from wending.content.map_keys.changes import Fate, changes
from wending.content.map_keys.entries import KEYED, Key
from wending.engine.model.events import FeatureGone, FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, map_named
from wending.prep.lasting_ids import lasting_id
from wending.prep.roll_tables.new_tables import AddTables, add_tables

_TOLD: dict[Fate, str] = {
    "new": "new",
    "changed": "changed",
    "same": "unchanged",
    "removed": "removed",
    "stray": "with no place",
}


class AddKey(Struct, frozen=True):
    """A key, and the map that it is for.

    - `lasting_ids`: give new features ids from `lasting_id`. It is false in older saves, which number them in turn.
    - `tables`: the random tables from the same folder of notes, which come in the same act.
    """

    key: Key
    map: MapName = ""
    lasting_ids: bool = False
    tables: AddTables | None = None


@action("add-key", "Add a key", "key", AddKey)
def add_key(table: Table, args: AddKey) -> None:
    """Key a map. An entry that matches no place is written in the GM's log, so that pasted text is not lost."""
    land = map_named(table, args.map)
    found = changes(table, land, args.key)
    counts = [f"{found.count(fate)} {words}" for fate, words in _TOLD.items() if found.count(fate)]
    table.tell_gm(f"Entries in the key to {land.name}: {', '.join(counts) or 'none'}.")
    for number, change in enumerate(found.each):
        if change.after:
            feature = _with_id(table, change.after, number, lasting=args.lasting_ids)
            if feature != change.before:
                table.record(FeatureSet(feature))
            if change.origin:
                table.set_mark(KEYED, feature, change.origin)
        elif change.before:
            table.record(FeatureGone(change.before.id))
            table.set_mark(KEYED, change.before, None)
        else:
            entry = change.entry
            parts = (f"{entry.at} {entry.name}".strip(), entry.gm_text, entry.text)
            table.tell_gm(f"No place for “{': '.join(part for part in parts if part)}”.")
    if args.tables:
        add_tables.rule(table, args.tables)


def _with_id(table: Table, feature: Feature, number: int, *, lasting: bool) -> Feature:
    if feature.id:
        return feature
    if lasting:
        return replace(feature, id=lasting_id(table, str(feature.place), feature.name))
    return replace(feature, id=table.new_id("entry", str(number)))


PARTS = (KEYED, add_key)
