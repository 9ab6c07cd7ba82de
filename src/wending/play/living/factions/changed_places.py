"""Coming back to a place that a faction has changed. Whoever stays away goes on knowing it as it was."""

from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Group
from wending.engine.model.feature import Feature
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table, reaction
from wending.mapping.finding import as_met, described, show_feature

CHANGED = Mark("common.changed", bool, False, on=Feature)
"""Whether a step has changed a place, so that it is news to those who knew it before."""


def _changes_found(scene: Scene, group: Group) -> list[Feature]:
    """The places where a group stands that are not as it knew them, each as it now meets them."""
    here = scene.world.features_at(group.place) if group.place else []
    found = []
    for now in (as_met(scene.world, group, each) for each in here if scene.mark(CHANGED, each)):
        was = scene.state.knows(group.id).features.get(now.id)
        if was and was.place == now.place and (was.name, was.text, was.icon) != (now.name, now.text, now.icon):
            found.append(now)
    return found


def _show_changes(table: Table, group: Group) -> None:
    minds = table.world.minds(group)
    for each in _changes_found(table, group):
        show_feature(table, minds, each, f"Not as it was: {described(each)}")
        table.notify(Notice(minds, incident=Incident("changed", what=each.name)))


@reaction(Entered)
def stop_at_a_change(table: Table, entered: Entered) -> None:
    """Stop a group that comes to a changed place, and tell it so before whatever else it finds there."""
    for each in _changes_found(table, table.group):
        table.interrupt(f"They will find {each.true_name} changed at {entered.place.label}, and stop there.")
    if not (table.rehearsing or table.sampling):
        _show_changes(table, table.group)


def _see_changes(table: Table) -> None:
    """Tell any group that is there as a place changes."""
    for group in stirred_groups(table):
        _show_changes(table, group)


PARTS = (CHANGED, stop_at_a_change, Perception(_see_changes))
