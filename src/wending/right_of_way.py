"""The table's right of way over work in other threads.

Python runs one thread at a time. So a preview or a recap in another thread would take half of the time from a move,
and make it wait for its turn after each write to a file or a socket. Such work calls `give_way` between its steps.
"""

from collections.abc import Callable
from threading import Event, get_ident
from time import monotonic

LONGEST_WAIT = 0.25
"""The seconds after which the right of way lapses, so that other work gets done however busy the table is."""


class RightOfWay:
    """Something that one thread takes for a moment, while the others wait."""

    def __init__(self, lasts: float = LONGEST_WAIT) -> None:
        self._lasts, self._lapses = lasts, 0.0
        self._holder, self._given_up = 0, Event()

    @property
    def is_taken(self) -> bool:
        return not self._given_up.is_set() and monotonic() < self._lapses

    def take(self) -> Callable[[], None]:
        """Take the right of way, and give the function that gives it up."""
        given_up = Event()
        self._holder, self._given_up, self._lapses = get_ident(), given_up, monotonic() + self._lasts
        return given_up.set

    def give_way(self) -> None:
        """Wait while another thread has the right of way."""
        if self.is_taken and self._holder != get_ident():
            self._given_up.wait(self._lapses - monotonic())


RIGHT_OF_WAY = RightOfWay()
give_way = RIGHT_OF_WAY.give_way
