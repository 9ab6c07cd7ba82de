"""A mapping that never changes, and whose changed copies are cheap."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import Any, TypeVar, overload

from rpds import HashTrieMap

K = TypeVar("K")
V = TypeVar("V")
D = TypeVar("D")


class Map(Mapping[K, V]):
    """An immutable mapping that shares its structure with the copies made from it. Its order differs on every run.

    The work is `HashTrieMap`'s. This class gives it type parameters that exist at run time, which msgspec needs in
    order to decode a struct that holds one.
    """

    __slots__ = ("_hash", "_trie")
    _trie: "HashTrieMap[K, V]"

    def __init__(self, pairs: Mapping[K, V] = {}) -> None:
        self._trie = HashTrieMap.convert(pairs)
        self._hash: int | None = None

    def set(self, key: K, value: V) -> "Map[K, V]":
        return Map(self._trie.insert(key, value))

    def delete(self, key: K) -> "Map[K, V]":
        return Map(self._trie.remove(key))

    def update(self, pairs: Mapping[K, V]) -> "Map[K, V]":
        return Map(self._trie.update(pairs))

    @overload
    def get(self, key: K, /) -> V | None: ...
    @overload
    def get(self, key: K, /, default: V | D) -> V | D: ...
    def get(self, key: K, /, default: Any = None) -> Any:
        return self._trie.get(key, default)

    def items(self) -> ItemsView[K, V]:
        return self._trie.items()

    def values(self) -> ValuesView[V]:
        return self._trie.values()

    def __getitem__(self, key: K) -> V:
        return self._trie[key]

    def __contains__(self, key: object) -> bool:
        return key in self._trie

    def __iter__(self) -> Iterator[K]:
        return iter(self._trie)

    def __len__(self) -> int:
        return len(self._trie)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Map) and self._trie == other._trie)

    def __hash__(self) -> int:
        # It is kept, since a map's whole layer is a key to caches, and hashing one takes milliseconds.
        if self._hash is None:
            self._hash = hash(self._trie)
        return self._hash

    def __reduce__(self) -> tuple[type["Map[K, V]"], tuple[Mapping[K, V]]]:
        """Pickle it without its hash, which would be wrong in another process."""
        return Map, (self._trie,)

    def __repr__(self) -> str:
        return f"Map({dict(self.items())!r})"
