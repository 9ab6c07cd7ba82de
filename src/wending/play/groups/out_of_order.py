"""Warning the GM when a group comes to a place that another group, or a faction, changes at a later date.

The world changes in the order of play, and not of the calendar, so the group finds the place as the other leaves it.
"""

from collections.abc import Iterator
from textwrap import shorten

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.calendar import FIRST_MORNING, moment
from wending.engine.model.events import Event, FeatureGone, FeatureSet, ItemSet, SquaresSet, WallsSet, ZonesSet
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Widget
from wending.play.groups.gm_records import read_record, write_record

CHANGES_KEPT = 6
LONGEST_CHANGE = 200


class Change(Struct, frozen=True):
    """Something that a group or a faction did to a place. `group` is its id, and `name` its name."""

    group: str
    name: str
    clock: int
    text: str


CHANGES: Mark[tuple[Change, ...], Place | AnyMap] = Mark("common.changes", tuple[Change, ...], (), on=Place | AnyMap)
"""The latest changes at each hex or zone, and on each square map."""


def _changed_spot(scene: Scene, place: Place) -> Place | AnyMap:
    """What the changes to a place are filed under: that hex or zone, or the whole of a square map."""
    return scene.world.maps[place.map] if scene.world.is_tactical(place.map) else place


def _changes_this_place(table: Table, event: Event) -> bool:
    match event:
        case FeatureSet(feature):
            return (
                feature.kind != "creature" and not feature.is_note and table.world.is_with(table.group, feature.place)
            )
        case ItemSet(holder) if holder in table.world.features:
            return table.world.is_with(table.group, table.world.features[holder].place)
        case FeatureGone(id) if seen := table.known.features.get(id):
            return table.world.is_with(table.group, seen.place)
        case FeatureGone():
            return any(event in notice.events for notice in table.notices if table.group.id in notice.audience)
        case SquaresSet(map) | WallsSet(map) | ZonesSet(map):
            return map == table.place.map
    return False


def _record_changes(table: Table) -> None:
    """Record what this act has changed where the group is. Preparation before the first morning does not count."""
    if table.group_id is None or table.group.place is None or table.clock == FIRST_MORNING:
        return
    if any(_changes_this_place(table, event) for event in table.events):
        text = " ".join(dict.fromkeys(notice.text for notice in table.notices if notice.text))
        change = Change(table.group.id, table.group.name, table.clock, text)
        record_change(table, table.place, change)


def record_change(table: Table, place: Place, change: Change) -> None:
    """Keep a change to a place, to warn of it if a group comes there at an earlier date."""
    spot, brief = (
        _changed_spot(table, place),
        replace(change, text=shorten(change.text, LONGEST_CHANGE, placeholder="…")),
    )
    changes = sorted((*read_record(table, CHANGES, spot), brief), key=lambda each: each.clock)
    write_record(table, CHANGES, spot, tuple(changes[-CHANGES_KEPT:]))


def _yet_to_come(scene: Scene) -> list[Change]:
    """The changes that other groups make here after this group's time."""
    changes = read_record(scene, CHANGES, _changed_spot(scene, scene.place)) if scene.group.place else ()
    return [each for each in changes if each.clock > scene.clock and each.group != scene.group.id]


@reaction(Entered)
def forewarn(table: Table, entered: Entered) -> None:
    if changes := _yet_to_come(table):
        first = changes[0]
        text = f"{first.name} changes {entered.place.label} on {moment(first.clock)}, which is still to come."
        table.tell_gm(text)
        table.warn(text)


@display("status")
def later_changes_card(scene: Scene, _: str) -> Iterator[Widget]:
    if changes := _yet_to_come(scene):
        lines = (f"{moment(each.clock).capitalize()}, {each.name}: {each.text}" for each in changes)
        secret = "\n".join(["They find this place as it is left at a later date.", *lines])
        yield Card("future", "Changed in their future", "calendar", secret=secret)


PARTS = (Perception(_record_changes), forewarn, later_changes_card)
