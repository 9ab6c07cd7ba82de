"""Finding, among many things on a square map, the few that are near some squares."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from wending.maps.hex.grid import Cell
from wending.maps.layer import CHUNK

T = TypeVar("T")


class Box(NamedTuple):
    """A rectangle of squares. Its edges are the first and last columns and rows that are in it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, cells: Collection[Cell]) -> "Box":
        """The smallest box that holds these squares, of which there must be some."""
        across, down = zip(*cells, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    def meets(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )

    def grown(self, steps: int) -> "Box":
        return Box(self.left - steps, self.top - steps, self.right + steps, self.bottom + steps)

    def chunks(self) -> tuple[range, range]:
        """The columns and the rows of the chunks that it lies in."""
        return range(self.left // CHUNK, self.right // CHUNK + 1), range(self.top // CHUNK, self.bottom // CHUNK + 1)


class BoxIndex(Generic[T]):
    """Things that each lie within a box, sorted into chunks."""

    def __init__(self, boxed: Iterable[tuple[Box, T]]) -> None:
        self._boxed = list(boxed)
        self._by_chunk: dict[Cell, list[int]] = defaultdict(list)
        for number, (box, _) in enumerate(self._boxed):
            for key in product(*box.chunks()):
                self._by_chunk[key].append(number)

    def meeting(self, box: Box) -> list[T]:
        """The things whose boxes meet this one, in the order in which they were given."""
        columns, rows = box.chunks()
        is_vast = len(columns) * len(rows) > len(self._by_chunk)
        keys = self._by_chunk.keys() if is_vast else product(columns, rows)
        near = (self._boxed[number] for number in sorted({at for key in keys for at in self._by_chunk.get(key, ())}))
        return [thing for its_box, thing in near if its_box.meets(box)]
