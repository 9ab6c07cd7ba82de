"""Playing an act to its end many times over, by the real rules and with dice of its own.

Trials that come to the same world share what follows, so a rule is run only for a way of reading its rolls that has not
come up there before. Where trials seldom meet, that is no slower than running each afresh.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from wending.dice.readings import R
from wending.engine.knowledge.state import State
from wending.engine.rules.answers import Answers, Rolled
from wending.engine.rules.command import Command
from wending.engine.rules.happenings import Befell, Mishap, Unknowable
from wending.engine.rules.questions import Answer, Check, Decided, Ruling
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import LONGEST_ACT, Done, run
from wending.engine.rules.scene import Scene

Onward = Callable[[Scene, bool], Command | None]
"""Gives the command that follows when an act has stopped, or None to end the trial.

It is told whether the last command took no time.
"""


class Trial(NamedTuple):
    """One play of an act: its time, food and mishaps. `seconds` is None if it never came to its end."""

    seconds: int | None
    food: int
    mishaps: frozenset[Mishap]


@dataclass(slots=True)
class _Roll:
    """A roll in the tree of ways that one command can go.

    Each of its `ways` is None until that reading has come up. `path` has the ways that the earlier rolls went.
    """

    readings: list[Any]
    bounds: list[float]
    ways: "list[_Roll | _Outcome | None]"
    path: "tuple[tuple[_Roll, int], ...]" = ()


@dataclass(slots=True)
class _Node:
    """A state that trials reach, with the commands left to run and the tree of ways that the next can go."""

    state: State
    queue: tuple[Command, ...]
    clock: int
    root: _Roll = field(default_factory=lambda: _Roll([None], [], [None]))


@dataclass(slots=True)
class _Outcome:
    """What one run of a command cost, and the node that it leads `to`, or None if it did not finish."""

    to: _Node | None
    food: int = 0
    mishaps: frozenset[Mishap] = frozenset()


class _SampledAnswers(Answers):
    """Repeats the readings along a `path`, then draws new ones and lengthens it. Rulings go as suggested."""

    sampling = True

    def __init__(self, given: Iterable[Answer], path: list[tuple[_Roll, int]], random: Callable[[], float]) -> None:
        super().__init__(given)
        self._path, self._random, self._asked = path, random, 0

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        self._asked += 1
        if self._asked == len(self._path):
            odds = check.reading.odds(check.dice)
            roll = _Roll(
                list(odds), list(accumulate(map(float, odds.values())))[:-1], [None] * len(odds), (*self._path,)
            )
            before, way = self._path[-1]
            before.ways[way] = roll
            self._path.append((roll, bisect(roll.bounds, self._random())))
        roll, way = self._path[self._asked]
        return Rolled(roll.readings[way])

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)


class Sampler:
    """Plays trials of one act, sharing the work among them.

    `runs` counts the commands that were really run. It is `certain` while no roll could have gone two ways.
    """

    def __init__(self, scene: Scene, command: Command, onward: Onward, given: Iterable[Answer], seed: int = 0) -> None:
        self.runs, self.certain = 0, True
        self.unknowable: set[Mishap] = set()
        self.guessed = False
        self._books: Books = scene.books
        self._group, self._onward, self._given, self._random = scene.group.id, onward, list(given), Random(seed).random
        self._start = _Node(scene.state, (command,), scene.clock)
        self._nodes: dict[bytes, list[_Node]] = {}

    def trial(self) -> Trial:
        """Play the act once more, running only the commands whose outcome is not already known."""
        node, food, mishaps, random = self._start, 0, frozenset[Mishap](), self._random
        for _ in range(LONGEST_ACT):
            if not node.queue:
                return Trial(node.clock - self._start.clock, food, mishaps)
            roll, way = node.root, 0
            while isinstance(outcome := roll.ways[way], _Roll):
                roll, way = outcome, bisect(outcome.bounds, random())
            outcome = outcome or self._explore(node, [*roll.path, (roll, way)])
            food += outcome.food
            if outcome.mishaps:
                mishaps |= outcome.mishaps
            if outcome.to is None or outcome.to is node:
                break
            node = outcome.to
        return Trial(None, food, mishaps)

    def _explore(self, node: _Node, path: list[tuple[_Roll, int]]) -> _Outcome:
        """Run the command, with its first rolls as on the `path`, and record where it leads."""
        outcome = self._play(node, _SampledAnswers(self._given, path, self._random))
        roll, way = path[-1]
        roll.ways[way] = outcome
        self.certain &= not any(roll.bounds for roll, _ in path)
        return outcome

    def _play(self, node: _Node, answers: Answers) -> _Outcome:
        self.runs += 1
        done = run(self._books, node.state, node.queue[0], answers)
        if not isinstance(done, Done):
            return _Outcome(None)
        self.guessed |= done.guessed
        self.unknowable.update(each.mishap for each in done.happenings if isinstance(each, Unknowable))
        scene = Scene(self._books, done.state, group=self._group)
        queue = done.follow_ups + (() if done.interrupted else node.queue[1:])
        if not queue and (command := self._onward(scene, scene.clock == node.clock)):
            queue = (command,)
        return _Outcome(
            self._node_for(scene, queue),
            sum(each.amount for each in done.tallies if each.is_food),
            frozenset(each.mishap for each in done.happenings if isinstance(each, Befell)),
        )

    def _node_for(self, scene: Scene, queue: tuple[Command, ...]) -> _Node:
        """The node for this scene, made if it is new. Worlds that differ only in past weather share one."""
        world, holders = scene.world, (self._group, *scene.group.members)
        likely_to_differ = (
            [(each.action, each.args) for each in queue],
            (scene.group, scene.members, {region: spells[-1] for region, spells in world.weather.items()}),
            [(world.marks.get(each), world.pack(each)) for each in holders],
        )
        alike = self._nodes.setdefault(json.encode(likely_to_differ, order="deterministic"), [])
        for node in alike:
            if replace(node.state.world, weather=world.weather) == world:
                return node
        alike.append(_Node(scene.state, queue, scene.clock))
        return alike[-1]
