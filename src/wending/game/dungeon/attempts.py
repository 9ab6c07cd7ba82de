"""Rolling for a task: in front of the group for a lock or a trap, and in secret for a search or for listening."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from wending.content.procedure.dungeon import Task
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.feature import Feature
from wending.engine.rules.table import Table
from wending.game.dungeon.numbers import NUMBERS
from wending.game.dungeon.tasks import DUNGEON, TaskName, take_tries, task_of, time_for
from wending.game.rolls.terms import Attempt, terms_of
from wending.game.rolls.testing import make_test, pose, success_or_failure
from wending.game.switches.in_force import situation_here
from wending.maps.zone.map import Link

OpenTask = Literal["force", "pick", "disarm"]


def _against(attempt: Attempt, task: Task, dc: int) -> Attempt:
    """The attempt with a thing's own DC, if it has one and the task takes any notice of it."""
    return replace(attempt, dc=dc) if dc and task.own_dc else attempt


def try_openly(
    table: Table, name: OpenTask, member: Character, target: Feature | Link, what: str, tell: Callable[[str, Why], None]
) -> bool:
    """Have a member use their try at a lock or a trap, and return whether it worked. Its time is not yet passed.

    `what` names the target in the line that is handed to `tell`.
    """
    take_tries(table, name, [(member, target)])
    task, numbers = task_of(table, name), table.mark(NUMBERS, target)
    attempt = Attempt(task, name.capitalize(), ("dungeon", name), member)
    own_dc = numbers.disarm if name == "disarm" else numbers.open
    worked = make_test(table, _against(attempt, task, own_dc), key=name, secret_dc=task.own_dc)
    deed = f"{name}s" if worked else f"fails to {name}"
    tell(f"{member.name} {deed} {what}.", time_for(table, name))
    if name == "force":
        table.tell_gm(f"That makes a noise at {(member.place or table.place).label}.")
    return worked


@dataclass(frozen=True)
class SecretThrow:
    """One member's throw for a search or for listening, which counts against everything that there is to find."""

    task: Task
    attempt: Attempt
    total: int

    def finds(self, table: Table, name: str, dc: int = 0) -> bool:
        """Whether it is good enough for a thing whose own DC is `dc`, or 0. The GM is told the DC, under this name."""
        attempt = _against(self.attempt, self.task, dc)
        found = not self.task.dice or terms_of(table, situation_here(table), attempt).succeeds(self.total)
        if attempt.dc is not None:
            table.tell_gm("", DUNGEON.rules(f"{name} has its own DC of {dc}: {success_or_failure(found)}"))
        return found


def throw_in_secret(table: Table, name: TaskName, member: Character) -> SecretThrow:
    """Roll for a member with the GM's dice. Their player is asked nothing, so this gives away no reason for it."""
    task = task_of(table, name)
    attempt = Attempt(task, name.capitalize(), ("dungeon", name), member)
    if not task.dice:
        return SecretThrow(task, attempt, 0)
    posed = pose(table, situation_here(table), attempt, "secret")
    posed.explain(table)
    check = posed.check(table.numbered_key(f"{name}/{member.id}"), posed.terms.reading(int), 0)
    total = table.roll(replace(check, words=lambda total: success_or_failure(posed.terms.succeeds(total))))
    return SecretThrow(task, attempt, total)
