"""The table's right of way over work in other threads.

Python runs one thread at a time. So a preview or a recap in another thread would take half of the time from a move,
and make it wait for its turn after each write to a file or a socket. Such work calls `give_way` between its steps.
"""

from collections.abc import Callable
from threading import Event, get_ident

LONGEST_WAIT = 0.25
"""The seconds of waiting after which the right of way lapses, so that other work always gets done."""


class RightOfWay:
    """Something that one thread takes for a moment, while the others wait."""

    def __init__(self, lasts: float = LONGEST_WAIT) -> None:
        self._lasts, self._holder, self._given_up = lasts, 0, Event()
        self._given_up.set()

    @property
    def is_taken(self) -> bool:
        return not self._given_up.is_set()

    def take(self) -> Callable[[], None]:
        """Take the right of way, and give the function that gives it up."""
        self._holder, self._given_up = get_ident(), Event()
        return self._given_up.set

    def give_way(self) -> None:
        """Wait while another thread has the right of way."""
        given_up = self._given_up
        if not given_up.is_set() and self._holder != get_ident():
            given_up.wait(self._lasts)
            given_up.set()


RIGHT_OF_WAY = RightOfWay()
give_way = RIGHT_OF_WAY.give_way
