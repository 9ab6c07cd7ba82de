"""Throwing the dice for one of a procedure's rolls: whose dice they are, and who sees them."""

from collections.abc import Sequence
from fractions import Fraction

from wending.content.procedure.rolls import Roll
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.jobs.holders import job_of
from wending.game.kept import Rules, rules_of
from wending.game.rolls.occasion import Occasion
from wending.game.rolls.outcomes import SUCCESS, can_lose_the_way, check_for
from wending.game.rolls.secret_odds import waits_on_a_secret
from wending.game.rolls.terms import Attempt
from wending.game.rolls.testing import ROLLED_FOR_PLAYERS, Shown, ask_for_blanks, pose, rolled_for
from wending.game.sheet.stats import stat_of
from wending.game.situation import signed
from wending.game.switches.in_force import situation_on
from wending.procedures.characters.people import people


def shown_to(rules: Rules, roll: Roll) -> Shown:
    """Who sees a roll. One that waits on a secret switch is the GM's, since being asked for it would tell."""
    if roll.by == "gm" or waits_on_a_secret(rules, roll):
        return "secret"
    return "blind" if roll.blind or can_lose_the_way(rules, roll) else "open"


def is_the_gms_to_call(roll: Roll) -> bool:
    """Whether a roll on demand is offered to the GM alone, as it is theirs and takes no time."""
    return roll.by == "gm" and not exact(roll.cost) and not exact(roll.hours)


def has_a_secret_name(rules: Rules, roll: Roll) -> bool:
    """Whether a roll's name is kept from the players. They know that of a secret roll only if they can ask for it."""
    can_be_asked_for = not {"demand", "dungeon_demand"}.isdisjoint(roll.when) and not is_the_gms_to_call(roll)
    return shown_to(rules, roll) == "secret" and not can_be_asked_for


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
    return Attempt(roll, roll.name, ("rolls", roll.name), who, raised=_rise(scene, roll, who, occasion))


def _rise(scene: Scene, roll: Roll, who: Character | None, occasion: Occasion) -> Sum[Fraction] | None:
    """What a forced march or a shortage has added to a DC so far. The GM rolls for whoever has gone short longest."""
    if occasion.days_short:
        nth = occasion.days_short.get(who.id, 0) if who else max(occasion.days_short.values())
        cause = f"Day {nth} of suffering a shortage"
    else:
        nth = occasion.nth
        cause = f"{'Hour' if 'forced_hour' in roll.when else 'Watch'} {nth} of a forced march"
    if rise := Fraction(roll.rises_by * nth):
        return Sum(rise, (rules_of(scene).why(f"{cause}: {signed(rise)}", "rolls", roll.name, "rises_by"),))
    return None
