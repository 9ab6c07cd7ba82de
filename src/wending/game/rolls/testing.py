"""Making a test at the table: who is asked for the dice, and who is told what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from wending.dice.readings import R, Reading
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.roll_result import Verdict
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.game.kept import Rules
from wending.game.rolls.terms import Attempt, Terms, names_of, terms_of
from wending.game.sheet.blanks import consult_stats
from wending.game.situation import Situation, signed
from wending.game.switches.in_force import situation_here

Shown = Literal["open", "blind", "secret"]

ROLLED_FOR_PLAYERS = Mark("game.rolled_for_players", bool, False, on=World, seen_by="group")
"""Whether the procedure's rolls are made for the players, so that a journey never waits for their dice."""

_ON_ROLLS = ("bonus", "target", "advantage", "disadvantage", "repeats")


@dataclass(frozen=True)
class Posed:
    """A test that is ready to be thrown.

    - `terms`: what it truly comes to.
    - `known`: what the players think that it comes to.
    - `secret_dc`: whether its chance rests, or could rest, on something that the players do not know.
    """

    attempt: Attempt
    terms: Terms
    known: Terms
    title: Why
    shown: Shown
    secret_dc: bool

    def check(self, key: str, reading: Reading[R], usual: R) -> Check[R]:
        """The roll as the table asks for it."""
        by = self.attempt.who.id if self.attempt.who else None
        check = Check(key, self.title, self.terms.dice, reading, usual, by, self.shown, secret_dc=self.secret_dc)
        bonus = 0 if self.known.low_is_good else self.known.bonus.total
        return replace(check, kept=self.terms.reading(int), bonus=bonus)

    def verdict(self, total: int) -> Verdict:
        """What players are shown of how this total of the dice came out. With no target, that is nothing."""
        if self.terms.target is None:
            return Verdict()
        succeeded = self.terms.succeeds(total)
        return Verdict(success_or_failure(succeeded), "good" if succeeded else "bad")

    def explain(self, table: Table) -> None:
        """Log the sum. The players get no target that is secret, and no sum for a roll that they do not see."""
        if self.shown == "open" and not self.secret_dc:
            _note(table, self.terms.why, to_group=True)
            return
        if self.shown == "open":
            _note(table, self.known.bonus.why, to_group=True)
        _note(table, self.terms.why, to_group=False)


def _note(table: Table, why: tuple[Why, ...], *, to_group: bool) -> None:
    if why and to_group and table.group_id:
        table.tell_group("", *why)
    elif why:
        table.tell_gm("", *why)


def pose(scene: Scene, situation: Situation, attempt: Attempt, shown: Shown, *, secret_dc: bool = False) -> Posed:
    """Work out a test. Its title, which is what a player is asked, gives their bonus and never the target."""
    rules, terms = situation.rules, terms_of(scene, situation, attempt)
    veiled = could_be_secretly_changed(rules, attempt.name, terms.stat)
    known = terms_of(scene, situation.as_known(), attempt) if veiled else terms
    details = terms_in_words(known)
    text = f"{attempt.name} ({details})" if details else attempt.name
    return Posed(attempt, terms, known, rules.why(text, *attempt.path), shown, secret_dc or veiled)


def terms_in_words(terms: Terms) -> str:
    """What a roller needs to know besides the dice, such as "Survival +3, advantage"."""
    details = []
    if terms.stat and terms.low_is_good:
        details.append(terms.stat)
    elif terms.stat or terms.bonus.total:
        details.append(f"{terms.stat} {signed(Fraction(terms.bonus.total))}".strip())
    if terms.edge != "neither":
        details.append(terms.edge)
    return ", ".join(details)


def could_be_secretly_changed(rules: Rules, name: str, stat: str) -> bool:
    """Whether any secret switch, however it is set, alters this test. So the answer tells nothing of how it is set."""
    names = {each.casefold() for each in names_of(rules, name, stat)}
    secret = (position for switch in rules.procedure.switches if switch.is_secret for position in switch.choices)
    changes = (change for position in secret for change in position.changes if change.what in _ON_ROLLS)
    return any(names.intersection(map(str.casefold, each.of)) if each.of else stat for each in changes)


def rolled_for(check: Check[R], name: str) -> Check[R]:
    """A character's roll as one that is made for them, with the GM's dice."""
    return replace(check, by=None, why=Why(f"{name}: {check.why.text}", check.why.rule, check.why.origin))


def ask_for_blanks(table: Table, members: Sequence[Character], stats: Sequence[str]) -> None:
    """Have these members' blank stats filled in, unless the table has chosen never to wait for its players."""
    if not table.mark(ROLLED_FOR_PLAYERS, table.world):
        consult_stats(table, members, stats)


def success_or_failure(succeeded: bool) -> str:
    return "success" if succeeded else "failure"


def make_tests(
    table: Table, attempts: Sequence[Attempt], *, key: str, shown: Shown = "open", secret_dc: bool = False
) -> list[bool]:
    """Make tests where the group stands, asked as one batch, and give whether each succeeded.

    Blank stats are asked for first, and each sum is logged. A test with no dice succeeds.
    """
    for stats in dict.fromkeys(each.test.stats for each in attempts):
        consult_stats(table, [each.who for each in attempts if each.who and each.test.stats == stats], stats)
    situation, checks = situation_here(table), []
    for attempt in (each for each in attempts if each.test.dice):
        posed = pose(table, situation, attempt, shown, secret_dc=secret_dc)
        posed.explain(table)
        own_key = table.numbered_key(f"{key}/{attempt.who.id}" if attempt.who else key)
        check = posed.check(own_key, posed.terms.reading(posed.terms.succeeds), True)
        checks.append(replace(check, risk="Failure" if shown == "open" else "", words=success_or_failure))
    results = iter(table.roll_all(checks))
    return [next(results) if attempt.test.dice else True for attempt in attempts]


def make_test(table: Table, attempt: Attempt, *, key: str, shown: Shown = "open", secret_dc: bool = False) -> bool:
    """Make one test, as `make_tests` does."""
    return make_tests(table, [attempt], key=key, shown=shown, secret_dc=secret_dc)[0]


PARTS = (ROLLED_FOR_PLAYERS,)
