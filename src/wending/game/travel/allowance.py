"""The day's allowance of travel, by the slowest member's speed and all that is in force."""

from fractions import Fraction

from wending.content.procedure.values import exact
from wending.engine.model.calendar import HOUR, half_up
from wending.engine.model.citation import Sum
from wending.engine.rules.scene import Scene
from wending.game.kept import Rules, rules_of
from wending.game.load.burden import overload_of
from wending.game.sheet.stats import speed_of
from wending.game.situation import Situation, burdens_of, in_figures
from wending.game.switches.circumstances import mounts


def in_units(rules: Rules, amount: Fraction) -> str:
    """An amount of travel in the GM's own unit, such as "6 miles" or "1 watch"."""
    return f"{roughly(amount)} {rules.procedure.travel.unit_for(amount)}"


def roughly(amount: Fraction) -> str:
    """A number in figures, to one decimal place unless it is a plain fraction less than 1."""
    if amount < 1 and amount.denominator <= 12:
        return in_figures(amount)
    return in_figures(amount if 4 % amount.denominator == 0 else round(amount, 1))


def slowest_speed(scene: Scene, situation: Situation) -> Sum[Fraction]:
    """The speed of the slowest member. Where the procedure has a switch for mounts, riders go at their mounts'.

    A rider who is overloaded stops the group all the same.
    """
    rules = situation.rules
    members = scene.members if scene.group_id else []
    if members and any(each.set_by == "mounts" for each in rules.procedure.switches) and mounts(scene):
        members = [each for each in members if each.kind == "animal" or overload_of(scene, each)]
    speeds = (speed_of(scene, each, situation) for each in members)
    slowest = min(speeds, key=lambda speed: speed.total, default=None)
    return slowest or speed_given(situation, rules.procedure.sheet.speed)


def speed_given(situation: Situation, speed: int) -> Sum[Fraction]:
    """A speed that is nobody's in particular, under all that is in force."""
    return situation.altered(Sum(Fraction(speed), (situation.rules.why(f"Speed {speed}", "sheet", "speed"),)), "speed")


def allowance_at(situation: Situation, speed: Sum[Fraction]) -> Sum[Fraction]:
    """A day's travel at this speed. It is 0 if the group cannot move."""
    rules = situation.rules
    if speed.total <= 0:
        return Sum(Fraction(0), speed.why)
    allowance = situation.altered(_by_speed(rules, speed), "allowance")
    return Sum(max(Fraction(0), allowance.total), allowance.why)


def _by_speed(rules: Rules, speed: Sum[Fraction]) -> Sum[Fraction]:
    travel, at = rules.procedure.travel, f"At speed {in_figures(speed.total)}, a day is"
    usual = exact(travel.allowance)
    if travel.by_speed == "proportion":
        amount = usual * speed.total / rules.procedure.sheet.speed
        return Sum(amount, (*speed.why, rules.why(f"{at} {in_units(rules, amount)}", "travel", "allowance")))
    if travel.by_speed == "bands" and (bands := sorted(travel.speed_bands, key=lambda band: band.up_to)):
        amount = exact(next((band for band in bands if speed.total <= band.up_to), bands[-1]).allowance)
        return Sum(amount, (*speed.why, rules.why(f"{at} {in_units(rules, amount)}", "travel", "speed_bands")))
    return Sum(usual, (rules.why(f"A day is {in_units(rules, usual)}", "travel", "allowance"),))


def allowance_of(scene: Scene, situation: Situation) -> Sum[Fraction]:
    """The group's travel in a day. A change to it that is one member's own counts for whoever it holds back most."""
    speed, members = slowest_speed(scene, situation), scene.members if scene.group_id else []
    burdens = ([cause for cause in burdens_of(scene, each) if cause.change.what == "allowance"] for each in members)
    situations = {tuple(own): situation.with_causes(own) for own in burdens}.values() or [situation]
    return min((allowance_at(each, speed) for each in situations), key=lambda allowance: allowance.total)


def seconds_for(scene: Scene, amount: Fraction, allowance: Fraction) -> int:
    """How long so much travel takes. A group with no allowance is timed by the usual one."""
    rules = rules_of(scene)
    rate = allowance or _by_speed(rules, Sum(Fraction(rules.procedure.sheet.speed))).total
    return half_up(rules.procedure.travel.hours * HOUR * amount / rate)
