"""Throwing the dice for one of a procedure's rolls: whose dice they are, and who sees them."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from wending.content.procedure.references import switch_and_position
from wending.content.procedure.rolls import Roll
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.happenings import Unknowable
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.jobs.holders import job_of
from wending.game.kept import Rules, rules_of
from wending.game.rolls.occasion import Occasion
from wending.game.rolls.outcomes import (
    SUCCESS,
    can_bring_an_encounter,
    can_lose_the_way,
    check_for,
)
from wending.game.rolls.terms import Attempt
from wending.game.rolls.testing import ROLLED_FOR_PLAYERS, Shown, ask_for_blanks, pose, rolled_for
from wending.game.sheet.stats import stat_of
from wending.game.situation import signed
from wending.game.switches.in_force import situation_on
from wending.procedures.characters.people import people


def shown_to(rules: Rules, roll: Roll) -> Shown:
    """Who sees a roll. One that waits on a secret switch is the GM's, since being asked for it would tell."""
    names = {switch_and_position(each.casefold())[0] for each in (*roll.only_while, *roll.unless)}
    if roll.by == "gm" or any(each.is_secret and each.name.casefold() in names for each in rules.procedure.switches):
        return "secret"
    return "blind" if roll.blind or can_lose_the_way(rules, roll) else "open"


def throw_for(table: Table, roll: Roll, rollers: Sequence[Character | None], occasion: Occasion) -> list[str]:
    """Ask for everyone's dice as one batch, and give the name of each outcome."""
    rules = rules_of(table)
    shown = shown_to(rules, roll)
    if shown != "secret":
        ask_for_blanks(table, [each for each in rollers if each], roll.stats)
    situation = situation_on(table, occasion.ground)
    posed = [pose(table, situation, _attempt(table, roll, each, occasion), shown) for each in rollers]
    if not roll.dice:
        return [SUCCESS for _ in posed]
    checks: list[Check[str]] = []
    for who, each in zip(rollers, posed, strict=True):
        each.explain(table)
        key = table.numbered_key(f"{occasion.key}/{roll.name}/{who.id}" if who else f"{occasion.key}/{roll.name}")
        check = check_for(rules, roll, each, key, in_camp=occasion.in_camp is not None)
        checks.append(rolled_for(check, who.name) if who and _is_rolled_for(table, who, roll) else check)
    if table.state.partial and can_bring_an_encounter(rules, roll) and any(each.secret_dc for each in posed):
        table.announce(Unknowable("encounter"))
    return table.roll_all(checks)


def _is_rolled_for(scene: Scene, member: Character, roll: Roll) -> bool:
    """Whether a member is spared their dice: by the table's choice, or because the job only fell to them."""
    job = job_of(scene, member)
    fell_to_them = roll.by == "job" and (job is None or job.name.casefold() != roll.job.casefold())
    return fell_to_them or scene.mark(ROLLED_FOR_PLAYERS, scene.world)


def _attempt(scene: Scene, roll: Roll, who: Character | None, occasion: Occasion) -> Attempt:
    """One roller's attempt. For a roll that has stats, the GM uses those of whoever is best at it."""
    if who is None and roll.stats:
        who = max(people(scene), key=lambda each: max(stat_of(scene, each, name) for name in roll.stats), default=None)
    attempt = Attempt(roll, roll.name, ("rolls", roll.name), who)
    if not occasion.nth or not roll.rises_by:
        return attempt
    rise, span = Fraction(roll.rises_by * occasion.nth), "Hour" if "forced_hour" in roll.when else "Watch"
    why = rules_of(scene).why(
        f"{span} {occasion.nth} of a forced march: {signed(rise)}", "rolls", roll.name, "rises_by"
    )
    return replace(attempt, raised=Sum(rise, (why,)))
