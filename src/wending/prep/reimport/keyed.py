"""A newer copy's features, with their numbers, their contents and the map's own table."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from wending.content.map_keys.noted_treasure import as_plundered
from wending.engine.model.events import FeatureGone, FeatureSet, ItemSet, TableSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import AnyMap
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.prep.reimport.lasting_ids import lasting_id
from wending.prep.reimport.merging import Revision
from wending.procedures.supplies.packs import stow

BECAME: Mark[dict[str, str], AnyMap] = Mark("common.became", dict[str, str], {}, on=AnyMap)
"""On a map: for the id that its file now gives a feature, the id that it has in play, where the two differ."""


def rekey(revision: Revision) -> None:
    """A feature that is still in the file keeps its id, and so stays found, linked and as play has left it."""
    table = revision.table
    land = table.world.maps[revision.map]
    old, new = (scene.world.features_on(revision.map) for scene in (revision.old, revision.new))
    in_play, earlier, became = table.mark(BECAME, land), _paired(old, new), {}
    for feature in new:
        if was := earlier.get(feature.id):
            became[feature.id] = in_play.get(was.id, was.id)
            _revise(revision, was, feature, table.world.features.get(became[feature.id]))
        else:
            became[feature.id] = _id_for(revision, feature)
            _add(revision, feature, became[feature.id])
    paired = {was.id for was in earlier.values()}
    for was in (each for each in old if each.id not in paired):
        if mine := table.world.features.get(in_play.get(was.id, was.id)):
            _drop(revision, was, mine)
    table.set_mark(BECAME, land, {id: live for id, live in became.items() if id != live})


def _id_for(revision: Revision, new: Feature) -> str:
    if revision.lasting_ids:
        return lasting_id(revision.table, new.id)
    return revision.table.new_id("feature", new.id)


def _paired(old: Sequence[Feature], new: Sequence[Feature]) -> dict[str, Feature]:
    """For each new feature's id, the old feature that it is: the same, or changed where it stood, or moved."""
    names = Counter(each.true_name for each in old) | Counter(each.true_name for each in new)
    likenesses: tuple[Callable[[Feature], Hashable], ...] = (
        lambda each: each.id,
        lambda each: (each.place, each.kind, each.name),
        # Whoever found the old one is shown the new one, so nothing hidden may take another's place.
        lambda each: each.visibility == "obvious" and (each.place, each.kind, each.settlement),
        lambda each: each.kind in ("keyed", "room") and names[each.true_name] == 1 and each.true_name,
    )
    pairs: dict[str, Feature] = {}
    for likeness in likenesses:
        taken = {each.id for each in pairs.values()}
        left = {likeness(each): each for each in reversed(old) if each.id not in taken}
        for feature in new:
            if feature.id not in pairs and (like := likeness(feature)) and like in left:
                pairs[feature.id] = left.pop(like)
    return pairs


def _at(feature: Feature) -> str:
    return f"{feature.true_name} at {feature.place.label}"


def _add(revision: Revision, feature: Feature, id: str) -> None:
    table = revision.table
    if not table.world.ground_at(feature.place):
        revision.note("Left out, since you took its place off the map", _at(feature))
        return
    added = replace(feature, id=id)
    table.record(FeatureSet(added))
    for mark in table.parts(Mark):
        if mark.is_set(revision.new.world, feature):
            table.set_mark(mark, added, revision.new.mark(mark, feature))
    for item in revision.new.world.pack(feature.id):
        stow(table, id, item)
    revision.note("New", _at(feature))


def _revise(revision: Revision, old: Feature, new: Feature, mine: Feature | None) -> None:
    table = revision.table
    if mine is None:
        if replace(old, id=new.id) != new:
            revision.note("Changed in the file, but already removed here", _at(new))
        return
    recorded, merged = len(table.events), _merged(revision, old, new, mine)
    if merged != mine:
        table.record(FeatureSet(merged))
    if merged.place != mine.place and mine.leads_to:
        back = (way for way in table.world.features_at(mine.leads_to) if way.leads_to == mine.place)
        table.record(*(FeatureSet(replace(way, leads_to=merged.place)) for way in back))
    named = {*revision.old.world.marks.get(old.id, ()), *revision.new.world.marks.get(new.id, ())}
    for mark in (each for each in table.parts(Mark) if each.name in named):
        values = revision.old.mark(mark, old), revision.new.mark(mark, new), table.mark(mark, mine)
        table.set_mark(mark, mine, revision.merged(*values, _at(new)))
    if _contents(revision.new, new) != _contents(revision.old, old) == _contents(table, mine):
        table.record(*(ItemSet(mine.id, replace(item, count=0)) for item in table.world.pack(mine.id)))
        for item in revision.new.world.pack(new.id):
            stow(table, mine.id, item)
    if len(table.events) > recorded:
        revision.note("Changed" if merged.place == mine.place else "Moved", _at(merged))


def _merged(revision: Revision, old: Feature, new: Feature, mine: Feature) -> Feature:
    """A door that has been opened stays open and unlocked, and the GM's own notes stay beside the file's."""
    new = replace(new, id=old.id, place=new.place if revision.table.world.ground_at(new.place) else old.place)
    if mine.state != old.state:
        new = replace(new, state=old.state, locked=old.locked)
    merged = revision.merged(old, replace(new, gm_text=old.gm_text), mine, _at(new))
    if new.gm_text == old.gm_text:
        return replace(merged, id=mine.id)
    then, now = as_plundered(old.gm_text, new.gm_text, mine.gm_text)
    own = mine.gm_text.replace(then, "", 1).strip()
    return replace(merged, id=mine.id, gm_text="\n\n".join(dict.fromkeys(filter(None, (now, own)))))


def _drop(revision: Revision, old: Feature, mine: Feature) -> None:
    if replace(mine, id=old.id) == old and _contents(revision.table, mine) == _contents(revision.old, old):
        revision.table.record(FeatureGone(mine.id))
        revision.note("Gone", _at(mine))
    else:
        revision.note("Gone from the file, and kept since you or play changed it", _at(mine))


def _contents(scene: Scene, feature: Feature) -> list[tuple[str, int]]:
    return sorted((item.name, item.count) for item in scene.world.pack(feature.id))


def retable(revision: Revision) -> None:
    """A table that the file has dropped is kept, as the GM may have come to rely on it."""
    table = revision.table
    for id, new in revision.new.world.tables.items():
        old, mine = revision.old.world.tables.get(id), table.world.tables.get(id)
        if old and mine:
            merged = revision.merged(old, new, mine, mine.name)
            # Rows and dice go together.
            merged = merged if new.rows == old.rows else replace(merged, dice=new.dice)
        elif old or mine:
            continue
        else:
            merged = new
        if merged != mine:
            table.record(TableSet(id, merged))
            revision.note("Tables change" if mine else "New tables", merged.name)
