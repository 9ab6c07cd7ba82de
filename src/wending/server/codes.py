"""Short codes: getting a seat back, pairing a TV, and slowing down whoever guesses."""

import hmac
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from secrets import token_bytes
from time import monotonic, time

from wending.engine.rules.command import Denied
from wending.server.access_keys import Seat, new_access_key, same_secret

MOST_MISSES = 10
"""The most wrong codes that are taken in a minute."""

PAIRING_SECONDS = 600
MOST_PAIRINGS = 10_000
"""The most pairings kept: more than one device may ask for while a code lasts, so it cannot push out the TV's."""

REJOIN_HOURS = 24
"""The longest that a rejoin code lasts. A seat is shown a new one twice in this time."""

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def _short_code(secret: bytes) -> str:
    """A code that is short enough to read out, with no letters that look like digits."""
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in secret[:6])


def rejoin_codes(seat: Seat, at: float | None = None) -> list[str]:
    """The codes that now get a seat back, with the one to show first.

    They come from the seat's key, and so end with it.
    """
    period = int((time() if at is None else at) // (REJOIN_HOURS * 3600 / 2))
    return [_short_code(hmac.digest(seat.key.encode(), str(each).encode(), "sha256")) for each in (period, period - 1)]


class GuessLimit:
    """Refuses rejoin codes for a while, once too many have been wrong."""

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
    """A TV's request to be given the screen's key.

    The TV shows the `code` and keeps the `ticket`, so seeing the code is not enough to get the `key`.
    """

    since: float
    code: str = field(default_factory=lambda: _short_code(token_bytes()))
    ticket: str = field(default_factory=new_access_key)
    key: str | None = None


class Pairings:
    """The TVs that are waiting for a GM to approve their codes."""

    def __init__(self, now: Callable[[], float] = monotonic) -> None:
        self._now = now
        self._all: deque[Pairing] = deque(maxlen=MOST_PAIRINGS)

    def _live(self) -> list[Pairing]:
        return [each for each in self._all if self._now() - each.since < PAIRING_SECONDS]

    def of(self, ticket: str) -> Pairing:
        """The pairing with this ticket, or a new one if that has lapsed."""
        found = next((each for each in self._live() if same_secret(each.ticket, ticket)), None)
        if found is None:
            found = Pairing(self._now())
            self._all.append(found)
        return found

    def approve(self, code: str, key: str) -> None:
        found = next((each for each in self._live() if same_secret(each.code, code)), None)
        if found is None:
            raise Denied("No TV is showing that code. Check it, or load the TV's page again.")
        found.key = key
