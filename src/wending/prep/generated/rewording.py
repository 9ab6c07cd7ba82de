"""Changing generated places, and never what the GM has edited or a player has learnt."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from wending.content.generated.marks import feature_id, generated_at, stocked_at
from wending.content.generated.results import NewPlaces, Rewording
from wending.content.living.leads.heard import heard_by
from wending.content.living.leads.lead import leads_of
from wending.content.stock import StockedPlace
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.hex.map import HexMap
from wending.merging.three_way import keep_current, merge
from wending.prep.generated.dungeons import remove_under, why_kept
from wending.prep.generated.living import has_acted


def is_known(scene: Scene, feature: str) -> bool:
    """Whether any group or player knows of the feature with this id."""
    return any(feature in known.features for known in scene.state.minds.values())


def require_rerollable(scene: Scene, feature: Feature) -> None:
    if is_known(scene, feature.id):
        raise Denied(f"The players know of {feature.name}, so it stays. You can still edit it.")
    if has_acted(scene.world, feature.place):
        raise Denied(f"The faction at {feature.name} has begun to act, so it stays. You can still edit it.")
    if reason := why_kept(scene, feature):
        raise Denied(reason)


def make_way_for(table: Table, land: HexMap, old: StockedPlace, new: NewPlaces) -> None:
    """Take away the dungeon of a place that is being rerolled. Refuses if that would falsify what players were told."""
    place = Place(land.id, old.at)
    feature = generated_at(table.world, place)
    if feature is None or stocked_at(table.world, place) != old:
        raise Denied(f"The place at {old.at} has changed meanwhile.")
    require_rerollable(table, feature)
    heard = (lead for known in table.state.minds.values() for lead in heard_by(known).values())
    if any(lead.text in new.withdrawn for lead in heard):
        raise Denied(f"The players have heard a rumour of {feature.name}, so it stays. You can still edit it.")
    abroad = (lead.text for lead in leads_of(table.world).values() if lead.text not in new.withdrawn)
    if any(old.name.casefold() in words.casefold() for words in abroad):
        raise Denied(f"A lead on the World tab names {feature.name}, so it stays. You can still edit it.")
    for each in new.reworded:
        if each.before.text != each.after.text and is_known(table, feature_id(land.id, each.before)):
            raise Denied(f"The players learnt of {feature.name} at {each.before.name}, so it stays.")
    with table.unlogged():
        remove_under(table, feature)


def reword(table: Table, land: HexMap, rewording: Rewording) -> None:
    """Bring a feature up to date, wherever it is still as it was written. Of a known one, only the notes change."""
    before, after = rewording.before, rewording.after
    feature = table.world.features.get(feature_id(land.id, before))
    if feature is None:
        return
    changed = replace(feature, gm_text=_merged_lines(before.gm_text, after.gm_text, feature.gm_text))
    if not is_known(table, feature.id):
        changed = replace(
            changed,
            name=merge(before.name, after.name, feature.name, keep_current),
            icon=merge(before.icon, after.icon, feature.icon, keep_current),
            visibility=merge(before.visibility, after.visibility, feature.visibility, keep_current),
            text=merge(before.text, after.text, feature.text, keep_current),
        )
    if changed != feature:
        table.record(FeatureSet(changed))


def _merged_lines(last: str, new: str, current: str) -> str:
    """The current notes, with each run of lines that the GM has left alone changed as it is in the new ones."""
    if current == last:
        return new
    old_lines, new_lines, lines = last.splitlines(), new.splitlines(), current.splitlines()
    for change, start, end, new_start, new_end in SequenceMatcher(None, old_lines, new_lines, False).get_opcodes():
        gone, come = old_lines[start:end], new_lines[new_start:new_end]
        if change == "insert":
            lines += come
        elif change != "equal" and (at := _index_of(gone, lines)) is not None:
            lines[at : at + len(gone)] = come
    return "\n".join(lines)


def _index_of(run: list[str], lines: list[str]) -> int | None:
    return next((at for at in range(len(lines)) if lines[at : at + len(run)] == run), None)
