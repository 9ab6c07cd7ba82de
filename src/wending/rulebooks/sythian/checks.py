"""Degrees of success, flat checks, and modifiers that stack by type."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from wending.rulebooks.sythian.text import TEXT
from wending.sdk import ByTotal, Check, Dice, Scene, Sum, Verdict, Why, parse, resting_on

CHECKS = TEXT.rule("checks")
CRITICAL_MARGIN = TEXT.setting("critical_margin", int)
PASSIVE_DC = TEXT.setting("passive_dc", int)

Degree = Literal["critical_failure", "failure", "success", "critical_success"]
_DEGREES: tuple[Degree, ...] = ("critical_failure", "failure", "success", "critical_success")
PASSES = _DEGREES[2:]


@dataclass(frozen=True)
class Modifier:
    """A bonus or a penalty, whose source `why` names. Untyped ones all count."""

    why: Why
    amount: int
    type: Literal["circumstance", "item", "status", "untyped"] = "untyped"


def d20(bonus: Sum[int]) -> Dice:
    """A d20 with this bonus."""
    return parse(f"1d20{bonus.total:+}" if bonus.total else "1d20")


def passive_dc(scene: Scene, bonus: Sum[int]) -> int:
    """The DC that a bonus sets for others to roll against."""
    return scene.setting(PASSIVE_DC).value + bonus.total


def stack(modifiers: Iterable[Modifier]) -> Sum[int]:
    """Add up modifiers. Of each type, only the best bonus and the worst penalty count, but all are listed."""
    given = list(modifiers)

    def counts(index: int, one: Modifier) -> bool:
        rivals = (
            at for at, each in enumerate(given) if each.type == one.type and (each.amount > 0) == (one.amount > 0)
        )
        return one.type == "untyped" or index == max(rivals, key=lambda at: abs(given[at].amount))

    bonus = Sum(0)
    for index, each in enumerate(given):
        text = f"{each.why.text}: {each.amount:+}"
        if each.type != "untyped":
            text += f" {each.type}"
        if counts(index, each):
            bonus = bonus.plus(each.amount, Why(text, each.why.rule, each.why.origin))
        else:
            bonus = bonus.noting(Why(f"{text}, not counted", each.why.rule, each.why.origin))
    return bonus


def _degree(margin: int, modifier: int, dc: int, total: int) -> Degree:
    """The degree of success of a total, a step better for a natural 20 and a step worse for a natural 1."""
    step = sum((total > dc - margin, total >= dc, total >= dc + margin))
    natural = total - modifier
    if natural == 20:
        step += 1
    elif natural == 1:
        step -= 1
    return _DEGREES[max(0, min(3, step))]


def skill_check(
    scene: Scene, key: str, title: Why, who: str | None, bonus: Sum[int], dc: int, *, blind: bool = False
) -> Check[Degree]:
    """A d20 check that reads as a degree of success."""
    margin = scene.setting(CRITICAL_MARGIN)
    reading = ByTotal(partial(_degree, margin.value, bonus.total, dc))
    title = resting_on(title, margin)
    shown: Literal["blind", "open"] = "blind" if blind else "open"
    return Check(key, title, d20(bonus), reading, "success", who, shown, words=_spoken, verdict=_judged)


def risking(check: Check[Degree], failure: str) -> Check[Degree]:
    """The check with `failure` as its risk, so that a preview gives the chance of it. Players are not told its DC."""
    return replace(check, risk=lambda degree: [] if degree in PASSES else [failure], secret_dc=True)


def pass_check(
    scene: Scene,
    key: str,
    title: Why,
    who: str | None,
    bonus: Sum[int],
    dc: int,
    *,
    secret: bool = False,
    risk: str = "",
) -> Check[bool]:
    """A skill check of which only passing matters. Players are not told its DC."""
    margin = scene.setting(CRITICAL_MARGIN)
    reading = ByTotal(lambda total: _degree(margin.value, bonus.total, dc, total) in PASSES)
    title = resting_on(title, margin)
    return Check(
        key, title, d20(bonus), reading, True, who, "secret" if secret else "open", risk, _verdict, secret_dc=True
    )


def flat_check(key: str, title: Why, who: str | None, bonus: Sum[int], dc: int, risk: str = "") -> Check[bool]:
    """A d20 check that only has to reach its DC, with no degrees."""
    return Check(key, title, d20(bonus), ByTotal(lambda total: total >= dc), True, who, "open", risk, _verdict)


def _judged(degree: Degree) -> Verdict:
    return Verdict(_spoken(degree), "good" if degree in PASSES else "bad")


def _spoken(degree: Degree) -> str:
    return degree.replace("_", " ")


def _verdict(passed: bool) -> str:
    return "success" if passed else "failure"
