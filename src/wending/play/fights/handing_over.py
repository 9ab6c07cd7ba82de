"""Handing a fight to the table: the group is paused, and what is still unsettled is rolled."""

from collections.abc import Iterator
from typing import Any

from wending.engine.rules.action import Action, Bar, action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import FightBegan
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.play.encounters.details import with_rolled
from wending.procedures.encounters.fight import FIGHTS, PAUSED, UNDERWAY, Fight, begin_fight, fight_of
from wending.procedures.encounters.outset import outset_of_fight


@action("fight", "Fight", "fight", NoArguments, holds="group")
def hand_over(table: Table, _: NoArguments) -> None:
    """Pause the group for a fight. Any dice are rolled in a follow-up, so the pause holds while they wait."""
    if fight_of(table):
        raise Denied(f"{table.group.name} is already in a fight.")
    begin_fight(table)
    table.set_mark(PAUSED, table.group, True)
    table.announce(FightBegan())
    table.then(size_up)


@action("size-up", "Size up a fight", "dice", NoArguments, access="follow-up")
def size_up(table: Table, _: NoArguments) -> None:
    """Roll for surprise and distance, unless the encounter or a book has settled them."""
    fight = fight_of(table)
    if fight is None:
        return
    met, outset = fight.met, outset_of_fight(table, fight.met)
    if not outset.surprise:
        met = with_rolled(table, met, "surprise")
    if not outset.distance:
        met = with_rolled(table, met, "distance")
    table.set_mark(UNDERWAY, table.group, Fight(met))


def _stand_still(table: Table, wanted: Action[Any]) -> None:
    """Refuse to move on while a fight is at the table.

    Players keep their sheets, packs and dice. The GM is stopped only from what takes the whole group's time.
    """
    takes_the_groups_time = wanted.holds == "group" and wanted.previews
    barred = wanted.holds != "nobody" if table.is_a_players else takes_the_groups_time
    if barred and table.group_id and table.mark(PAUSED, table.group):
        table.require(False, "A fight is being played at the table. This waits until it is over.", FIGHTS)


@display("tools")
def fight_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if not fight_of(scene):
        yield offer(scene, hand_over)


@display("encounter")
def on_the_encounter_card(scene: Scene, _: str) -> Iterator[Widget]:
    if not fight_of(scene):
        yield offer(scene, hand_over, importance="main")


PARTS = (
    UNDERWAY,
    PAUSED,
    hand_over,
    size_up,
    Bar(_stand_still),
    fight_tool,
    on_the_encounter_card,
)
