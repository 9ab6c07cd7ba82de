"""The procedure's dungeon turn: the rolls that come as it ends, and the turn of rest."""

from collections.abc import Iterator

from wending.engine.model.character import Group
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.happenings import BeganToWait, Entered, Slept
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import PartScope, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.setting import Cited
from wending.engine.rules.sharing import greatest
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Widget
from wending.game.kept import rules_of
from wending.game.rolls.making import make_rolls, play_effects, rolls_for
from wending.game.text import TEXT
from wending.game.upkeep.recovery import recover
from wending.procedures.characters.people import people
from wending.procedures.day.night import is_asleep
from wending.procedures.dungeon.turns import DungeonTurn, dungeon_turn_parts
from wending.procedures.encounters.fight import FIGHTS, fight_of

IN_A_SITE = PartScope(maps=("square", "zone"))

UNRESTED = Mark("game.unrested_turns", int, 0, on=Group, seen_by="group", shared=greatest())
"""The turns that a group has spent in this site since it last rested."""


def _minutes(scene: Scene) -> Cited[int]:
    rules = rules_of(scene)
    return rules.cited(rules.procedure.dungeon.turn_minutes, "dungeon", "turn_minutes")


def _has_rolls(table: Table) -> bool:
    """Whether the turns that are passing count for anything. Those of a sleep or a wait do not."""
    if is_asleep(table) or BeganToWait() in table.happenings:
        return False
    return bool(rules_of(table).procedure.dungeon.rest_every or rolls_for(table, "turns"))


def _turns_to_rest(scene: Scene) -> int | None:
    every = rules_of(scene).procedure.dungeon.rest_every
    return every - 1 - scene.mark(UNRESTED, scene.group) if every else None


def _end_of_turn(table: Table, moment: int) -> None:
    _count_towards_rest(table, moment)
    make_rolls(table, "turns", key=f"turn/{moment}", count=TURN.ended(table))


def _count_towards_rest(table: Table, moment: int) -> None:
    """Stop the group when its next turn should be a rest, and charge for each such rest that it goes without."""
    rules = rules_of(table)
    every, turns = rules.procedure.dungeon.rest_every, table.mark(UNRESTED, table.group) + 1
    if not every:
        return
    table.set_mark(UNRESTED, table.group, turns)
    why = rules.why(f"One turn in {every} is a rest", "dungeon", "rest_every")
    if turns == every - 1:
        table.tell_group("It is time for a turn's rest.", why)
        table.interrupt("They will stop when it is time to rest.")
    elif turns and turns % every == 0:
        table.tell_group(f"{table.group.name} has missed a turn's rest.", why)
        missed = rules.why("A missed rest", "dungeon", "without_rest")
        play_effects(table, rules.procedure.dungeon.without_rest, people(table), missed, key=f"unrested/{moment}")


def _require_peace(table: Table) -> None:
    table.require(fight_of(table) is None, "End the fight first.", FIGHTS)


TURN = DungeonTurn(TEXT.id, IN_A_SITE.maps, _minutes, _has_rolls, _end_of_turn, _require_peace, _turns_to_rest)


@action("rest-turn", "Rest a turn", "rest", NoArguments, access="leader", holds="group", maps=IN_A_SITE.maps)
def rest_turn(table: Table, _: NoArguments) -> None:
    _require_peace(table)
    minutes = _minutes(table)
    table.tell_group(f"{table.group.name} rests for a turn.", minutes.why(f"A turn is {minutes.value} min"))
    recover(table, "rest_turn")
    if _turns_to_rest(table) is not None:
        table.set_mark(UNRESTED, table.group, -1)  # One turn ends during the rest, and brings this to 0.
    table.pass_time(TURN.seconds(table))


@display("status")
def rest_offer(scene: Scene, _: str) -> Iterator[Widget]:
    left, resting = _turns_to_rest(scene), offer(scene, rest_turn)
    if left is not None and left <= 0:
        badge = "" if left == 0 else "overdue"
        yield Card("rest-turn", "Time to rest", "rest", badge, offers=(resting,), importance="main")
    elif left is not None or any(each.removed_by == "rest_turn" for each in rules_of(scene).procedure.conditions):
        yield resting


@reaction(Slept)
def start_afresh(table: Table, slept: Slept) -> None:
    """Count from the first turn again after a sleep."""
    if slept.seconds >= TURN.seconds(table):
        table.set_mark(TURN.came_in, table.group, table.clock)
        table.set_mark(UNRESTED, table.group, 0)


@reaction(Entered)
def forget_on_leaving(table: Table, _: Entered) -> None:
    if not table.runs_here(TEXT.id, *IN_A_SITE.maps):
        table.set_mark(UNRESTED, table.group, 0)


PARTS = (UNRESTED, *dungeon_turn_parts(TURN), rest_turn, forget_on_leaving, *only(IN_A_SITE, rest_offer, start_afresh))
