"""The terms on which a test is made: its dice, its bonus and its target, under all that is in force."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Generic, Literal

from msgspec import structs

from wending.content.procedure.changes import Change
from wending.content.procedure.rolls import Test
from wending.dice.notation import Dice, parse
from wending.dice.readings import ByTotal, R, Reading, totals
from wending.dice.throw import Throw, throw
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.scene import Scene
from wending.game.kept import Rules, called
from wending.game.sheet.stats import stat_of
from wending.game.situation import Cause, Situation, burdens_of, signed

Edge = Literal["neither", "advantage", "disadvantage"]


@dataclass(frozen=True)
class Attempt:
    """A test that someone is to make.

    - `name`: what the log calls it, and what a change's `of` may name.
    - `path`: where it is in the procedure, for citing it.
    - `who`: the character who makes it, or None for the GM.
    - `dc`: a number to use in place of the test's own target.
    - `raised`: what is added to the target, with its reason.
    - `edge`: advantage or disadvantage that the GM gives it.
    - `modifier`: a number to use in place of the roller's stat, where there is no sheet to read.
    """

    test: Test
    name: str
    path: tuple[str, ...]
    who: Character | None = None
    dc: int | None = None
    raised: Sum[Fraction] | None = None
    edge: Edge = "neither"
    modifier: int | None = None


@dataclass(frozen=True)
class Terms:
    """What a test comes to.

    - `once`: the dice of one throw. With an `edge` they are thrown twice.
    - `stat`: the name of the stat that is used, if any is.
    - `bonus`: what is added to the dice, or where `low_is_good` to the target.
    - `target`: None if there is none, here or at all.
    """

    once: Dice
    edge: Edge
    stat: str
    bonus: Sum[int]
    target: Sum[int] | None
    low_is_good: bool

    @property
    def why(self) -> tuple[Why, ...]:
        return self.bonus.why + (self.target.why if self.target else ())

    @property
    def dice(self) -> Dice:
        """All that is thrown."""
        pools = self.once.pools
        if self.edge == "neither" or not pools:
            return self.once
        if not self._is_one_die:
            return Dice(f"{self.once.text} twice", pools + pools, self.once.flat)
        text = f"2d{pools[0].sides}k{'h' if self._keeps_the_higher else 'l'}1"
        return structs.replace(parse(text), flat=self.once.flat)

    @property
    def _is_one_die(self) -> bool:
        return [(pool.count, pool.times, pool.explodes) for pool in self.once.pools] == [(1, 1, False)]

    @property
    def _keeps_the_higher(self) -> bool:
        return (self.edge == "advantage") != self.low_is_good

    def reading(self, band: Callable[[int], R]) -> Reading[R]:
        """A reading of `dice` that hands `band` the total of the throw that counts, without the bonus."""
        if self.edge == "neither" or self._is_one_die:
            return ByTotal(band)
        return _OneOfTwo(self.once, max if self._keeps_the_higher else min, band)

    def succeeds(self, total: int) -> bool:
        """Whether this total of the dice meets the target. With no target, any does."""
        if self.target is None:
            return True
        if self.low_is_good:
            return total <= self.target.total + self.bonus.total
        return total + self.bonus.total >= self.target.total


@dataclass(frozen=True)
class _OneOfTwo(Generic[R]):
    """A reading of two throws of the same dice, of which `keep` picks one."""

    once: Dice
    keep: Callable[[int, int], int]
    band: Callable[[int], R]

    def of(self, both: Throw, /) -> R:
        first, rest = throw(self.once, both.faces), list(both.faces)
        assert isinstance(first, Throw)
        for face in first.faces:
            rest.remove(face)
        second = throw(self.once, rest)
        return self.band(self.keep(first.total, second.total if isinstance(second, Throw) else first.total))

    def odds(self, _: Dice, /) -> dict[R, Fraction]:
        odds: dict[R, Fraction] = defaultdict(Fraction)
        for first, chance in totals(self.once):
            for second, other in totals(self.once):
                odds[self.band(self.keep(first, second))] += chance * other
        return dict(odds)


def terms_of(scene: Scene, situation: Situation, attempt: Attempt) -> Terms:
    """Work out a test's terms. The roller's own burdens are added to the `situation`."""
    rules, test, who = situation.rules, attempt.test, attempt.who
    stat, value = _best_stat(scene, attempt)
    names = names_of(rules, attempt.name, stat)
    if who:
        situation = situation.with_causes(burdens_of(scene, who))
    if not stat:
        situation = structs.replace(situation, causes=tuple(cause for cause in situation.causes if cause.change.of))
    bonus = Sum(Fraction(0))
    if stat and not test.under_stat:
        bonus = bonus.plus(Fraction(value), rules.why(f"{stat}: {signed(Fraction(value))}", *attempt.path, "stats"))
    edge, reasons = _edge(situation, attempt, names)
    bonus = situation.altered(bonus, "bonus", names).noting(*reasons)
    target = _target(situation, attempt, stat, value)
    return Terms(
        parse(test.notation or "0"),
        edge,
        stat,
        _whole(bonus),
        _whole(situation.altered(target, "target", names)) if target else None,
        test.under_stat or (test.at_most is not None and attempt.dc is None),
    )


def names_of(rules: Rules, name: str, stat: str) -> list[str]:
    """The names by which a change can pick out a test: its own, its stat's, and "checks" or "saves"."""
    if not stat:
        return [name]
    found = called(rules.procedure.sheet.stats, stat)
    return [name, stat, "saves" if found and found.kind == "save" else "checks"]


