"""How long work, such as generating a region or cutting up a picture, says how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Is told how many places or pieces are done, and how many there are to do."""


def unwatched(_done: int, _total: int) -> None:
    """The `Progress` of work that nobody is watching."""


def watched(pieces: Iterable[T], total: int, progress: Progress) -> Iterator[T]:
    """Give each of so many pieces, and report it once it has been dealt with."""
    for done, piece in enumerate(pieces, 1):
        yield piece
        progress(done, total)
