"""Clearing a keyed place of whatever lived there."""

from collections.abc import Iterator

from wending.content.generated.marks import generated_at, stocked_at
from wending.content.living.roamers.cleared import CLEARED, clearing_of
from wending.content.roster import creatures_in
from wending.engine.model.calendar import moment
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.features import OneFeature, feature_named
from wending.procedures.encounters.slaying import empty_lair


def can_be_cleared(scene: Scene, feature: Feature) -> bool:
    """Whether a feature is a place on a hex map where something might lair."""
    return scene.world.is_overland(feature.place.map) and feature.is_fixture and not feature.settlement


@action("clear-place", "Cleared out", "skull", OneFeature)
def clear_place(table: Table, args: OneFeature) -> None:
    """Have those who lived in a place be gone, from the group's date on."""
    feature = feature_named(table, args.feature)
    if not can_be_cleared(table, feature):
        raise Denied(f"{feature.true_name} is no lair. Only a wild place on a hex map can be cleared out.")
    if (cleared := clearing_of(table.world, feature)) and cleared.since <= table.clock:
        raise Denied(f"{feature.true_name} has already been cleared out.")
    empty_lair(table, feature.place, feature.true_name, _dwellers(table, feature))


def _dwellers(scene: Scene, feature: Feature) -> list[str]:
    """The names of what lives in a place. A generated one's notes speak of its neighbours too, so they are not read."""
    stocked = stocked_at(scene.world, feature.place)
    if stocked and feature == generated_at(scene.world, feature.place):
        return [stocked.creature] if stocked.creature else []
    if kinds := creatures_in(scene.world, f"{feature.true_name}. {feature.gm_text}"):
        return [each.name for each in kinds]
    return [feature.true_name]


@display("feature")
def on_a_features_card(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features.get(id)
    if feature is None or scene.state.partial or not can_be_cleared(scene, feature):
        return
    cleared = clearing_of(scene.world, feature)
    if cleared:
        yield Readout("skull", "Cleared out", f"on {moment(cleared.since)}")
    if cleared is None or cleared.since > scene.clock:
        is_at_a_lair = feature.role == "lair" and feature.place == scene.group.place
        yield offer(scene, clear_place, {"feature": id}, importance="ordinary" if is_at_a_lair else "editing")


PARTS = (CLEARED, clear_place, on_a_features_card)
