"""A character's speed underground."""

from fractions import Fraction

from wending.content.procedure.shape import Procedure
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.game.sheet.stats import speed_of
from wending.game.switches.in_force import situation_here


def speed_here(scene: Scene, member: Character) -> Sum[Fraction]:
    """A member's speed under their burdens and the group's switches and jobs. Its sum names no secret switch."""
    if not _can_change_speed(rules_of(scene).procedure):
        return speed_of(scene, member)  # A walk asks at every step, and the situation is slow to work out.
    situation = situation_here(scene)
    return Sum(speed_of(scene, member, situation).total, speed_of(scene, member, situation.as_known()).why)


def _can_change_speed(procedure: Procedure) -> bool:
    of_switches = (change for switch in procedure.switches for each in switch.choices for change in each.changes)
    of_jobs = (change for job in procedure.jobs for change in job.changes)
    return any(change.what == "speed" for change in (*of_switches, *of_jobs))
