"""Camp jobs, which are all done side by side."""

from collections.abc import Mapping
from typing import Literal, get_args

from wending.common.wording import counted
from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.day.food import FASTING
from wending.procedures.supplies.loot import packs_at_hand
from wending.procedures.supplies.packs import stock
from wending.procedures.supplies.settlements import settlement_here
from wending.procedures.supplies.supply import FOOD
from wending.rulebooks.sythian.checks import PASSES, Degree, Modifier, risking, skill_check, stack
from wending.rulebooks.sythian.encounters.initiative import FORTIFIED
from wending.rulebooks.sythian.goods import carried, kit_lacking
from wending.rulebooks.sythian.land import RANK_DCS, is_harsh, land_here, subsistence
from wending.rulebooks.sythian.resting.hunger import RATIONS_A_DAY
from wending.rulebooks.sythian.sheet import RANKS, SKILLS, Rank, horses
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import best_skill
from wending.rulebooks.sythian.travel.budget import DAY_HOURS, today
from wending.rulebooks.sythian.travel.climate import HOT_MEAL_UNTIL
from wending.sdk import DAY, EATEN, HOUR, Character, Check, Incident, Mark, Scene, Sum, Table, Why, next_dawn

JOBS = TEXT.rule("camp-jobs")
JOB_HA = TEXT.setting("job_ha", int)
JOB_DC = TEXT.setting("job_dc", int)
HARSH_JOB_DC = TEXT.setting("harsh_job_dc", int)
EXPLORED_PENALTY = TEXT.setting("explored_penalty", int)
JINX_PENALTY = TEXT.setting("jinx_penalty", int)
JINX_DAYS = TEXT.setting("jinx_days", int)
WORKER_SHARE = TEXT.setting("worker_share", int)
_FEEDS = {"success": TEXT.setting("subsist_feeds", int), "critical_success": TEXT.setting("critical_feeds", int)}

Job = Literal["none", "campsite", "fortify", "cook", "subsist"]

JINXED_UNTIL = Mark("sythian.jinxed_until", int, 0, on=Character, seen_by="group")
"""The moment until which a critical failure to subsist hinders a member's next tries."""


