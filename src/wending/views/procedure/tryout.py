"""Trying out a procedure: the real rules, played on a strip of land that is made for the purpose and not kept."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from random import Random

from wending.analysis.calculator import calculate
from wending.analysis.rehearsal_answers import UsualAnswers
from wending.analysis.risks import Risks, risks_of
from wending.content.maps.hex_text import Drawing, Sketch
from wending.content.procedure.keeper import AN_ENCOUNTER, LOSING_THE_WAY, keeping_book
from wending.content.procedure.shape import Procedure
from wending.content.procedure.terrains import LAND, counted_as
from wending.dice.notation import faces_of
from wending.dice.readings import R
from wending.dice.throw import Face, Missing
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import HOUR, time_of
from wending.engine.model.world import World
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.happenings import Slept
from wending.engine.rules.questions import Check, Decided, Ruling, Thrown
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene
from wending.views.procedure.shapes import SampleLine, TerrainDay, Tryout

BY_ROAD = "by road"

_TRAVELLERS = ("Scout", "Porter", "Guard")
_LONGEST_STRIP = 98
_MOST_HALTS = 12


@dataclass(frozen=True)
class _Strip:
    """A group at one end of a strip of land, with the `goal` at the other, further than a day can take it."""

    books: Books
    state: State
    goal: str
    hexes_a_day: Fraction


def try_out(books: Books, procedure: Procedure, ground: str, seed: int) -> Tryout:
    """A day over each kind of ground, and a sample day over one of them. Raises `Denied`."""
    state = _with_a_group(books, procedure)
    counts_as, cost = counted_as(procedure.travel), procedure.travel.cost
    priced = {name.casefold() for name in cost} if isinstance(cost, dict) else set()
    grounds = [*(name for name in LAND if name in priced or name not in counts_as), BY_ROAD]
    strips = {each: _strip(books, state, procedure, each) for each in grounds}
    days = [_usual_day(name, strip) for name, strip in strips.items()]
    return Tryout(days, _sample_day(strips.get(ground, strips[grounds[0]]), seed))


def _after(books: Books, state: State, action: str, /, **args: object) -> State:
    command = Command(f"{action}/{len(state.world.characters)}", action, args)
    for _, outcome, _ in run_act(books, state, (command,), lambda _: UsualAnswers((), partial=False)):
        if not isinstance(outcome, Done):
            raise Denied("These rules cannot be tried out.")
        state = outcome.state
    return state


def _with_a_group(books: Books, procedure: Procedure) -> State:
    """A campaign that plays by a procedure, with someone in each of its first few jobs."""
    state = _after(books, State(World()), "begin", name="Tryout", books=[keeping_book(books)[0].id])
    state = _after(books, state, "set-procedure", procedure=procedure)
    for name in _TRAVELLERS:
        state = _after(books, state, "add-character", name=name)
    for name, job in zip(_TRAVELLERS, procedure.jobs, strict=False):
        state = _after(books, state, "job", who=name, job=job.name)
    return state


def _strip(books: Books, state: State, procedure: Procedure, ground: str) -> _Strip:
    terrain, way = ("plains", "road") if ground == BY_ROAD else (ground, "none")
    book = keeping_book(books)[0].id
    seconds = calculate(books, book, "hex", {"terrain": terrain, "way": way}, None, state.world).result["seconds"]
    hexes = Fraction(procedure.travel.hours * HOUR, max(1, seconds)).limit_denominator(100)
    if not procedure.travel.carry_over:
        hexes = Fraction(floor(hexes)) if hexes >= 1 else Fraction(1, ceil(1 / hexes))
    length = min(_LONGEST_STRIP, ceil(hexes) + 4)
    lane = [f"02{row:02}" for row in range(2, length + 1)]
    land = Sketch("The wilds", Drawing("\n".join(["xxx"] * length), {"x": terrain}))
    if way == "road":
        land = Sketch(land.name, land.terrain, ways={"road": (" ".join(lane),)})
    return _Strip(books, _after(books, state, "add-map", draft=land.draft(), start=lane[0]), lane[-1], hexes)


def _day(strip: _Strip, answers_for: Callable[[Command], Answers]) -> Iterator[Done]:
    """A day's travel and the night after it. The group goes on from each encounter as if nothing came of it."""
    state = strip.state
    for action, args in (("travel", {"to": strip.goal, "nights": "stop"}), ("camp", {})):
        for halt in range(_MOST_HALTS):
            was_stopped, key = False, f"{action}/{halt}"
            for command in (Command(key, action, {**args}), Command(f"{key}/end", "end-encounter")):
                for step in _done(strip.books, state, command, answers_for):
                    yield step
                    if any(isinstance(each, Slept) for each in step.happenings):
                        return
                    state, was_stopped = step.state, was_stopped or step.interrupted
            if not was_stopped:
                break


def _done(books: Books, state: State, command: Command, answers_for: Callable[[Command], Answers]) -> Iterator[Done]:
    return (outcome for _, outcome, _ in run_act(books, state, (command,), answers_for) if isinstance(outcome, Done))


def _usual_day(ground: str, strip: _Strip) -> TerrainDay:
    risks = risks_of(lambda answers: list(_day(strip, lambda _: answers)))
    hexes = f"{float(strip.hexes_a_day):.2f}".rstrip("0").rstrip(".")
    return TerrainDay(ground, hexes, _chance(risks, AN_ENCOUNTER), _chance(risks, LOSING_THE_WAY))


def _chance(risks: Risks, risk: str) -> str:
    """A risk in percent or, if the day can go too many ways to try them all, the bounds that it lies between."""
    least = risks.chances.get(risk, Fraction(0))
    low, high = _percent(least), _percent(least + risks.untried)
    return low if low == high else f"{low.removesuffix('%')}–{high}"


def _percent(chance: Fraction) -> str:
    """Rounding must not turn a risk into a certainty."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return f"{min(99, max(1, round(chance * 100)))}%"


class _SampleAnswers(Answers):
    """Throws every die, takes every ruling as suggested, and adds the procedure's own rolls in words to `told`.

    A face rests only on the seed and on what it is thrown for, so an edit changes no more of the day than it must.
    """

    def __init__(self, seed: str, told: list[str]) -> None:
        super().__init__()
        self._seed, self._told = seed, told

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        chance = Random(f"{self._seed}/{check.key}")
        while isinstance(rolled := super().roll(check, to), Missing):
            faces = (Face(sides, chance.choice(faces_of(sides))) for sides in rolled.sides)
            self.given.append(Thrown(check.key, tuple(faces)))
        if rolled.throw and check.risk:
            self._told.append(f"{check.why.text} ({rolled.throw}): {check.words(rolled.reading)}")
        return rolled

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)


def _sample_day(strip: _Strip, seed: int) -> list[SampleLine]:
    rolls: list[str] = []
    lines, told_at, clock = [], None, Scene(strip.books, strip.state).clock
    for step in _day(strip, lambda command: _SampleAnswers(f"{seed}/{command.key}", rolls)):
        said = [notice.text for notice in step.notices if notice.text and notice.is_read_by(None)]
        for index, text in enumerate([*rolls, *said]):
            lines.append(SampleLine("" if clock == told_at else time_of(clock), text, is_roll=index < len(rolls)))
            told_at = clock
        rolls.clear()
        clock = Scene(strip.books, step.state).clock
    return lines
