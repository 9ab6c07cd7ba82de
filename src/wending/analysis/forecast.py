"""What a journey is likely to take and to risk, from trials of it."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any, get_args

from msgspec import Struct

from wending.analysis.luck import Estimate, estimate
from wending.analysis.rehearsal import rehearse
from wending.analysis.sampling import Sampler, Trial
from wending.engine.rules.action import action_named
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.happenings import Entered, Mishap
from wending.engine.rules.questions import Waived
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Refusal

MARGIN = 0.02
"""Trials go on until every chance is right to within this, 19 times in 20."""

MOST_RUNS = 30_000
"""The most commands that one forecast runs. A journey whose trials seldom meet stops here, with a wider margin."""

_LEAST_GROWTH = 1.05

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

    It gives the same figures for the same scene, `seed` and work done, and never touches the live dice.
    """

    def __init__(
        self, scene: Scene, action: str, args: Mapping[str, Any], waive: Iterable[str] = (), *, seed: int = 0
    ) -> None:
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
        places = [scene.place, *(each.place for each in entered)]
        self.route, self._partial = [place.label for place in places], scene.state.partial
        self._sampler = Sampler(scene, command, onward, map(Waived, waived), places, seed)
        self._trials: list[Trial] = []
        self._next_look, self._is_close_enough = 1, False
        self._estimated: tuple[int, dict[str, Estimate]] = 0, {}

    @property
    def _exact(self) -> bool:
        return bool(self._trials) and self._sampler.certain

    @property
    def settled(self) -> bool:
        """Whether the forecast is finished: it is exact, has enough trials, or has used up its work."""
        return self._exact or self._is_close_enough or self._sampler.runs >= MOST_RUNS

    def advance(self, runs: int = MOST_RUNS) -> Forecast:
        """Play whole trials until it is settled, or about so many more commands have been run."""
        until = self._sampler.runs + runs
        while not self.settled and self._sampler.runs < until:
            self._trials.append(self._sampler.trial())
            if len(self._trials) == self._next_look:
                self._look_at_the_margin()
        return self._so_far()

    def _look_at_the_margin(self) -> None:
        """See whether there are enough trials. If not, look again after the fewest that might be."""
        margin = max(each.margin for each in self._estimates().values())
        self._is_close_enough = margin <= MARGIN
        self._next_look = ceil(len(self._trials) * max(margin / MARGIN, _LEAST_GROWTH))

    def _estimates(self) -> dict[str, Estimate]:
        """Each chance that whoever asks can know. They are kept until there is another trial."""
        trials = self._trials
        if self._estimated[0] != len(trials):
            estimates = {
                name: estimate(
                    [name in each.mishaps for each in trials], [each.mishaps.get(name, each.luck) for each in trials]
                )
                for name in get_args(Mishap)
                if name not in self._sampler.unknowable
            }
            estimates["stranded"] = estimate([each.seconds is None for each in trials], [each.luck for each in trials])
            self._estimated = len(trials), estimates
        return self._estimated[1]

    def _so_far(self) -> Forecast:
        trials, estimates = self._trials, self._estimates()
        arrivals = [each.seconds for each in trials if each.seconds is not None]
        margin = min(1, max(each.margin for each in estimates.values()))
        assumes = []
        if self._partial:
            assumes.append(_FOR_A_PLAYER)
        if self._sampler.guessed:
            assumes.append(_UNKNOWN_LAND)
        return Forecast(
            self.route,
            Spread.of(arrivals) if arrivals else None,
            Spread.of([each.food for each in trials]),
            {name: round(each.chance, 4) for name, each in estimates.items()},
            sorted(self._sampler.unknowable),
            self._exact,
            0 if self._exact else max(MARGIN, round(margin, 3)),
            len(trials),
            [*assumes, *_ALWAYS],
        )
