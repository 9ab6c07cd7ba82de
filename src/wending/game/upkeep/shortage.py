"""Going short of a supply: counting the days, and what befalls someone once their grace is over."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.procedure.upkeep import Shortage, Supply
from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import DAY
from wending.engine.model.character import Character
from wending.engine.rules.happenings import Befell
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.rolls.effects import Source
from wending.game.rolls.making import play_on_occasion
from wending.game.rolls.occasion import Occasion
from wending.game.sheet.blanks import consult_stats
from wending.game.sheet.stats import stat_of
from wending.game.switches.in_force import ground_today
from wending.game.upkeep.conditions import conditions_of
from wending.game.upkeep.lack import Lack, lack_of, set_lack, shortfalls
from wending.naming import listing
from wending.procedures.day.food import FASTING

_HAD = {"none": "no", "under_half": "under half their", "under_all": "too little"}


def settle_shortages(table: Table, supply: Supply, shares: dict[str, Fraction]) -> None:
    """End the day for one supply, given the share of their use that each member who needs it had."""
    short = [member for member in table.members if shares.get(member.id, 1) < 1]
    _raise_the_alarm(table, supply, [member for member in short if not _is_fasting(table, member, supply)])
    for member in table.members:
        before = lack_of(table, member, supply) or Lack()
        days = {each: before.days.get(each, 0) + 1 for each in shortfalls(shares.get(member.id, Fraction(1)))}
        held = before.held if supply.holds_conditions else {}
        set_lack(table, member, supply, Lack(days, _is_fasting(table, member, supply), held) if days else None)
    for had, words in _HAD.items():
        if these := [member.name for member in short if next(shortfalls(shares[member.id])) == had]:
            incident = Incident("went short", tuple(these), supply.name.lower())
            table.tell_group(f"{listing(these)} had {words} {incident.what}.", topic="cost", incident=incident)
    for shortage in supply.short:
        fitting = [member for member in short if _first_fit(supply, shares[member.id]) is shortage]
        _suffer(table, supply, shortage, fitting)


def _is_fasting(scene: Scene, member: Character, supply: Supply) -> bool:
    return supply.kind == "food" and scene.mark(FASTING, member)


def _first_fit(supply: Supply, share: Fraction) -> Shortage | None:
    return next((each for each in supply.short if each.had in shortfalls(share)), None)


def _raise_the_alarm(table: Table, supply: Supply, short: list[Character]) -> None:
    """Interrupt a journey on the first day that the people go short, and on the first that anyone does."""
    if not short:
        return
    table.announce(Befell("out_of_food" if supply.kind == "food" else "out_of_supplies"))
    already = [each for each in table.members if (lack := lack_of(table, each, supply)) and not lack.chosen]
    if not already or (_has_a_person(short) and not _has_a_person(already)):
        name = "food" if supply.kind == "food" else supply.name.lower()
        table.interrupt(f"The group runs out of {name}.")


def _has_a_person(members: list[Character]) -> bool:
    return any(member.kind != "animal" for member in members)


def _grace_of(scene: Scene, member: Character, shortage: Shortage) -> int:
    if shortage.grace_stat:
        return max(1, shortage.grace_days + stat_of(scene, member, shortage.grace_stat))
    return shortage.grace_days


def _suffer(table: Table, supply: Supply, shortage: Shortage, members: list[Character]) -> None:
    """Play a shortage's effects on those of these members whose grace is over, and hold the levels that come of it."""
    consult_stats(table, members, [shortage.grace_stat])
    lacks = {member.id: lack_of(table, member, supply) or Lack() for member in members}
    days_short = {}
    for member in members:
        days, grace = lacks[member.id].days[shortage.had], _grace_of(table, member, shortage)
        if days > grace:
            days_short[member.id] = days - grace
        else:
            text = f"{member.name}: day {days} of {counted(grace, 'day')} of grace"
            table.tell_group("", rules_of(table).why(text, "supplies", supply.name, "short"))
    sufferers = [member for member in members if member.id in days_short]
    if not sufferers:
        return
    before = {member.id: _levels(table, member) for member in sufferers}
    why = rules_of(table).why(f"Going short of {supply.name.lower()}", "supplies", supply.name, "short")
    occasion = Occasion(f"short/{supply.name}/{table.clock // DAY}", ground_today(table), days_short=days_short)
    play_on_occasion(table, shortage.effects, Source(why, sufferers), occasion)
    for member in sufferers:
        lack = lacks[member.id]
        held = (Counter(lack.held) & before[member.id]) + (_levels(table, member) - before[member.id])
        set_lack(table, member, supply, replace(lack, held=dict(held)))


def _levels(scene: Scene, member: Character) -> Counter[str]:
    return Counter({condition.name.casefold(): level for condition, level in conditions_of(scene, member)})
