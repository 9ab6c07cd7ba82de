"""Camp jobs, which are all done side by side for 1 HA."""

from collections.abc import Mapping
from typing import Literal, get_args

from wending.engine.calendar import DAY, HOUR
from wending.engine.character import Character
from wending.engine.daylight import next_dawn
from wending.engine.questions import Check
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.kit.food import EATEN, FASTING
from wending.kit.loot import within_reach
from wending.kit.packs import everyone, stock
from wending.kit.settlements import settlement_here
from wending.kit.wording import counted, listing
from wending.rulebooks.sythian.activities import best_skill
from wending.rulebooks.sythian.budget import DAY_HOURS, today
from wending.rulebooks.sythian.checks import PASSES, RANK_DCS, Degree, Modifier, Stack, skill_check, stack
from wending.rulebooks.sythian.goods import carried, kit_lacking
from wending.rulebooks.sythian.land import is_harsh, land_here, subsistence
from wending.rulebooks.sythian.meetings import FORTIFIED, JOBS
from wending.rulebooks.sythian.push import HOT_MEAL_UNTIL
from wending.rulebooks.sythian.sheet import RANKS, SKILLS, Rank, horses, people
from wending.rulebooks.sythian.text import TEXT

JOB_DC = TEXT.setting("job_dc", int)
HARSH_JOB_DC = TEXT.setting("harsh_job_dc", int)

Job = Literal["none", "campsite", "fortify", "cook", "subsist"]

JINXED_UNTIL = Mark("sythian.jinxed_until", int, 0, seen_by="group")


def workers_for(people: int) -> int:
    return max(1, people // 2)


def campsite_lacks(scene: Scene, workers: int) -> str | None:
    """All that is wanting, by name."""
    needed = workers_for(len(people(scene)))
    wants = [
        *["a horse"] * (not horses(scene)),
        *["a cart"] * (not carried(scene, "cart", within_reach(scene))),
        *[counted(needed - workers, "more worker")] * (workers < needed),
        *(f"{short} × {good.name}" if good.count > 1 else good.name for good, short in kit_lacking(scene).items()),
    ]
    return f"A campsite lacks: {listing(wants)}." if wants else None


def hindrance(scene: Scene, job: Job) -> str | None:
    """Why a job cannot be done, going by what the players know."""
    if job == "cook" and not (carried(scene, "cookware") and stock(scene, everyone(scene), "food")):
        return "Cooking takes rations and cookware."
    if job == "subsist" and today(scene).explored > (hours := scene.setting(DAY_HOURS).value) * HOUR:
        return f"Nobody can subsist after more than {hours} hours of exploring."
    return None


def after_exploring(explored: bool) -> list[Modifier]:
    return [Modifier(JOBS.says("After exploring"), -5)] * explored


def subsisting(who: str | None, bonus: Stack, rank: Rank) -> Check[Degree]:
    return skill_check(f"job/{who}", JOBS.says("Subsist"), who, bonus, RANK_DCS[rank])


def _skills(scene: Scene, job: Job) -> tuple[str, ...]:
    if job == "subsist":
        return ("society" if settlement_here(scene) else "survival",)
    return ("crafting",) if job == "fortify" else ("survival", "crafting")


def _bonus(scene: Scene, member: Character, job: Job) -> Stack:
    modifiers = best_skill(scene, member, *_skills(scene, job))
    if job == "subsist":
        jinxed = scene.clock < scene.mark(JINXED_UNTIL, member.id)
        modifiers += after_exploring(today(scene).explored > 0)
        modifiers += [Modifier(JOBS.says("A recent critical failure"), -2, "circumstance")] * jinxed
    return stack(modifiers)


def do_jobs(table: Table, jobs: Mapping[str, Job]) -> None:
    """Roll those that take a check, as one batch."""
    rolling = [(table.world.characters[who], job) for who, job in jobs.items() if job not in ("none", "campsite")]
    for member, job in rolling:
        table.consult_sheet(member.id, *(SKILLS[name] for name in _skills(table, job)))
    sums = {member.id: _bonus(table, member, job) for member, job in rolling}
    dc, rank = table.setting(HARSH_JOB_DC if is_harsh(table) else JOB_DC), subsistence(table)
    checks = [
        subsisting(member.id, sums[member.id], rank)
        if job == "subsist"
        else skill_check(f"job/{member.id}", JOBS.says(job.capitalize()), member.id, sums[member.id], dc.value)
        for member, job in rolling
    ]
    for (member, job), degree in zip(rolling, table.roll_all(checks), strict=True):
        settle = {"fortify": _fortify, "cook": _cook, "subsist": _subsist}[job]
        table.tell_group(f"{member.name} {settle(table, member, degree)}.", *sums[member.id].why)
        table.tell_gm(
            "",
            JOBS.says(f"{rank.capitalize()} land: DC {RANK_DCS[rank]}")
            if job == "subsist"
            else dc.why(f"DC {dc.value}"),
        )


def _fortify(table: Table, _: Character, degree: Degree) -> str:
    table.set_mark(FORTIFIED, table.group.id, degree in PASSES or table.mark(FORTIFIED, table.group.id))
    return "fortifies the camp" if degree in PASSES else "fails to fortify the camp"


def _cook(table: Table, _: Character, degree: Degree) -> str:
    for eater in people(table) if degree in PASSES else ():
        if not table.mark(FASTING, eater.id):
            table.set_mark(HOT_MEAL_UNTIL, eater.id, next_dawn(table) + DAY)
    return "cooks a hot meal" if degree in PASSES else "cooks, to no great effect"


def _subsist(table: Table, forager: Character, degree: Degree) -> str:
    """They eat first, and then whoever has least."""
    ranks = get_args(Rank)
    if ranks.index(table.mark(RANKS["survival"], forager.id)) < ranks.index(land_here(table).least_rank):
        return "lacks the skill to find food here"
    if degree == "critical_failure":
        table.set_mark(JINXED_UNTIL, forager.id, table.clock + 7 * DAY)
    unfed = [each for each in people(table) if not table.mark(EATEN, each.id)]
    unfed.sort(key=lambda each: (each.id != forager.id, stock(table, [each.id], "food")))
    fed = unfed[: {"success": 1, "critical_success": 2}.get(degree, 0)]
    for each in fed:
        table.set_mark(EATEN, each.id, 1)
    return f"finds food for {listing(each.name for each in fed)}" if degree in PASSES else "finds nothing to eat"


PARTS = (JINXED_UNTIL,)