def workers_for(scene: Scene, people: int) -> int:
    """The workers that a campsite for so many people needs."""
    return max(1, people // scene.setting(WORKER_SHARE).value)


def campsite_lacks(scene: Scene, workers: int) -> str | None:
    """A sentence that names all that a campsite with so many workers would lack, or None if it lacks nothing."""
    needed = workers_for(scene, len(people(scene)))
    wants = []
    if not horses(scene):
        wants.append("a horse")
    if not carried(scene, "cart", packs_at_hand(scene)):
        wants.append("a cart")
    if workers < needed:
        wants.append(counted(needed - workers, "more worker"))
    for good, short in kit_lacking(scene).items():
        wants.append(f"{short} × {good.name}" if good.count.value > 1 else good.name)
    return f"A campsite lacks: {listing(wants)}." if wants else None


def hindrance(scene: Scene, job: Job) -> str | None:
    """Why a job cannot be done, going by what the players know."""
    if job == "cook" and not (carried(scene, "cookware") and FOOD.count(scene)):
        return "Cooking takes rations and cookware."
    if job == "subsist" and today(scene).explored > (hours := scene.setting(DAY_HOURS).value) * HOUR:
        return f"Nobody can subsist after more than {hours} hours of exploring."
    return None


def after_exploring(scene: Scene, *, explored: bool) -> list[Modifier]:
    """The penalty to subsisting on a day of exploring, if this is one."""
    penalty = scene.setting(EXPLORED_PENALTY)
    return [Modifier(penalty.why("After exploring"), -penalty.value)] if explored else []


def subsisting(scene: Scene, who: str | None, bonus: Sum[int], dc: int) -> Check[Degree]:
    """The check to subsist, for play and for the calculator."""
    return skill_check(scene, f"job/{who}", JOBS.says("Subsist"), who, bonus, dc)


def _skills(scene: Scene, job: Job) -> tuple[str, ...]:
    """The skills of which a worker uses the best for a job."""
    if job == "subsist":
        return ("society" if settlement_here(scene) else "survival",)
    return ("crafting",) if job == "fortify" else ("survival", "crafting")


def _bonus(scene: Scene, member: Character, job: Job) -> Sum[int]:
    modifiers = best_skill(scene, member, *_skills(scene, job))
    if job == "subsist":
        modifiers += after_exploring(scene, explored=today(scene).explored > 0)
        if scene.clock < scene.mark(JINXED_UNTIL, member):
            jinx = scene.setting(JINX_PENALTY)
            modifiers.append(Modifier(jinx.why("A recent critical failure"), -jinx.value, "circumstance"))
    return stack(modifiers)


def _check(scene: Scene, member: Character, job: Job, bonus: Sum[int]) -> tuple[Check[Degree], Why]:
    """A job's check, and the reason for its DC, which only the GM is told."""
    failure = f"{member.name} fails to {job}"
    if job == "subsist":
        rank = subsistence(scene)
        dc = scene.setting(RANK_DCS[rank.value])
        check = subsisting(scene, member.id, bonus, dc.value)
        if _is_skilled_enough(scene, member):
            check = risking(check, failure)
        return check, dc.why(f"{rank.value.capitalize()} land: DC {dc.value}", rank)
    dc = scene.setting(HARSH_JOB_DC if is_harsh(scene) else JOB_DC)
    check = skill_check(scene, f"job/{member.id}", JOBS.says(job.capitalize()), member.id, bonus, dc.value)
    return risking(check, failure), dc.why(f"{job.capitalize()}, DC {dc.value}")


def do_jobs(table: Table, jobs: Mapping[str, Job]) -> None:
    """Roll the checks of these jobs, by worker, as one batch, and apply the results. A campsite takes no check."""
    rolling = {table.world.characters[who]: job for who, job in jobs.items() if job in _OUTCOMES}
    for member, job in rolling.items():
        table.consult_sheet(member.id, *(SKILLS[name] for name in _skills(table, job)))
    sums = {member: _bonus(table, member, job) for member, job in rolling.items()}
    checks = [_check(table, member, job, sums[member]) for member, job in rolling.items()]
    degrees = table.roll_all([check for check, _ in checks])
    for (member, job), degree, (_, dc) in zip(rolling.items(), degrees, checks, strict=True):
        table.tell_group(f"{member.name} {_OUTCOMES[job](table, member, degree)}.", *sums[member].why)
        table.tell_gm("", dc)


def _fortify(table: Table, _: Character, degree: Degree) -> str:
    if degree not in PASSES:
        return "fails to fortify the camp"
    table.set_mark(FORTIFIED, table.group, True)
    return "fortifies the camp"


def _cook(table: Table, _: Character, degree: Degree) -> str:
    if degree not in PASSES:
        return "cooks, to no great effect"
    for eater in people(table):
        if not table.mark(FASTING, eater):
            table.set_mark(HOT_MEAL_UNTIL, eater, next_dawn(table) + DAY)
    return "cooks a hot meal"


def _is_skilled_enough(scene: Scene, forager: Character) -> bool:
    ranks = get_args(Rank)
    return ranks.index(scene.mark(RANKS["survival"], forager)) >= ranks.index(land_here(scene).least_rank)


def _subsist(table: Table, forager: Character, degree: Degree) -> str:
    """Feed as many as the check allows: the forager first, and then whoever has the fewest rations."""
    if not _is_skilled_enough(table, forager):
        return "lacks the skill to find food here"
    if degree == "critical_failure":
        table.set_mark(JINXED_UNTIL, forager, table.clock + table.setting(JINX_DAYS).value * DAY)
    if degree not in PASSES:
        table.narrate(Incident("foraged", (forager.name,)))
        return "finds nothing to eat"
    unfed = [each for each in people(table) if not table.mark(EATEN, each)]
    unfed.sort(key=lambda each: (each.id != forager.id, stock(table, [each.id], "food")))
    feeds = table.setting(_FEEDS[degree])
    fed = unfed[: feeds.value]
    if why := feeds.if_changed(f"Subsisting feeds {feeds.value}"):
        table.tell_group("", *why)
    for each in fed:
        table.set_mark(EATEN, each, table.setting(RATIONS_A_DAY).value)
    table.narrate(
        Incident("foraged", (forager.name,), f"food for {listing(each.name for each in fed)}" if fed else "food")
    )
    return f"finds food for {listing(each.name for each in fed)}" if fed else "finds food, but everyone has eaten"


_OUTCOMES = {"fortify": _fortify, "cook": _cook, "subsist": _subsist}
"""For each job that takes a check: what applies its result, and words it to follow the worker's name."""

PARTS = (JINXED_UNTIL,)
