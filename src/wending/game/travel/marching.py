"""Days on the march: the rest that they come to owe, and what a forced march adds and costs."""

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.procedure.values import exact
from wending.engine.model.calendar import DAY, half_up
from wending.engine.model.character import Character, Group
from wending.engine.rules.daylight import next_dawn
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import greatest
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.rolls.making import play_effects
from wending.game.rolls.testing import ask_for_blanks
from wending.game.sheet.stats import stat_of
from wending.game.travel.allowance import seconds_for
from wending.game.travel.cost import Cost
from wending.game.travel.today import keep_today, today, usual_day
from wending.game.upkeep.rest_days import AfterRestDay
from wending.procedures.characters.people import people


class Marching(Struct, frozen=True, omit_defaults=True):
    """What a group has done since its last day of rest.

    - `days`: the days on which it has travelled.
    - `forced_days`: the days running of its last forced march, the last of which ended at the dawn `forced_until`.
    """

    days: int = 0
    forced_days: int = 0
    forced_until: int = 0


_MOST_TIRED = greatest(lambda each: (bool(each.forced_days), each.days))
MARCHING = Mark("game.marching", Marching, Marching(), on=Group, seen_by="group", shared=_MOST_TIRED)


def rest_owed(scene: Scene) -> str | None:
    """Why the group owes a day of rest, if it does."""
    travel, marching = rules_of(scene).procedure.travel, scene.mark(MARCHING, scene.group)
    if travel.forced_march.rest_after and marching.forced_days:
        return "after a forced march"
    if travel.rest_every and marching.days >= travel.rest_every:
        return f"after {counted(marching.days, 'day')} of travel"
    return None


def begin_the_day(table: Table) -> None:
    """Count today as a day of travel, at the price of any rest that is owed. That is done once a day."""
    if today(table).begun:
        return
    rules, owed, marching = rules_of(table), rest_owed(table), table.mark(MARCHING, table.group)
    keep_today(table, replace(today(table), begun=True))
    if rules.procedure.travel.rest_every:
        table.set_mark(MARCHING, table.group, replace(marching, days=marching.days + 1))
    if owed:
        why = rules.why(f"No day of rest {owed}", "travel", "without_rest")
        table.warn(f"A day of rest is owed {owed}.")
        play_effects(table, rules.procedure.travel.without_rest, people(table), why, key="without rest")


def forced_length(scene: Scene, cost: Cost) -> int:
    """The seconds that a forced march adds to the day, at the rate of this cost."""
    march = rules_of(scene).procedure.travel.forced_march
    return half_up(usual_day(scene) * exact(march.share)) + seconds_for(scene, exact(march.adds), cost.allowance)


def begin_forced_march(table: Table) -> None:
    """Go on past the day's allowance, and have everyone pay for that once a day."""
    if today(table).forced:
        return
    rules, marching, dawn = rules_of(table), table.mark(MARCHING, table.group), next_dawn(table)
    march = rules.procedure.travel.forced_march
    running = marching.forced_days + 1 if marching.forced_until >= dawn - DAY else 1
    keep_today(table, replace(today(table), forced=True))
    table.set_mark(MARCHING, table.group, replace(marching, forced_days=running, forced_until=dawn))
    why = rules.why(f"A forced march, day {running}", "travel", "forced_march")
    rest = " A day of rest will be owed." if march.rest_after else ""
    table.warn(f"That is a forced march.{rest}")
    table.tell_group(f"{table.group.name} begins a forced march.{rest}", why)
    if march.effects and march.safe_stat:
        ask_for_blanks(table, people(table), [march.safe_stat])
    if worn := [each for each in people(table) if running > _safe_days(table, each)]:
        play_effects(table, march.effects, worn, why, key="forced march")


def _safe_days(scene: Scene, member: Character) -> int:
    march = rules_of(scene).procedure.travel.forced_march
    if march.safe_stat:
        return max(1, march.safe_days + stat_of(scene, member, march.safe_stat))
    return march.safe_days


def _rested(table: Table) -> None:
    if rest_owed(table):
        table.tell_group(f"{table.group.name} has had its day of rest.", rules_of(table).why("A day of rest", "rest"))
    table.set_mark(MARCHING, table.group, Marching())
    keep_today(table, replace(today(table), delay=0))


PARTS = (MARCHING, AfterRestDay(_rested))
