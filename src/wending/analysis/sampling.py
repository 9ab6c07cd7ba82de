"""Playing an act to its end many times over, by the real rules and with dice of its own.

Trials that come to the same world share what follows, so a rule is run only for a way of reading its rolls that has not
come up there before. Where trials seldom meet, that is no slower than running each afresh.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from wending.analysis.luck import Luck
from wending.analysis.roll_tree import RollTree, SampledAnswers, Way, luck_along
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import EVERYWHERE, World
from wending.engine.rules.command import Command
from wending.engine.rules.happenings import Befell, Mishap, Unknowable
from wending.engine.rules.questions import Answer
from wending.engine.rules.rulebook import Books
from wending.engine.rules.run import LONGEST_ACT, Done, run
from wending.engine.rules.scene import Scene

Onward = Callable[[Scene, bool], Command | None]
"""Gives the command that follows when an act has stopped, or None to end the trial.

It is told whether the last command took no time.
"""


class Trial(NamedTuple):
    """One play of an act. `seconds` is None if it never came to its end.

    `luck` is that of all its rolls, and each of its `mishaps` has the luck up to the command that first brought it.
    """

    seconds: int | None
    food: int
    mishaps: dict[Mishap, Luck]
    luck: Luck


@dataclass(slots=True)
class _Node:
    """A state that trials reach, with the commands left to run and the tree of ways that the next can go."""

    state: State
    queue: tuple[Command, ...]
    clock: int
    tree: "RollTree[_Outcome]" = field(default_factory=RollTree)


@dataclass(slots=True)
class _Outcome:
    """What one run of a command cost, and the node that it leads `to`, or None if it did not finish."""

    to: _Node | None
    luck: Luck
    food: int = 0
    mishaps: frozenset[Mishap] = frozenset()


class Sampler:
    """Plays trials of one act, sharing the work among them.

    The `route` is the places that the group is expected to pass. `runs` counts the commands that were really run.
    It is `certain` while no roll could have gone two ways.
    """

    def __init__(
        self, scene: Scene, command: Command, onward: Onward, given: Iterable[Answer], route: Sequence[Place], seed: int
    ) -> None:
        self.runs, self.certain = 0, True
        self.unknowable: set[Mishap] = set()
        self.guessed = False
        self._books: Books = scene.books
        self._group, self._onward, self._given, self._random = scene.group.id, onward, list(given), Random(seed).random
        self._start = _Node(scene.state, (command,), scene.clock)
        self._left_behind = _regions_left_behind(scene.world, route)
        self._kinds_of_luck: dict[Hashable, int] = {}
        self._nodes: dict[bytes, list[_Node]] = {}

    def trial(self) -> Trial:
        """Play the act once more, running only the commands whose outcome is not already known."""
        node, food = self._start, 0
        mishaps: dict[Mishap, Luck] = {}
        luck: dict[int, float] = defaultdict(float)
        for _ in range(LONGEST_ACT):
            if not node.queue:
                return Trial(node.clock - self._start.clock, food, mishaps, luck)
            outcome = node.tree.descend(self._random, partial(self._explore, node))
            food += outcome.food
            for kind, amount in outcome.luck.items():
                luck[kind] += amount
            for mishap in outcome.mishaps.difference(mishaps):
                mishaps[mishap] = dict(luck)
            if outcome.to is None or outcome.to is node:
                break
            node = outcome.to
        return Trial(None, food, mishaps, luck)

    def _explore(self, node: _Node, path: list[Way[_Outcome]]) -> _Outcome:
        """Run the command, with its first rolls as on the `path`, and find where it leads."""
        self.runs += 1
        done = run(self._books, node.state, node.queue[0], SampledAnswers(self._given, path, self._random))
        luck = self._luck_at(node, path)
        self.certain &= not luck
        if not isinstance(done, Done):
            return _Outcome(None, luck)
        self.guessed |= done.guessed
        self.unknowable.update(each.mishap for each in done.happenings if isinstance(each, Unknowable))
        scene = Scene(self._books, done.state, group=self._group)
        queue = done.follow_ups + (() if done.interrupted else node.queue[1:])
        if not queue and (command := self._onward(scene, scene.clock == node.clock)):
            queue = (command,)
        return _Outcome(
            self._node_for(scene, queue),
            luck,
            sum(each.amount for each in done.tallies if each.is_food),
            frozenset(each.mishap for each in done.happenings if isinstance(each, Befell)),
        )

    def _luck_at(self, node: _Node, path: list[Way[_Outcome]]) -> Luck:
        """A command's luck, and the same again by how late it came: an escape means more when few rolls are left."""
        luck, days = {}, (node.clock - self._start.clock) / DAY
        for name, amount in luck_along(path).items():
            kind = self._kinds_of_luck.setdefault(name, 2 * len(self._kinds_of_luck))
            luck[kind], luck[kind + 1] = amount, amount * days
        return luck

    def _node_for(self, scene: Scene, queue: tuple[Command, ...]) -> _Node:
        """The node for this scene, made if it is new. Worlds that differ only in weather left behind share one."""
        if not queue:
            return _Node(scene.state, queue, scene.clock)
        world, holders = scene.world, (self._group, *scene.group.members)
        behind = self._left_behind.get(scene.group.outside, ())
        weather = {region: spells[-1] for region, spells in world.weather.items() if region not in behind}
        likely_to_differ = (
            [(each.action, each.args) for each in queue],
            (scene.group, scene.members, weather),
            [(world.marks.get(each), world.pack(each)) for each in holders],
        )
        alike = self._nodes.setdefault(json.encode(likely_to_differ, order="deterministic"), [])
        for node in alike:
            if replace(node.state.world, weather=world.weather) == world:
                return node
        alike.append(_Node(scene.state, queue, scene.clock))
        return alike[-1]


def _regions_left_behind(world: World, route: Sequence[Place]) -> dict[Place | None, set[str]]:
    """For each place on a route, the regions that the route has been through and does not come back to."""
    regions = [world.region_at(place) for place in route]
    behind: dict[Place | None, set[str]] = {}
    for index, place in enumerate(route):
        behind.setdefault(place, set(regions[:index]) - {EVERYWHERE, *regions[index:]})
    return behind
