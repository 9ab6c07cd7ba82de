"""A mapping that never changes, and whose changed copies are cheap."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import Any, TypeVar, overload

from rpds import HashTrieMap

K = TypeVar("K")
V = TypeVar("V")
D = TypeVar("D")

FEW = 128
"""Up to this many pairs, copying a dict is quicker than changing a trie, and reading one is many times quicker."""


class Map(Mapping[K, V]):
    """An immutable mapping that shares its structure with the copies made from it. Its order cannot be relied on.

    The work is `HashTrieMap`'s, or a dict's while there are only a `FEW` pairs. This class has type parameters that
    exist at run time, which msgspec needs in order to decode a struct that holds one.
    """

    __slots__ = ("_hash", "_pairs")
    _pairs: "dict[K, V] | HashTrieMap[K, V]"

    def __init__(self, pairs: Mapping[K, V] = {}) -> None:
        self._pairs = dict(pairs) if len(pairs) <= FEW else HashTrieMap.convert(pairs)
        self._hash: int | None = None

    def set(self, key: K, value: V) -> "Map[K, V]":
        pairs = self._pairs
        return Map({**pairs, key: value} if isinstance(pairs, dict) else pairs.insert(key, value))

    def delete(self, key: K) -> "Map[K, V]":
        if isinstance(self._pairs, dict):
            left = self._pairs.copy()
            del left[key]
            return Map(left)
        return Map(self._pairs.remove(key))

    def update(self, changes: Mapping[K, V]) -> "Map[K, V]":
        pairs = self._pairs
        return Map({**pairs, **changes} if isinstance(pairs, dict) else pairs.update(changes))

    @overload
    def get(self, key: K, /) -> V | None: ...
    @overload
    def get(self, key: K, /, default: V | D) -> V | D: ...
    def get(self, key: K, /, default: Any = None) -> Any:
        return self._pairs.get(key, default)

    def items(self) -> ItemsView[K, V]:
        return self._pairs.items()

    def values(self) -> ValuesView[V]:
        return self._pairs.values()

    def __getitem__(self, key: K) -> V:
        return self._pairs[key]

    def __contains__(self, key: object) -> bool:
        return key in self._pairs

    def __iter__(self) -> Iterator[K]:
        return iter(self._pairs)

    def __len__(self) -> int:
        return len(self._pairs)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Map) and len(self) == len(other) and self._pairs == other._pairs)

    def __hash__(self) -> int:
        # It is kept, since a map's whole layer is a key to caches, and hashing one takes milliseconds.
        if self._hash is None:
            self._hash = hash(frozenset(self._pairs.items()) if isinstance(self._pairs, dict) else self._pairs)
        return self._hash

    def __reduce__(self) -> tuple[type["Map[K, V]"], tuple[Mapping[K, V]]]:
        """Pickle it without its hash, which would be wrong in another process."""
        return Map, (self._pairs,)

    def __repr__(self) -> str:
        return f"Map({dict(self.items())!r})"
