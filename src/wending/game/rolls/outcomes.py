"""The ways in which a roll can come out, and what a preview is to make of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from wending.content.procedure.effects import (
    Afflict,
    Choose,
    Effect,
    Gain,
    GainTime,
    Harm,
    LoseTime,
    Meet,
    RollAgain,
    SetSwitch,
    Sign,
    StayPut,
    Veer,
)
from wending.content.procedure.keeper import AN_ENCOUNTER, LOSING_THE_WAY
from wending.content.procedure.rolls import Roll, Row
from wending.dice.notation import faces_of
from wending.engine.model.roll_result import Verdict
from wending.engine.rules.questions import NO_ENCOUNTER, Check
from wending.game.kept import Rules, called
from wending.game.rolls.terms import Terms
from wending.game.rolls.testing import Posed
from wending.maps.identity_cache import Same

SUCCESS, FAILURE, NOTHING = "success", "failure", "nothing"
"""The names of the outcomes that are not rows."""

KEEPING_TO_THE_WAY = "they keep to the way"

MAYBE_STRAYING = "A chance of straying"
"""The risk of a roll that only leads to one for the way."""


@dataclass(frozen=True)
class Outcome:
    """What comes of a roll: its effects, any words for the GM, and whether it counts at night.

    - `key`: the roll's key under which it is written.
    """

    effects: tuple[Effect, ...] = ()
    text: str = ""
    in_camp: bool = True
    key: str = "rows"


def outcomes_of(roll: Roll) -> dict[str, Outcome]:
    """Every way in which a roll can come out, by name."""
    if not roll.rows:
        return {SUCCESS: Outcome(roll.then, key="then"), FAILURE: Outcome(roll.otherwise, key="otherwise")}
    return {NOTHING: Outcome()} | {_name(row): Outcome(row.effects, row.text, row.in_camp) for row in roll.rows}


def _name(row: Row) -> str:
    return f"row {row.low}" if row.high in (None, row.low) else f"row {row.low} to {row.high}"


def outcome_for(roll: Roll, terms: Terms, total: int) -> str:
    """The name of the outcome of this total of the dice.

    A bonus that takes a total past the dice's range, and past every row, counts as their lowest or highest.
    """
    if not roll.rows:
        return SUCCESS if terms.succeeds(total) else FAILURE
    pools, total = terms.once.pools, total + terms.bonus.total
    least = terms.once.flat + sum(pool.count * pool.times for pool in pools)
    most = terms.once.flat + sum(pool.count * pool.times * max(faces_of(pool.sides)) for pool in pools)
    lowest = min(least, *(row.low for row in roll.rows))
    highest = max(most, *(_top(row) for row in roll.rows))
    counted = max(lowest, min(highest, total))
    return next((_name(row) for row in roll.rows if row.low <= counted <= _top(row)), NOTHING)


def _top(row: Row) -> int:
    return row.low if row.high is None else row.high


def possible_effects(rules: Rules, effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """These effects, those among which they offer a choice, and those of every roll that they could set off."""
    waiting, seen = list(effects), set[str]()
    while waiting:
        effect = waiting.pop()
        yield effect
        if isinstance(effect, Choose):
            waiting += effect.between
        elif isinstance(effect, RollAgain) and effect.roll not in seen:
            seen.add(effect.roll)
            other = called(rules.procedure.rolls, effect.roll)
            waiting += _own_effects(other) if other else ()


def _own_effects(roll: Roll) -> tuple[Effect, ...]:
    return tuple(effect for outcome in outcomes_of(roll).values() for effect in outcome.effects)


def loses_the_way(effect: Effect) -> bool:
    return isinstance(effect, Veer | StayPut) or (isinstance(effect, LoseTime) and effect.lost)


def can_have(rules: Rules, roll: Roll, wanted: Callable[[Effect], bool]) -> bool:
    """Whether a roll can have a `wanted` effect, by itself or through another that it sets off."""
    return any(map(wanted, possible_effects(rules, _own_effects(roll))))


def can_lose_the_way(rules: Rules, roll: Roll) -> bool:
    return _can_lose_the_way(rules, Same(roll))


@lru_cache(maxsize=256)
def _can_lose_the_way(rules: Rules, roll: Same[Roll]) -> bool:
    return can_have(rules, roll.value, loses_the_way)


def keeps_to_the_way(rules: Rules, roll: Roll, name: str) -> bool:
    """Whether an outcome of a roll is a pass: it neither loses the way nor calls for a roll that might."""
    outcome = outcomes_of(roll).get(name, Outcome())
    return not any(map(loses_the_way, possible_effects(rules, outcome.effects)))


def can_bring_an_encounter(rules: Rules, roll: Roll) -> bool:
    return can_have(rules, roll, lambda effect: isinstance(effect, Meet))


def is_one_roll_for_all(rules: Rules, roll: Roll) -> bool:
    """Whether those who share a roll's job make it once between them: to find the way, or with the rest as helpers."""
    helped = any(isinstance(each, Gain) and each.helpers_up_to for each in _own_effects(roll))
    return helped or can_lose_the_way(rules, roll)


