"""A journey's forecast in words, beside those of its other routes and paces."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from math import ceil
from typing import Any

from msgspec import Struct

from wending.analysis.forecast import Forecast, ForecastRun, Spread
from wending.engine.model.calendar import duration, moment
from wending.engine.rules.action import action_named
from wending.engine.rules.arguments import read_arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.journal.gc_pause import gc_paused

_RISKS = {
    "encounter": "An encounter",
    "lost": "Losing the way",
    "fatigued": "Fatigue",
    "dead_horse": "A horse dies",
    "out_of_food": "Food runs out",
    "out_of_supplies": "Water or another supply runs out",
    "stranded": "Never arriving",
}


class ForecastOption(Struct, frozen=True):
    """The forecast for one way of making a journey.

    `changes` are to the arguments that were asked about. Every way has readouts of the same labels.
    """

    title: str
    changes: dict[str, str]
    readouts: list[Readout]
    forecast: Forecast


class ForecastComparison(Struct, frozen=True):
    """A journey's forecasts, side by side.

    The first way is the one asked about. Until it is `settled`, asking again gives better figures.
    """

    ways: list[ForecastOption]
    margin: str
    assumes: list[str]
    settled: bool


class ComparisonRun:
    """A `ForecastComparison` in the making. If it is `alone`, only the journey as planned is forecast."""

    def __init__(
        self, scene: Scene, action: str, args: Mapping[str, Any], waive: Iterable[str] = (), *, alone: bool = False
    ) -> None:
        self._clock, found, waived = scene.clock, action_named(scene, action), tuple(waive)
        asked = ForecastRun(scene, action, args, waived)
        self._ways: list[tuple[str, dict[str, str], ForecastRun]] = [("As planned", {}, asked)]
        if alone or found.foresight is None:
            return
        read = read_arguments(found.args, args, gm=scene.by is None)
        for title, changes in found.foresight.others(scene, read):
            with suppress(Denied):
                self._ways.append((title, changes, ForecastRun(scene, action, {**args, **changes}, waived)))

    @gc_paused()
    def advance(self, runs: int) -> ForecastComparison:
        """Run about so many more commands, shared among the ways that still need them, and give the figures so far."""
        share = ceil(runs / max(1, sum(not each.settled for *_, each in self._ways)))
        forecasts = [each.advance(share) for *_, each in self._ways]
        risks = [name for name in _RISKS if any(each.chances.get(name) != 0 for each in forecasts)]
        ways = [
            ForecastOption(title, changes, list(self._readouts(forecast, risks)), forecast)
            for (title, changes, _), forecast in zip(self._ways, forecasts, strict=True)
        ]
        points = ceil(100 * max(each.margin for each in forecasts))
        return ForecastComparison(
            ways,
            f"Chances are good to {points} points either way." if points else "No die can change these figures.",
            list(dict.fromkeys(line for each in forecasts for line in each.assumes)),
            all(each.settled for *_, each in self._ways),
        )

    def _readouts(self, forecast: Forecast, risks: list[str]) -> Iterator[Readout]:
        seconds = forecast.seconds
        yield Readout("flag", "Arrives", moment(self._clock + seconds.p50) if seconds else "never", warn=not seconds)
        yield Readout("clock", "Takes", _time(seconds) if seconds else "")
        low, high = forecast.food.p10, forecast.food.p90
        yield Readout("food", "Rations", str(low) if low == high else f"{low} to {high}")
        for name in risks:
            chance = forecast.chances.get(name)
            yield Readout("dice", _RISKS[name], _chance(chance), warn=name != "encounter" and (chance or 0) >= 0.5)


def _time(seconds: Spread) -> str:
    return " to ".join(dict.fromkeys((duration(seconds.p10), duration(seconds.p90))))


def _chance(chance: float | None) -> str:
    if chance is None:
        return "unknown"
    if 0 < chance < 0.01:
        return "under 1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{chance:.0%}"
