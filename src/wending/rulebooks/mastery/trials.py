"""Trials on the dice ladder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from wending.rulebooks.mastery.sheet import EXHAUSTED, LEVELS, TIERS
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trial_attributes import attribute_for
from wending.sdk import ByTotal, Character, Check, Cited, Dice, Mark, Scene, Sum, Table, Why, parse, resting_on

R = TypeVar("R")

TRIALS = TEXT.rule("trial")
USUAL_DC = TEXT.setting("usual_dc", int)
HELPER_BONUS = TEXT.setting("helper_bonus", int)
SKILLS = TEXT.column("disciplines", "skill", str)
"""The skill of each discipline."""
_ATTRIBUTES = TEXT.column("disciplines", "attribute", str)
_LADDER = TEXT.column("ladder", "die", str)

_NO_MODIFIER = Sum(0)

Ladder = tuple[Cited[str], ...]
"""The die for each step, from the one below tier 1 to the one above tier 7."""


def ladder_of(scene: Scene) -> Ladder:
    """The campaign's ladder of dice, which house rules can change."""
    return tuple(map(scene.setting, _LADDER.values()))


def tier_die(scene: Scene, tier: int) -> Cited[str]:
    return scene.setting(_LADDER[str(tier)])


@dataclass(frozen=True)
class Trial:
    """A roll of two dice from the ladder, and a modifier.

    `steps` are the dice's tiers or levels, the attribute's first. The modifier's lines explain the dice too.
    """

    ladder: Ladder
    title: str
    steps: tuple[int, int]
    modifier: Sum[int] = _NO_MODIFIER
    dominance: bool = False
    impotence: bool = False

    @property
    def why(self) -> tuple[Why, ...]:
        return self.modifier.why

    def plus(self, amount: int, why: Why) -> "Trial":
        return replace(self, modifier=self.modifier.plus(amount, why)) if amount else self

    def dominant(self, why: Why) -> "Trial":
        return replace(self, dominance=True, modifier=self.modifier.noting(why))

    def impotent(self, why: Why) -> "Trial":
        return replace(self, impotence=True, modifier=self.modifier.noting(why))

    @property
    def rungs(self) -> list[Cited[str]]:
        """The two dice, a step up the ladder for Dominance and a step down for Impotence."""
        return [self.ladder[step + self.dominance - self.impotence] for step in self.steps]

    @property
    def dice(self) -> Dice:
        thrown = "+".join(rung.value for rung in self.rungs)
        return parse(f"{thrown}{self.modifier.total:+}" if self.modifier.total else thrown)

    @property
    def all_ones(self) -> int:
        """The total that only all ones can give."""
        return self.dice.flat + sum(pool.count for pool in self.dice.pools)

    def passes(self, total: int, dc: int) -> bool:
        return total >= dc and total != self.all_ones

    def check(
        self, key: str, who: str | None, read: Callable[[int], R], usual: R, *, secret: bool = False, risk: str = ""
    ) -> Check[R]:
        """This trial as a check whose total is `read`. `usual` is the reading that a preview assumes."""
        return Check(
            key,
            resting_on(TRIALS.says(self.title), *self.rungs),
            self.dice,
            ByTotal(read),
            usual,
            who,
            "secret" if secret else "open",
            risk,
            _words,
        )

    def against(self, key: str, who: str | None, dc: int, *, secret: bool = False, risk: str = "") -> Check[bool]:
        """This trial as a check that reads as whether it passes the DC."""
        return self.check(key, who, lambda total: self.passes(total, dc), True, secret=secret, risk=risk)

    def for_total(self, key: str, who: str | None, *, secret: bool = False) -> Check[int]:
        """This trial as a check that reads as its total."""
        return self.check(key, who, int, self.all_ones + sum(self.steps), secret=secret)


def _words(reading: object) -> str:
    if isinstance(reading, bool):
        return "success" if reading else "failure"
    return str(reading)


def _with_exhaustion(table: Table, member: Character, trial: Trial) -> Trial:
    return trial.impotent(TRIALS.says("Exhausted: Impotence")) if table.mark(EXHAUSTED, member) else trial


def _from_the_sheet(
    table: Table, member: Character, marks: Sequence[Mark[int, Character]], *, ask: bool
) -> tuple[Why, ...]:
    """The lines that cite these numbers of a sheet.

    Asking for a blank would give away a secret trial, so without `ask` a blank is taken as it stands, and says so.
    """
    if ask:
        table.consult_sheet(member.id, *marks)
    return tuple(
        TRIALS.says(
            f"{mark.argument.field.label} {table.mark(mark, member)}"
            + ("" if mark.is_set(table.world, member) else ", as the sheet has none yet")
        )
        for mark in marks
    )


def attribute_trial(table: Table, member: Character, attribute: str, second: str = "", *, ask: bool = True) -> Trial:
    """A trial of an attribute alone: its die twice, or beside a `second` attribute's."""
    names = attribute, second or attribute
    why = _from_the_sheet(table, member, [TIERS[name] for name in dict.fromkeys(names)], ask=ask)
    first, other = (table.mark(TIERS[name], member) for name in names)
    return _with_exhaustion(table, member, Trial(ladder_of(table), attribute.capitalize(), (first, other), Sum(0, why)))


def mastery_trial(table: Table, member: Character, discipline: str, attribute: str = "", *, ask: bool = True) -> Trial:
    """A trial of a discipline: the die of its attribute, or of the one given, and the die of its skill."""
    skill = table.setting(SKILLS[discipline])
    usual = table.setting(_ATTRIBUTES[discipline])
    marks = TIERS[attribute or attribute_for(table, member, discipline)], LEVELS[skill.value]
    why = _from_the_sheet(table, member, marks, ask=ask)
    why += skill.if_changed(f"{discipline} is {usual.value.capitalize()} + {skill.value.capitalize()}", usual)
    tier, level = (table.mark(mark, member) for mark in marks)
    return _with_exhaustion(table, member, Trial(ladder_of(table), discipline, (tier, level), Sum(0, why)))


def with_help(scene: Scene, trial: Trial, helper: Character) -> Trial:
    """The trial with a Helper's bonus."""
    bonus = scene.setting(HELPER_BONUS)
    return trial.plus(bonus.value, bonus.why(f"{helper.name} helps: +{bonus.value}"))


def dc_set_by(trial: Trial) -> int:
    """The Mastery DC that a trial sets for the other side: level + tier, with any help."""
    return sum(trial.steps) + trial.modifier.total
