"""What a journey is likely to take and to risk, from trials of it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import Any, get_args

from msgspec import Struct

from wending.analysis.rehearsal import rehearse
from wending.analysis.sampling import Sampler, Trial
from wending.engine.rules.action import action_named
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.happenings import Entered, Mishap
from wending.engine.rules.questions import Waived
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal

ENOUGH_TRIALS = 2401
"""The number of trials that gives any chance to within 2 points, 19 times in 20."""

MOST_RUNS = 30_000
"""The most commands that one forecast runs. A journey whose trials seldom meet stops here, with a wider margin."""

_ALWAYS = (
    "Each choice and ruling goes as suggested, so a lost group loses time but keeps its course.",
    "An encounter takes no time and does no harm, and the group travels on after every halt.",
    "The group camps as it did last night, and buys nothing. A blank on a sheet takes its usual value.",
)
_FOR_A_PLAYER = "It uses only what your character knows, and takes the weather to hold."
_UNKNOWN_LAND = "Unknown land is taken for open plains."


class Spread(Struct, frozen=True):
    """The 10th, 50th and 90th percentiles of an amount."""

    p10: int
    p50: int
    p90: int

    @classmethod
    def of(cls, amounts: Sequence[int]) -> "Spread":
        ranked = sorted(amounts)
        return cls(*(ranked[len(ranked) * tenths // 10] for tenths in (1, 5, 9)))


class Forecast(Struct, frozen=True):
    """A journey's likely time, food and risks.

    Each of the `chances` is that it happens at least once, give or take the `margin` 19 times in 20.

    `seconds` is of the trials that arrived, if any did. A chance that is `unknown` to whoever asks is left out.
    """

    route: list[str]
    seconds: Spread | None
    food: Spread
    chances: dict[str, float]
    unknown: list[Mishap]
    exact: bool
    margin: float
    trials: int
    assumes: list[str]


class ForecastRun:
    """A forecast in the making, which `advance` works on a little at a time.

    It gives the same figures for the same scene and work done, and never touches the live dice.
    """

    def __init__(self, scene: Scene, action: str, args: Mapping[str, Any], waive: Iterable[str] = ()) -> None:
        found, waived = action_named(scene, action), tuple(waive)
        if found.foresight is None:
            raise Denied("Only a journey across hexes has a forecast.")
        command, next_act = Command("forecast", action, dict(args), scene.by, scene.group_id), found.foresight.onward
        rehearsal = rehearse(scene.books, scene.state, command, waived)
        if isinstance(rehearsal, Refusal):
            raise Denied.of(rehearsal)
        read = read_arguments(found.args, args, gm=scene.by is None)

        def onward(now: Scene, stalled: bool) -> Command | None:
            name = next_act(now, read, stalled)
            if name is None:
                return None
            if name == action:
                return command
            return Command(f"forecast/{now.clock}", name, {}, None, scene.group_id)

        entered = (each for step in rehearsal.steps for each in step.happenings if isinstance(each, Entered))
        self.route = [scene.place.label, *(each.place.label for each in entered)]
        self._partial, self._sampler = scene.state.partial, Sampler(scene, command, onward, map(Waived, waived))
        self._trials: list[Trial] = []

    @property
    def _exact(self) -> bool:
        return bool(self._trials) and self._sampler.certain

    @property
    def settled(self) -> bool:
        """Whether the forecast is finished: it is exact, has enough trials, or has used up its work."""
        return self._exact or len(self._trials) >= ENOUGH_TRIALS or self._sampler.runs >= MOST_RUNS

    def advance(self, runs: int = MOST_RUNS) -> Forecast:
        """Play whole trials until it is settled, or about so many more commands have been run."""
        until = self._sampler.runs + runs
        while not self.settled and self._sampler.runs < until:
            self._trials.append(self._sampler.trial())
        return self._so_far()

    def _so_far(self) -> Forecast:
        trials, unknown = self._trials, sorted(self._sampler.unknowable)
        arrivals = [each.seconds for each in trials if each.seconds is not None]
        met = Counter(mishap for each in trials for mishap in each.mishaps)
        counts = {each: met[each] for each in get_args(Mishap) if each not in unknown}
        counts["stranded"] = len(trials) - len(arrivals)
        assumes = []
        if self._partial:
            assumes.append(_FOR_A_PLAYER)
        if self._sampler.guessed:
            assumes.append(_UNKNOWN_LAND)
        return Forecast(
            self.route,
            Spread.of(arrivals) if arrivals else None,
            Spread.of([each.food for each in trials]),
            {name: count / len(trials) for name, count in counts.items()},
            unknown,
            self._exact,
            0 if self._exact else round(0.98 / sqrt(len(trials)), 3),
            len(trials),
            [*assumes, *_ALWAYS],
        )
