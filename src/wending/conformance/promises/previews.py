"""A rule is written once, so previews and odds agree with play. Each promise gives the names of what it met."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from math import sqrt
from typing import Any

from wending.analysis.calculator import calculate, fresh_rules
from wending.analysis.rehearsal import Rehearsal, rehearse
from wending.app.dice_roller import DiceRoller, PlayAnswers
from wending.app.drafting import needs_drafting
from wending.conformance.moves import Send
from wending.conformance.play import Play
from wending.conformance.promises.certainty import brings_news, facts_come_true
from wending.conformance.spec import Spec, expect, expect_same
from wending.conformance.suite_game import SuiteGame, keyed_die, suite_game
from wending.content.calculator import Calculator
from wending.dice.readings import R
from wending.engine.knowledge.state import State
from wending.engine.model.world import World
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.arguments import arguments
from wending.engine.rules.command import Command
from wending.engine.rules.happenings import Encountered, Entered, Walked
from wending.engine.rules.questions import Check, Decided, Ruling, Waived
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.views.previews.preview import Preview

SAMPLES = 300
MOST_DEVIATIONS = 5


def _seeded_answers(name: object) -> PlayAnswers:
    return PlayAnswers(str(name), (), DiceRoller(keyed_die, unattended=True))


def _sample(check: Check[R], number: int) -> Rolled[R]:
    rolled = _seeded_answers(number).roll(check, None)
    assert isinstance(rolled, Rolled)
    return rolled


class _UsualFaces(Answers):
    """Answers as in real play, with real faces that read as usual wherever any can be found."""

    surprised = False

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        throws = (_sample(check, number) for number in range(50))
        usual = next((rolled for rolled in throws if rolled.reading == check.usual), None)
        self.surprised |= usual is None
        return usual or _sample(check, 0)

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)


def previews_come_true(spec: Spec, seed: int) -> Iterator[str]:
    """Check each act's preview against a play of it in which nothing surprising happens."""
    with suite_game(spec) as game:
        for move in Play(game, seed):
            if isinstance(move, Send):
                told = game.preview(move)
                yield from _comes_true(game, move, told)
                yield from facts_come_true(game, move, told)
            game.play(move)


def _comes_true(game: SuiteGame, send: Send, told: Preview) -> Iterator[str]:
    books, state, command = game.spec.books, game.campaign.state, send.command
    if not told.refusal and needs_drafting(books, state, command):
        return  # A preview drafts nothing, and so promises nothing.
    answers = _UsualFaces(map(Waived, send.waive))
    outcomes = [outcome for _, outcome, _ in run_act(books, state, (command,), lambda _: answers)]
    steps = [outcome for outcome in outcomes if isinstance(outcome, Done)]
    if not steps and (told.refusal or not command.by):
        expect_same(told.refusal, outcomes[0], f"The preview of {command.action} and the act are refused differently")
    news = brings_news(command.by, steps)
    if steps != outcomes or answers.surprised or news or any(step.interrupted for step in steps):
        return
    expect(not told.refusal, f"The preview of {command.action} is refused, but the act is not: {told.refusal}")
    if told.seconds is None:
        return
    start, end = Scene(books, state, command.by, command.group), Scene(books, steps[-1].state, group=steps[-1].group)
    route = _route(steps)
    promised = told.seconds, told.route[1:]
    expect_same(promised, (end.clock - start.clock, route), f"The preview of {command.action} and the act differ")
    # A preview leaves an encounter's details unrolled.
    met = any(isinstance(each, Encountered) for step in steps for each in step.happenings)
    if command.by is None and not met:
        rehearsal = rehearse(books, state, command, send.waive)
        expect(isinstance(rehearsal, Rehearsal) and rehearsal.steps[-1].state.world == end.world, "The worlds differ.")
    if route:
        yield "a previewed move"


def _route(steps: list[Done]) -> list[str]:
    """The labels that an act passes through after its start. In a site, they are those of whoever went first."""
    happenings = [each for step in steps for each in step.happenings]
    walks = [list(each.labels[1:]) for each in happenings if isinstance(each, Walked)]
    return walks[0] if walks else [each.place.label for each in happenings if isinstance(each, Entered)]


def odds_match_samples(spec: Spec, seed: int) -> Iterator[str]:
    """Check the exact odds of every roll that a play meets against many throws of it."""
    with suite_game(spec) as game:
        checks: dict[tuple[str, str], Check[Any]] = {}
        for move in Play(game, seed):
            if isinstance(move, Send):
                rehearsal = rehearse(spec.books, game.campaign.state, move.command, move.waive)
                if isinstance(rehearsal, Rehearsal):
                    checks |= {(check.why.rule, check.dice.text): check for check in rehearsal.checks}
            game.play(move)
    for check in checks.values():
        _match(check.reading.odds(check.dice), partial(_reading, check), f"{check.why.text} on {check.dice.text}")
        yield "a roll"


def _reading(check: Check[R], number: int) -> R:
    return _sample(check, number).reading


def calculators_match_samples(spec: Spec) -> None:
    """Check the odds of each calculator that rolls, and needs no arguments, against many throws."""
    for book in spec.rules:
        rulebook, world = fresh_rules(spec.books, book)
        for each in rulebook.each(Calculator):
            if (
                each.rolls
                and each.odds
                and not any(argument.field.required for argument in arguments(each.args).values())
            ):
                odds = calculate(spec.books, book, each.name, {}, None).odds or {}
                exact = {outcome: Fraction(chance) for outcome, chance in odds.items()}
                _match(exact, partial(_outcome, spec.books, world, each), each.title)


def _outcome(books: Books, world: World, calculator: Calculator[Any], number: int) -> str:
    table = Table(books, State(world), Command("", calculator.name), _seeded_answers(number))
    reckoning = calculator.rule(table, calculator.args())
    return str({**reckoning.result, **(reckoning.roll() if reckoning.roll else {})}["outcome"])


def _match(odds: Mapping[Any, Fraction], sample: Callable[[int], Hashable], what: str) -> None:
    expect(sum(odds.values()) == 1, f"The odds of {what} sum to {sum(odds.values())}.")
    seen = Counter(map(sample, range(SAMPLES)))
    expect(seen.keys() <= odds.keys(), f"{what} gave {seen.keys() - odds.keys()}, which has no odds.")
    for result, chance in odds.items():
        # The 2 allows for a rare result coming up at all.
        leeway = 2 + MOST_DEVIATIONS * sqrt(SAMPLES * chance * (1 - chance))
        close = abs(seen[result] - SAMPLES * chance) <= leeway
        expect(close, f"{what} gave {result} {seen[result]} times in {SAMPLES}, at odds of {chance}.")