def _best_stat(scene: Scene, attempt: Attempt) -> tuple[str, int]:
    stats, who = attempt.test.stats, attempt.who
    if stats and attempt.modifier is not None:
        return stats[0], attempt.modifier
    if stats and who:
        return max(((stat, stat_of(scene, who, stat)) for stat in stats), key=lambda each: each[1])
    return "", 0


def _edge(situation: Situation, attempt: Attempt, names: list[str]) -> tuple[Edge, list[Why]]:
    """Whether there is advantage or disadvantage, with a line for each cause of either. Both together are neither."""
    causes = [*situation.bearing_on("advantage", names), *situation.bearing_on("disadvantage", names)]
    if attempt.edge != "neither":
        causes.append(Cause("The GM's word", Change(what=attempt.edge), ("sheet",)))
    kinds = {cause.change.what for cause in causes}
    why = [situation.cite(cause, cause.change.what) for cause in causes]
    if len(kinds) == 2:
        return "neither", [*why, situation.rules.why("Advantage and disadvantage cancel out", "sheet")]
    if kinds:
        return "advantage" if "advantage" in kinds else "disadvantage", why
    return "neither", why


def _target(situation: Situation, attempt: Attempt, stat: str, value: int) -> Sum[Fraction] | None:
    for number, text, path in _targets(situation, attempt, stat, value):
        target = Sum(Fraction(number), (situation.rules.why(text, *attempt.path, *path),))
        return target + attempt.raised if attempt.raised else target
    return None


def _targets(
    situation: Situation, attempt: Attempt, stat: str, value: int
) -> Iterator[tuple[int, str, tuple[str, ...]]]:
    """Each target that a test has, in the order of precedence, with its line and its path within the test."""
    rules, test, terrain = situation.rules, attempt.test, situation.terrain
    if test.under_stat:
        yield value, f"{attempt.name}: {stat} {value} or less", ()
    if attempt.dc is not None:
        yield attempt.dc, f"{attempt.name}: DC {attempt.dc}", ()
    for key, given, wording in (("at_least", test.at_least, "DC {}"), ("at_most", test.at_most, "{} or less")):
        if isinstance(given, int):
            yield given, f"{attempt.name}: {wording.format(given)}", (key,)
        elif given and (entry := rules.key_for(given, terrain)):
            yield given[entry], f"{attempt.name} in {terrain.name}: {wording.format(given[entry])}", (key, entry)


def _whole(number: Sum[Fraction]) -> Sum[int]:
    return Sum(floor(number.total), number.why)
