"""Bringing a key into a campaign, or a newer copy of one."""

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.events import FeatureGone, FeatureSet
from wending.engine.key import Key
from wending.engine.key_changes import Fate, changes
from wending.engine.key_pairs import KEYED
from wending.engine.rulebook import action
from wending.engine.table import Table
from wending.kit.atlas import MapName, map_named
from wending.kit.wording import counted

_TOLD: dict[Fate, str] = {"changed": "changed", "same": "unchanged", "removed": "removed", "stray": "with no place"}


class AddKey(Struct, frozen=True):
    key: Key
    map: MapName = ""


@action("add-key", "Add a key", "key", AddKey)
def add_key(table: Table, args: AddKey) -> None:
    land = map_named(table, args.map)
    found = changes(table, land, args.key)
    others = [f"{found.count(fate)} {words}" for fate, words in _TOLD.items() if found.count(fate)]
    table.tell_gm(
        f"Keyed {land.name}: {', '.join([counted(found.count('new'), 'new entry', 'new entries'), *others])}."
    )
    for number, change in enumerate(found.each):
        feature = change.after
        if feature:
            feature = replace(feature, id=feature.id or table.new_id("entry", str(number)))
            table.record(*([FeatureSet(feature)] if feature != change.before else []))
            if change.origin:
                table.set_mark(KEYED, feature.id, change.origin)
        elif change.before:
            table.record(FeatureGone(change.before.id))
            table.set_mark(KEYED, change.before.id, None)
