"""An immutable grid of values, kept in chunks so that a change copies one chunk and shares the rest."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from wending.maps.hex.grid import Cell
from wending.maps.persistent import Map

T = TypeVar("T")
CHUNK = 16
_BLANK = (None,) * (CHUNK * CHUNK)


def cells_in(key: Cell, chunk: Iterable[T | None]) -> Iterator[tuple[Cell, T]]:
    """The cells of the chunk with this key that are not empty, each with its value."""
    for index, value in enumerate(chunk):
        if value is not None:
            yield (key[0] * CHUNK + index // CHUNK, key[1] * CHUNK + index % CHUNK), value


class Layer(Struct, Generic[T], frozen=True):
    """A value for each cell of an endless grid, or None where it is empty."""

    chunks: Map[Cell, tuple[T | None, ...]] = Map()

    def get(self, cell: Cell) -> T | None:
        column, row = cell
        return self.chunks.get((column // CHUNK, row // CHUNK), _BLANK)[column % CHUNK * CHUNK + row % CHUNK]

    def put(self, changes: Iterable[tuple[Cell, T | None]]) -> "Layer[T]":
        """A layer with these cells changed. None empties a cell.

        Equal values are kept as one object, so that a large layer is quick to compare and to send to another process.
        """
        shared: dict[T | None, T | None] = {}
        drafts: dict[Cell, list[T | None]] = {}
        for (column, row), value in changes:
            key = column // CHUNK, row // CHUNK
            if key not in drafts:
                drafts[key] = list(self.chunks.get(key, _BLANK))
            drafts[key][column % CHUNK * CHUNK + row % CHUNK] = shared.setdefault(value, value)
        chunks = self.chunks.update({key: tuple(draft) for key, draft in drafts.items()})
        for key in drafts:
            if chunks[key] == _BLANK:
                chunks = chunks.delete(key)
        return Layer(chunks)

    def in_chunk(self, key: Cell) -> Iterator[tuple[Cell, T]]:
        return cells_in(key, self.chunks.get(key, ()))

    def items(self) -> Iterator[tuple[Cell, T]]:
        for key in sorted(self.chunks):
            yield from self.in_chunk(key)

    def changed_since(self, earlier: "Layer[T]") -> set[Cell]:
        """The keys of the chunks that differ."""
        if self is earlier:
            return set()
        pairs = ((key, self.chunks.get(key), earlier.chunks.get(key)) for key in {*self.chunks, *earlier.chunks})
        return {key for key, mine, theirs in pairs if mine is not theirs and mine != theirs}
