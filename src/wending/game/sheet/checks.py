"""Checks of a stat: those that the GM calls for, and those that a player rolls from their sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Annotated

from msgspec import Struct

from wending.content.procedure.rolls import Test
from wending.content.procedure.sheet import Sheet, Stat
from wending.dice.notation import faces_of, parse
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option, Widget
from wending.game.kept import called, rules_of
from wending.game.rolls.terms import Attempt, Edge, Terms
from wending.game.rolls.testing import Shown, pose, success_or_failure
from wending.game.sheet.blanks import consult_stats
from wending.game.switches.in_force import situation_here
from wending.procedures.characters.people import people
from wending.procedures.checks.called_rolls import Blind, those_named

StatName = Annotated[str, line("Stat")]
WithEdge = Annotated[Edge, about("With")]


def rollable(sheet: Sheet) -> list[Stat]:
    """The stats of which there can be a check. A whole score is only ever rolled under."""
    return [stat for stat in sheet.stats if sheet.roll_under or stat.kind != "score"]


def attempt_of(scene: Scene, member: Character, stat: str, edge: Edge = "neither") -> Attempt:
    """A member's check of a stat, or with no stat of the dice alone. Raises `Denied` for a stat that there is not."""
    sheet = rules_of(scene).procedure.sheet
    if not stat:
        return Attempt(Test(dice=sheet.check), "Check", ("sheet",), member, edge=edge)
    found = called(rollable(sheet), stat) or called(rollable(sheet), stat.replace("_", " "))
    if found is None:
        names = ", ".join(each.name for each in rollable(sheet)) or "none"
        raise Denied(f"There is no stat “{stat}” to roll. There are: {names}.", argument="stat")
    test = Test(dice=sheet.check, stats=(found.name,), under_stat=sheet.roll_under)
    return Attempt(test, "Save" if found.kind == "save" else "Check", ("sheet",), member, edge=edge)


def _result(terms: Terms, total: int) -> str:
    """What a total of the dice comes to, such as "17, success"."""
    shown = total if terms.low_is_good else total + terms.bonus.total
    return f"{shown}, {success_or_failure(terms.succeeds(total))}" if terms.target else str(shown)


def _failing(name: str, terms: Terms, total: int) -> list[str]:
    return [] if terms.succeeds(total) else [f"{name} fails"]


def _make_checks(table: Table, members: Sequence[Character], attempts: Sequence[Attempt], shown: Shown) -> list[bool]:
    """Have each member make their check, asked as one batch, tell the results, and give whether each succeeded."""
    consult_stats(table, members, attempts[0].test.stats)
    situation = situation_here(table)
    posed = [pose(table, situation, each, shown, secret_dc=each.dc is not None) for each in attempts]
    checks = []
    for member, each in zip(members, posed, strict=True):
        each.explain(table)
        check = each.check(f"check/{member.id}", each.terms.reading(int), _middle(table))
        risk = partial(_failing, member.name, each.terms)
        checks.append(replace(check, words=partial(_result, each.terms), risk=risk, verdict=each.verdict))
    totals = table.roll_all(checks)
    tell = table.tell_group if shown == "open" else table.tell_gm
    for member, each, total in zip(members, posed, totals, strict=True):
        tell(f"{member.name}'s {each.terms.stat or 'check'}: {_result(each.terms, total)}.")
    return [each.terms.succeeds(total) for each, total in zip(posed, totals, strict=True)]


def _highest(scene: Scene) -> int:
    """The most that the dice of a check can show."""
    dice = parse(rules_of(scene).procedure.sheet.check or "0")
    return dice.flat + sum(pool.count * pool.times * max(faces_of(pool.sides)) for pool in dice.pools)


def _middle(scene: Scene) -> int:
    return (_highest(scene) + 1) // 2


def _usual_dc(scene: Scene) -> int:
    """Three quarters of the way up the dice, which on a d20 is 15."""
    return _highest(scene) * 3 // 4


