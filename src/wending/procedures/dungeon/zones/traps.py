"""The traps of a zone map: springing and disarming them. When either happens is for each book to say."""

from msgspec.structs import replace

from wending.engine.model.citation import Why
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.arguments import ActionSignature
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import show_feature
from wending.procedures.checks.called_rolls import dice_named

DAMAGE = Mark("common.trap_damage", str, "", on=Feature)
"""The dice of a trap's damage, or blank if it does none."""
TRAP_DAMAGE = ActionSignature("trap-damage", OneFeature)


def is_armed(feature: Feature) -> bool:
    return feature.kind == "trap" and not feature.state


def unknown_traps(scene: Scene, place: Place) -> list[Feature]:
    """The armed traps in a zone that nobody in the group knows of."""
    known = {id for mind in scene.minds for id in scene.state.knows(mind).features}
    return [each for each in scene.world.features_at(place) if is_armed(each) and each.id not in known]


def can_disarm(scene: Scene, id: str) -> bool:
    """Whether the group knows this to be an armed trap in its zone."""
    trap = scene.known.features.get(id)
    return trap is not None and is_armed(trap) and trap.place == scene.place


def armed_trap_named(scene: Scene, name: str) -> Feature:
    """The trap with this id or name. Raises `Denied` unless it is armed and in the group's zone."""
    trap = feature_named(scene, name)
    if not is_armed(trap) or trap.place != scene.place:
        raise Denied("There is no such armed trap here.")
    return trap


def disarm(table: Table, trap: Feature) -> None:
    table.record(FeatureSet(replace(trap, state="disarmed")))


def set_damage(table: Table, trap: Feature, dice: str) -> None:
    """Give a trap its damage, or none if `dice` is blank. Raises `Denied` if they cannot be read."""
    table.set_mark(DAMAGE, trap, dice_named(dice).text if dice else "")


def spring(table: Table, trap: Feature, why: Why) -> None:
    """Set a trap off. Its damage is a follow-up, so that the group hears of it without waiting on the GM."""
    trap = replace(trap, state="sprung")
    table.record(FeatureSet(trap))
    show_feature(table, table.minds, trap)
    table.tell_group(f"A trap is sprung: {trap.name}. {trap.text}".strip(), why)
    if table.mark(DAMAGE, trap):
        table.then(TRAP_DAMAGE, OneFeature(trap.id))
