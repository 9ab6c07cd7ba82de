"""Surveying the map."""

from wending.rulebooks.sythian.checks import Modifier, pass_check, stack
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.land import land_here
from wending.rulebooks.sythian.sheet import SKILLS
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import SURVEYING, best_skill, those_who
from wending.sdk import Character, Group, Mark, Scene, Table, greatest, next_dawn

SURVEY_DC = TEXT.setting("survey_dc", int)
OBSCURE_SURVEY_DC = TEXT.setting("obscure_survey_dc", int)
SURVEY_BONUS = TEXT.setting("survey_bonus", int)
_SKILLS = ("survival", "society", "lore")

TRIED_UNTIL = Mark("sythian.surveyed_until", int, 0, on=Character, seen_by="group")
"""The dawn after which a character can survey again."""

HELPS_UNTIL = Mark("sythian.survey_helps_until", int, 0, on=Group, seen_by="group", shared=greatest())


def survey(table: Table) -> None:
    """Roll for each member who surveys as their activity, and has not yet rolled today."""
    surveyors = [each for each in those_who(table, "survey_the_map") if table.clock >= table.mark(TRIED_UNTIL, each)]
    if not surveyors or not carried(table, "cartographer's kit"):
        return
    table.consult_sheets([each.id for each in surveyors], *(SKILLS[name] for name in _SKILLS))
    dc = table.setting(OBSCURE_SURVEY_DC if land_here(table).obscure else SURVEY_DC)
    sums = {each.id: stack(best_skill(table, each, *_SKILLS)) for each in surveyors}
    title = SURVEYING.says("Survey the Map")
    passed = table.roll_all(
        [
            pass_check(
                table, f"survey/{each.id}", title, each.id, sums[each.id], dc.value, risk=f"{each.name}'s survey fails"
            )
            for each in surveyors
        ]
    )
    table.tell_gm("", dc.why(f"Survey, DC {dc.value}"))
    for member, ok in zip(surveyors, passed, strict=True):
        table.set_mark(TRIED_UNTIL, member, next_dawn(table))
        table.tell_group(f"{member.name}'s survey {'helps today' if ok else 'is no help'}.", *sums[member.id].why)
    if any(passed):
        table.set_mark(HELPS_UNTIL, table.group, next_dawn(table))


def survey_bonus(scene: Scene) -> list[Modifier]:
    bonus, helps = scene.setting(SURVEY_BONUS), scene.clock < scene.mark(HELPS_UNTIL, scene.group)
    return [Modifier(bonus.why("Today's survey"), bonus.value, "circumstance")] if helps else []


PARTS = (TRIED_UNTIL, HELPS_UNTIL)