class Call(Struct, frozen=True):
    """A check that the GM calls for. One that is rolled under its stat takes `easier_by`, and any other a `dc`."""

    who: Annotated[tuple[str, ...], about("Who rolls", "everyone, unless you pick")] = ()
    stat: StatName = ""
    dc: Annotated[int, about("DC", "players are not told", ge=0, le=999)] | None = None
    easier_by: Annotated[int, about("Easier by", "below 0 for harder", ge=-99, le=99)] = 0
    edge: WithEdge = "neither"
    blind: Blind = False


@action("call-check", "Call for a check", "dice", Call, previews=True, odds_only=True)
def call_check(table: Table, args: Call) -> None:
    members = those_named(table, args.who) if args.who else people(table)
    if not members:
        raise Denied("There is nobody to roll.", argument="who")
    attempts = [_against(table, attempt_of(table, member, args.stat, args.edge), args) for member in members]
    passed = _make_checks(table, members, attempts, "blind" if args.blind else "open")
    if len(members) > 1:
        tell = table.tell_gm if args.blind else table.tell_group
        tell(f"{sum(passed)} of {len(members)} succeeded.")


def _against(scene: Scene, attempt: Attempt, args: Call) -> Attempt:
    """A check with the target that the GM has given it."""
    if not attempt.test.under_stat:
        if args.easier_by:
            raise Denied("This check is not rolled under a stat. Give it a DC instead.", argument="easier_by")
        return replace(attempt, dc=_usual_dc(scene) if args.dc is None else args.dc)
    if args.dc is not None:
        raise Denied("This check is rolled under its stat, and has no DC. Say what it is easier by.", argument="dc")
    if not args.easier_by:
        return attempt
    why = rules_of(scene).why(f"The GM's word: {args.easier_by:+}", "sheet")
    return replace(attempt, raised=Sum(Fraction(args.easier_by), (why,)))


class RollStat(Struct, frozen=True):
    stat: StatName
    who: str = ""
    edge: WithEdge = "neither"


@action("roll-stat", "Roll a stat", "dice", RollStat, access="player")
def roll_stat(table: Table, args: RollStat) -> None:
    member = table.character(args.who)
    _make_checks(table, [member], [attempt_of(table, member, args.stat, args.edge)], "open")


def _terms_to_ask(sheet: Sheet) -> list[str]:
    """The arguments of a called check that the GM gives, besides who rolls and what."""
    return ["easier_by" if sheet.roll_under and sheet.stats else "dc", "edge", "blind"]


def offer_to_roll(scene: Scene, member: Character, stat: Stat) -> Offer:
    """What a tap on a stat offers: to the GM a check to call for, and to a player a roll."""
    title = f"Roll {stat.name}"
    if scene.by:
        return offer(scene, roll_stat, {"who": member.id, "stat": stat.name}, title=title)
    fixed, ask = {"who": (member.id,), "stat": stat.name}, _terms_to_ask(rules_of(scene).procedure.sheet)
    return offer(scene, call_check, fixed, ask=ask, values={"dc": _usual_dc(scene)}, title=title)


@display("tools")
def check_tool(scene: Scene, _: str) -> Iterator[Widget]:
    procedure = rules_of(scene).procedure
    sheet, watched = procedure.sheet, next((job.passive for job in procedure.jobs if job.passive), "")
    stats = sorted(rollable(sheet), key=lambda stat: stat.kind != "skill")
    options = {"who": [Option(member.id, member.name) for member in scene.members]}
    ask = ["who", *_terms_to_ask(sheet)]
    if stats:
        options["stat"] = [Option(stat.name, stat.name) for stat in stats]
        ask.insert(1, "stat")
    yield offer(scene, call_check, ask=ask, values={"stat": watched, "dc": _usual_dc(scene)}, options=options)


PARTS = (call_check, roll_stat, check_tool)
