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
"""What is done when an act has stopped, given whether its last command took no time. None is the end."""


class Trial(NamedTuple):
    """`seconds` is None if it never came to its end."""

    seconds: int | None
    food: int
    mishaps: frozenset[Mishap]


@dataclass(slots=True)
class _Fork:
    """A roll. Each of its `ways` is None until that reading has come up. `path` is the earlier rolls' ways."""

    readings: list[Any]
    bounds: list[float]
    ways: "list[_Fork | _Step | None]"
    path: "tuple[tuple[_Fork, int], ...]" = ()


@dataclass(slots=True)
class _Stop:
    state: State
    queue: tuple[Command, ...]
    clock: int
    root: _Fork = field(default_factory=lambda: _Fork([None], [], [None]))


@dataclass(slots=True)
class _Step:
    to: _Stop | None
    food: int = 0
    mishaps: frozenset[Mishap] = frozenset()


class _SampledAnswers(Answers):
    """Repeats the readings along a `path`, then draws new ones and lengthens it. Rulings go as suggested."""

    sampling = True

    def __init__(self, given: Iterable[Answer], path: list[tuple[_Fork, int]], random: Callable[[], float]) -> None:
        super().__init__(given)
        self._path, self._random, self._asked = path, random, 0

    def roll(self, check: Check[R], to: str | None) -> Rolled[R]:
        self._asked += 1
        if self._asked == len(self._path):
            odds = check.reading.odds(check.dice)
            fork = _Fork(
                list(odds), list(accumulate(map(float, odds.values())))[:-1], [None] * len(odds), (*self._path,)
            )
            before, way = self._path[-1]
            before.ways[way] = fork
            self._path.append((fork, bisect(fork.bounds, self._random())))
        fork, way = self._path[self._asked]
        return Rolled(fork.readings[way])

    def decide(self, question: Ruling) -> Decided:
        return Decided.as_suggested(question)


class Sampler:
    """`runs` counts the commands that were really run. It is `certain` while no roll could have gone two ways."""

    def __init__(self, scene: Scene, command: Command, onward: Onward, given: Iterable[Answer], seed: int = 0) -> None:
        self.runs, self.certain = 0, True
        self.unknowable: set[Mishap] = set()
        self.guessed = False
        self._books: Books = scene.books
        self._group, self._onward, self._given, self._random = scene.group.id, onward, list(given), Random(seed).random
        self._start = _Stop(scene.state, (command,), scene.clock)
        self._stops: dict[bytes, list[_Stop]] = {}

    def trial(self) -> Trial:
        stop, food, mishaps, random = self._start, 0, frozenset[Mishap](), self._random
        for _ in range(LONGEST_ACT):
            if not stop.queue:
                return Trial(stop.clock - self._start.clock, food, mishaps)
            fork, way = stop.root, 0
            while isinstance(step := fork.ways[way], _Fork):
                fork, way = step, bisect(step.bounds, random())
            step = step or self._explore(stop, [*fork.path, (fork, way)])
            food += step.food
            if step.mishaps:
                mishaps |= step.mishaps
            if step.to is None or step.to is stop:
                break
            stop = step.to
        return Trial(None, food, mishaps)

    def _explore(self, stop: _Stop, path: list[tuple[_Fork, int]]) -> _Step:
        """Run the command, with its first rolls as on the `path`, and file where it leads."""
        step = self._play(stop, _SampledAnswers(self._given, path, self._random))
        fork, way = path[-1]
        fork.ways[way] = step
        self.certain &= not any(fork.bounds for fork, _ in path)
        return step

    def _play(self, stop: _Stop, answers: Answers) -> _Step:
        self.runs += 1
        done = run(self._books, stop.state, stop.queue[0], answers)
        if not isinstance(done, Done):
            return _Step(None)
        self.guessed |= done.guessed
        self.unknowable.update(each.mishap for each in done.happenings if isinstance(each, Unknowable))
        scene = Scene(self._books, done.state, group=self._group)
        queue = done.follow_ups + (() if done.interrupted else stop.queue[1:])
        if not queue and (command := self._onward(scene, scene.clock == stop.clock)):
            queue = (command,)
        return _Step(
            self._stop_at(scene, queue),
            sum(each.amount for each in done.tallies if each.is_food),
            frozenset(each.mishap for each in done.happenings if isinstance(each, Befell)),
        )

    def _stop_at(self, scene: Scene, queue: tuple[Command, ...]) -> _Stop:
        """Past weather no longer matters, so worlds that differ only in that are one."""
        world, holders = scene.world, (self._group, *scene.group.members)
        likely_to_differ = (
            [(each.action, each.args) for each in queue],
            (scene.group, scene.members, {region: spells[-1] for region, spells in world.weather.items()}),
            [(world.marks.get(each), world.pack(each)) for each in holders],
        )
        alike = self._stops.setdefault(json.encode(likely_to_differ, order="deterministic"), [])
        for stop in alike:
            if replace(stop.state.world, weather=world.weather) == world:
                return stop
        alike.append(_Stop(scene.state, queue, scene.clock))
        return alike[-1]
