"""How a generator says how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Is told how many places have been written, and how many there are to write."""


def unwatched(_written: int, _places: int) -> None:
    """The `Progress` of work that nobody is watching."""
