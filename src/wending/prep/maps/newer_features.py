"""Merging a newer copy's features into a map, with their marks and their contents."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from wending.content.map_keys.notes import merge_notes_apart
from wending.engine.model.events import FeatureGone, FeatureSet, ItemSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import AnyMap
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.merging.matching import match_alike
from wending.prep.lasting_ids import lasting_id
from wending.prep.maps.map_merge import MapMerge
from wending.procedures.supplies.packs import stow

BECAME: Mark[dict[str, str], AnyMap] = Mark("common.became", dict[str, str], {}, on=AnyMap)
"""The id in play of each feature whose id in the map's latest file is different, by that id in the file."""


def merge_features(merge: MapMerge) -> None:
    """Add, revise and drop features. One that is still in the file keeps its id, and so stays found and linked."""
    table, land = merge.table, merge.table.world.maps[merge.map]
    last, new = merge.last.world.features_on(land.id), merge.new.world.features_on(land.id)
    pairs, ids_in_play = _matched(new, last), table.mark(BECAME, land)
    became = {}
    for index, feature in enumerate(new):
        if index in pairs:
            was = last[pairs[index]]
            became[feature.id] = ids_in_play.get(was.id, was.id)
            _revise(merge, was, feature, table.world.features.get(became[feature.id]))
        else:
            became[feature.id] = _id_for(merge, feature)
            _add(merge, feature, became[feature.id])
    still_there = set(pairs.values())
    for index, was in enumerate(last):
        if index not in still_there and (current := table.world.features.get(ids_in_play.get(was.id, was.id))):
            _drop(merge, was, current)
    table.set_mark(BECAME, land, {id: in_play for id, in_play in became.items() if id != in_play})


def _matched(new: Sequence[Feature], last: Sequence[Feature]) -> dict[int, int]:
    """Match each new feature with one from the last copy, by index: unchanged, changed in place, or moved."""
    names = Counter(each.true_name for each in last) | Counter(each.true_name for each in new)

    def renamed(each: Feature) -> Hashable | None:
        # Whoever found the old one is shown the new one, so nothing hidden may take another's place.
        return (each.place, each.kind, each.settlement) if each.visibility == "obvious" else None

    def moved(each: Feature) -> str | None:
        name = each.true_name
        return name if name and names[name] == 1 and each.kind in ("keyed", "room") else None

    return match_alike(new, last, lambda each: each.id, lambda each: (each.place, each.kind, each.name), renamed, moved)


def _id_for(merge: MapMerge, new: Feature) -> str:
    if merge.lasting_ids:
        return lasting_id(merge.table, new.id)
    return merge.table.new_id("feature", new.id)


def _add(merge: MapMerge, new: Feature, id: str) -> None:
    table, added = merge.table, replace(new, id=id)
    if not table.world.ground_at(new.place):
        merge.note("Left out, since you took its place off the map", _at(new))
        return
    table.record(FeatureSet(added))
    for mark in table.parts(Mark):
        if mark.is_set(merge.new.world, new):
            table.set_mark(mark, added, merge.new.mark(mark, new))
    for item in merge.new.world.pack(new.id):
        stow(table, id, item)
    merge.note("New", _at(new))


def _revise(merge: MapMerge, last: Feature, new: Feature, current: Feature | None) -> None:
    table = merge.table
    if current is None:
        if replace(last, id=new.id) != new:
            merge.note("Changed in the file, but already removed here", _at(new))
        return
    recorded, merged = len(table.events), _merged(merge, last, new, current)
    if merged != current:
        table.record(FeatureSet(merged))
    if merged.place != current.place and current.leads_to:
        back = (way for way in table.world.features_at(current.leads_to) if way.leads_to == current.place)
        table.record(*(FeatureSet(replace(way, leads_to=merged.place)) for way in back))
    _merge_marks(merge, last, new, current)
    _restock(merge, last, new, current)
    if len(table.events) > recorded:
        merge.note("Changed" if merged.place == current.place else "Moved", _at(merged))


def _merged(merge: MapMerge, last: Feature, new: Feature, current: Feature) -> Feature:
    """Merge a feature's fields. It does not move off the map, and a door that was opened stays open and unlocked."""
    new = replace(new, id=last.id)
    if not merge.table.world.ground_at(new.place):
        new = replace(new, place=last.place)
    if current.state != last.state:
        new = replace(new, state=last.state, locked=last.locked)
    return merge.struct(last, new, current, _at(new), {"gm_text": merge_notes_apart})


def _merge_marks(merge: MapMerge, last: Feature, new: Feature, current: Feature) -> None:
    for mark in merge.table.parts(Mark):
        if mark.is_set(merge.last.world, last) or mark.is_set(merge.new.world, new):
            values = merge.last.mark(mark, last), merge.new.mark(mark, new), merge.table.mark(mark, current)
            merge.table.set_mark(mark, current, merge.value(*values, _at(new)))


def _restock(merge: MapMerge, last: Feature, new: Feature, current: Feature) -> None:
    """Give a feature the new copy's contents, unless play has changed what it holds."""
    table, held = merge.table, _contents(merge.last, last)
    if _contents(merge.new, new) != held and _contents(table, current) == held:
        table.record(*(ItemSet(current.id, replace(item, count=0)) for item in table.world.pack(current.id)))
        for item in merge.new.world.pack(new.id):
            stow(table, current.id, item)


def _drop(merge: MapMerge, last: Feature, current: Feature) -> None:
    if replace(current, id=last.id) == last and _contents(merge.table, current) == _contents(merge.last, last):
        merge.table.record(FeatureGone(current.id))
        merge.note("Gone", _at(current))
    else:
        merge.note("Gone from the file, and kept since you or play changed it", _at(current))


def _contents(scene: Scene, feature: Feature) -> list[tuple[str, int]]:
    return sorted((item.name, item.count) for item in scene.world.pack(feature.id))


def _at(feature: Feature) -> str:
    return f"{feature.true_name} at {feature.place.label}"
