"""A sequence whose items are fetched only when they are asked for."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, overload

T = TypeVar("T")


class Lazy(Sequence[T]):
    """A read-only sequence that calls `item` with an index from 0 for each item.

    A slice is fetched at once, as a list.
    """

    def __init__(self, length: Callable[[], int], item: Callable[[int], T]) -> None:
        self._length, self._item = length, item

    def __len__(self) -> int:
        return self._length()

    def __iter__(self) -> Iterator[T]:
        return map(self._item, range(len(self)))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        at = range(len(self))[index]
        return self._item(at) if isinstance(at, int) else [*map(self._item, at)]
