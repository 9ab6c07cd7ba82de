"""Each faction as the World tab shows it: what it has done, and what it will do if nobody interferes."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from wending.analysis.faction_odds import can_advance, likely_turns
from wending.content.living.factions.effect_words import step_in_words
from wending.content.living.factions.faction import Faction, factions_of, next_turn_of, progress_of
from wending.content.living.factions.turn import (
    DAYS_BETWEEN_TURNS,
    MARKS_PER_STEP,
    TURN_DIE,
    bonus_in_words,
    marks_for,
    turn_bonus,
)
from wending.dice.readings import totals
from wending.engine.model.calendar import DAY, day_of
from wending.engine.model.world import World


class Dated(Struct, frozen=True):
    """A day's number, and the calendar's words for it."""

    day: int
    date: str


class TurnTaken(Struct, frozen=True):
    """A faction's turn, and the marks that it made."""

    day: int
    marks: int


class StepOutlook(Struct, frozen=True):
    """A step, and the day `on` which it was completed or is likely to be. A `stuck` one will never be, and has none.

    One that is `coming` lands from the `earliest` day to the `latest` at least 4 times in 5. Until a step is
    completed, `effects` says what it will do.
    """

    text: str
    state: Literal["proposed", "applied", "ignored", "coming", "stuck"]
    on: Dated | None = None
    earliest: Dated | None = None
    latest: Dated | None = None
    effects: list[str] = []


class FactionOutlook(Struct, frozen=True):
    """A faction's past and likely future.

    - `since`: the day on which its lane begins.
    - `marks`: those that it has towards its next step, which takes `marks_per_step`.
    - `roll`: what it rolls at a turn, as a sum in words, and `results`: what the die's faces make.
    """

    faction: Faction
    since: int
    turns: list[TurnTaken]
    next_turn: Dated | None
    marks: int
    marks_per_step: int
    roll: str
    results: str
    steps: list[StepOutlook]


def outlooks(world: World) -> list[FactionOutlook]:
    """The outlook of every faction, oldest first."""
    return [_outlook(world, each) for each in factions_of(world)]


def _outlook(world: World, faction: Faction) -> FactionOutlook:
    progress, next_turn = progress_of(world, faction), next_turn_of(world, faction)
    steps = list(_steps(world, faction))
    turn_days = [each.day for each in progress.turns[:1]] + ([next_turn] if next_turn else [])
    starts = [day - DAYS_BETWEEN_TURNS for day in turn_days] + [each.on.day for each in steps if each.on]
    return FactionOutlook(
        faction,
        min(starts, default=1),
        [TurnTaken(each.day, each.marks) for each in progress.turns],
        _dated(world, next_turn) if next_turn else None,
        progress.marks,
        MARKS_PER_STEP,
        f"{TURN_DIE.text} {bonus_in_words(world, faction)}",
        _results(turn_bonus(world, faction)),
        steps,
    )


def _steps(world: World, faction: Faction) -> Iterator[StepOutlook]:
    progress, next_turn = progress_of(world, faction), next_turn_of(world, faction)
    for step, done in zip(faction.steps, progress.done, strict=False):
        yield StepOutlook(step.text, done.ruling, _dated(world, day_of(done.at)))
    for number, step in enumerate(faction.steps[len(progress.done) :], 1):
        turns = likely_turns(turn_bonus(world, faction), number * MARKS_PER_STEP - progress.marks)
        effects = step_in_words(world, step)
        if turns is None or next_turn is None:
            yield StepOutlook(step.text, "stuck", effects=effects)
            continue
        earliest, likely, latest = (_dated(world, next_turn + (count - 1) * DAYS_BETWEEN_TURNS) for count in turns)
        yield StepOutlook(step.text, "coming", likely, earliest, latest, effects)


def _dated(world: World, day: int) -> Dated:
    return Dated(day, world.calendar.date((day - 1) * DAY))


def _results(bonus: int) -> str:
    """Such as "On the die, 3–4 makes 1 mark and 5–6 makes 2 marks.", or why none does."""
    if not can_advance(bonus):
        return "No face of the die makes a mark. It needs more resources, a weaker rival, or marks from you."
    faces: dict[int, list[int]] = {}
    for total, _ in totals(TURN_DIE):
        if marks := marks_for(total + bonus):
            faces.setdefault(marks, []).append(total)
    made = (
        f"{each[0]}{f'–{each[-1]}' if each[1:] else ''} makes {marks} {'mark' if marks == 1 else 'marks'}"
        for marks, each in faces.items()
    )
    return f"On the die, {' and '.join(made)}."
