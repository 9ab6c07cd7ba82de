"""One loop of hexes, walked at one speed for a stretch of time: the arithmetic of where its walker is, and when."""

from itertools import groupby
from typing import NamedTuple

from wending.engine.model.calendar import DAY

ALWAYS, NEVER = -(2**62), 2**62
"""Moments before and after any that a campaign can reach."""


class Visit(NamedTuple):
    """A roamer's time in one hex. It `left` for the hex `onward`, or with None is still there."""

    arrived: int
    left: int | None = None
    onward: str = ""


class Circuit:
    """A `loop` of labels, one for each step, that is walked from the moment `since` to just before `until`.

    - `speed`: in steps a day.
    - `start`: a moment at which the walker is, or would have been, on the first step.
    """

    def __init__(self, loop: tuple[str, ...], speed: int, start: int, since: int, until: int) -> None:
        self.loop, self.speed, self.start, self.since, self.until = loop, speed, start, since, until
        self.stays = _stays(loop)

    def at(self, moment: int) -> str | None:
        """The label of the walker's hex, or None outside the stretch."""
        if not (self.loop and self.since <= moment < self.until):
            return None
        return self.loop[self._step(moment) % len(self.loop)]

    def next_move(self, moment: int) -> int:
        """When a walker that is about next changes hex, or else when the stretch ends."""
        here = self.at(moment)
        if here is None or len(self.stays) == 1:
            return self.until
        return min(self._moment(self._latest_stay(here, moment)[1]), self.until)

    def last_visit(self, label: str, moment: int) -> Visit | None:
        """The latest visit to a hex, as of this moment. One that the end of the stretch cut short does not count."""
        last = min(moment, self.until - 1)
        if last < self.since or label not in self.stays:
            return None
        if len(self.stays) == 1:
            return Visit(self.since) if last == moment else None
        first, end = self._latest_stay(label, last)
        arrived, left = max(self._moment(first), self.since), self._moment(end)
        if left <= self.since:
            return None
        if left <= last:
            return Visit(arrived, left, self.loop[end % len(self.loop)])
        return Visit(arrived) if last == moment else None

    def next_arrival(self, label: str, moment: int) -> int | None:
        """The first moment after this one at which the walker comes into a hex, or begins the stretch there."""
        if moment < self.since:
            if self.at(self.since) == label:
                return self.since
            moment = self.since
        if len(self.stays) == 1 or label not in self.stays:
            return None
        step = self._step(moment) + 1
        arrival = self._moment(min(step + (first - step) % len(self.loop) for first, _ in self.stays[label]))
        return arrival if arrival < self.until else None

    def _latest_stay(self, label: str, moment: int) -> tuple[int, int]:
        """The steps at which the latest stay in a hex began and ends."""
        step = self._step(moment)
        first, length = max((step - (step - first) % len(self.loop), length) for first, length in self.stays[label])
        return first, first + length

    def _step(self, moment: int) -> int:
        return (moment - self.start) * self.speed // DAY

    def _moment(self, step: int) -> int:
        """The first second of a step."""
        return self.start + seconds_for(step, self.speed)

    def steps_to_carry_on(self, loop: tuple[str, ...], moment: int) -> int:
        """The step of another loop from which the walker carries on where it now is, or else 0."""
        here = self.at(moment)
        if here is None or here not in loop or loop[0] != self.loop[0]:
            return 0
        now = self._step(moment) % len(self.loop)
        return min((step for step, label in enumerate(loop) if label == here), key=lambda step: abs(step - now))


def seconds_for(steps: int, speed: int) -> int:
    """How long so many steps take at so many a day, rounded up."""
    return -(-steps * DAY // speed)


def _stays(loop: tuple[str, ...]) -> dict[str, list[tuple[int, int]]]:
    """The first step and the length of each stay in each hex of a loop. A stay may run on from its end to its start."""
    step = next((index for index, label in enumerate(loop) if label != loop[index - 1]), 0)
    stays: dict[str, list[tuple[int, int]]] = {}
    for label, run in groupby(loop[step:] + loop[:step]):
        length = len([*run])
        stays.setdefault(label, []).append((step, length))
        step += length
    return stays
