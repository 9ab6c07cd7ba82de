"""Short codes: pairing a TV, and slowing down whoever guesses."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from wending.engine.command import Denied
from wending.server.door import new_code, new_key
from wending.server.room import same

MOST_MISSES = 10
"""In a minute."""

PAIRING_SECONDS = 600
MOST_PAIRINGS = 100


class Guesses:
    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._misses: deque[float] = deque(maxlen=MOST_MISSES)

    def allow(self) -> None:
        if len(self._misses) == MOST_MISSES and self._now() - self._misses[0] < 60:
            raise Denied("There have been too many wrong codes. Try again in a minute.")

    def missed(self) -> None:
        self._misses.append(self._now())


@dataclass
class Pairing:
    """The TV shows the `code` and keeps the `ticket`, so seeing the code is not enough to get the `key`."""

    since: float
    code: str = field(default_factory=new_code)
    ticket: str = field(default_factory=new_key)
    key: str | None = None


class Pairings:
    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._all: deque[Pairing] = deque(maxlen=MOST_PAIRINGS)

    def _live(self) -> list[Pairing]:
        return [each for each in self._all if self._now() - each.since < PAIRING_SECONDS]

    def of(self, ticket: str) -> Pairing:
        """The pairing with this ticket, or a new one if that has lapsed."""
        found = next((each for each in self._live() if same(each.ticket, ticket)), None)
        if found is None:
            self._all.append(found := Pairing(self._now()))
        return found

    def approve(self, code: str, key: str) -> None:
        found = next((each for each in self._live() if same(each.code, code)), None)
        if found is None:
            raise Denied("No TV is showing that code. Check it, or load the TV's page again.")
        found.key = key
