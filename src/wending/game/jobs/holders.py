"""Who has which job. Each character has one at most."""

from wending.content.procedure.rolls import Job
from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Scene
from wending.game.kept import called, rules_of
from wending.game.sheet.stats import stat_of
from wending.procedures.characters.people import people

JOB = Mark("game.job", str, "", on=Character, seen_by="group")
"""The name of a character's job, in lower case. One that the procedure no longer has counts as none."""


def job_of(scene: Scene, member: Character) -> Job | None:
    return called(rules_of(scene).procedure.jobs, scene.mark(JOB, member))


@remembered
def holders_of(scene: Scene, job: Job) -> list[Character]:
    """The members who have taken a job. If it is not shared, and two have it after groups join, the first does it."""
    holders = [each for each in people(scene) if job_of(scene, each) == job] if scene.group_id else []
    return holders if job.shared else holders[:1]


@remembered
def doers_of(scene: Scene, job: Job) -> list[Character]:
    """Whoever does a job: its holders, or if it is always done and has none, whoever is best at it."""
    holders = holders_of(scene, job)
    if holders or not job.always_done or not scene.group_id:
        return holders
    rolls = (each for each in rules_of(scene).procedure.rolls if each.job.casefold() == job.name.casefold())
    stats = [stat for roll in rolls for stat in roll.stats]

    def skill(member: Character) -> tuple[int, bool]:
        return max((stat_of(scene, member, stat) for stat in stats), default=0), job_of(scene, member) is None

    return sorted(people(scene), key=skill, reverse=True)[:1]


PARTS = (JOB,)