def _upsets_a_plan(rules: Rules, outcome: Outcome) -> bool:
    upsetting = Veer | StayPut | LoseTime | GainTime | Meet | Sign | SetSwitch
    return any(isinstance(each, upsetting) for each in possible_effects(rules, outcome.effects))


def _risks(rules: Rules, outcome: Outcome) -> list[str]:
    """The names under which a preview gives the chance of an outcome."""
    risks = []
    for effect in outcome.effects:
        if isinstance(effect, Meet):
            risks.append(AN_ENCOUNTER)
        elif loses_the_way(effect):
            risks.append(LOSING_THE_WAY)
        elif isinstance(effect, RollAgain) and any(map(loses_the_way, possible_effects(rules, (effect,)))):
            risks.append(MAYBE_STRAYING)
        elif isinstance(effect, Afflict) and effect.levels > 0:
            risks.append(effect.condition)
        elif isinstance(effect, Harm):
            risks.append("Harm")
    return list(dict.fromkeys(risks))


def risks_of(rules: Rules, roll: Roll) -> list[str]:
    """The names of all the risks that a roll can bring, by itself or through another that it sets off."""
    return _risks(rules, Outcome(tuple(possible_effects(rules, _own_effects(roll)))))


def check_for(rules: Rules, roll: Roll, posed: Posed, key: str, *, in_camp: bool = False) -> Check[str]:
    """A roll as the table asks for it, which reads as the name of its outcome."""
    outcomes, terms = outcomes_of(roll), posed.terms

    def band(total: int) -> str:
        name = outcome_for(roll, terms, total)
        return NOTHING if in_camp and not outcomes[name].in_camp else name

    def risks(name: str) -> list[str]:
        return _risks(rules, outcomes[name])

    def steers(name: str) -> bool:
        return any(isinstance(each, RollAgain | SetSwitch) for each in possible_effects(rules, outcomes[name].effects))

    def words(name: str) -> str:
        return _word_for(rules, outcomes, name)

    def verdict(name: str) -> Verdict:
        if roll.rows or terms.target is None:
            return Verdict()
        if posed.attempt.who is None:
            return Verdict(words(name))
        return Verdict(words(name), "good" if name == SUCCESS else "bad")

    calm = [name for name, outcome in outcomes.items() if not _upsets_a_plan(rules, outcome)]
    usual = min(calm or outcomes, key=lambda name: len(risks(name)))
    proviso = _proviso(rules, roll) if 0 < len(calm) < len(outcomes) else ""
    check = posed.check(key, terms.reading(band), usual)
    return replace(check, risk=risks, steers=steers, words=words, proviso=proviso, verdict=verdict)


def _word_for(rules: Rules, outcomes: dict[str, Outcome], name: str) -> str:
    """The log's word for an outcome. A roll that is only for an encounter, or only for the way, has its own."""
    effects = tuple(effect for outcome in outcomes.values() for effect in outcome.effects)
    if name in (SUCCESS, FAILURE) and effects:
        if all(isinstance(each, Meet) for each in effects):
            return "encounter" if outcomes[name].effects else "quiet"
        in_the_end = [each for each in possible_effects(rules, effects) if not isinstance(each, RollAgain)]
        if in_the_end and all(map(loses_the_way, in_the_end)):
            return "lost" if outcomes[name].effects else "on course"
    return name


def _proviso(rules: Rules, roll: Roll) -> str:
    effects = _own_effects(roll)
    if all(isinstance(each, Meet) for each in effects):
        return NO_ENCOUNTER
    if can_lose_the_way(rules, roll) and not roll.rows:
        return KEEPING_TO_THE_WAY
    return f"nothing comes of the roll for {roll.name[0].lower()}{roll.name[1:]}"
