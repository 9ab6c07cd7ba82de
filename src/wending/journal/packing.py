"""States as JSON. What they have in common, such as a chunk of map that all know, is written once and shared again."""

from collections.abc import Sequence
from functools import cache
from typing import Any, get_args

from msgspec import json

from wending.engine.knowledge.state import State
from wending.maps.persistent import Map


def pack(states: Sequence[State]) -> list[bytes]:
    """Encode states as pieces of JSON, of which the last is the whole.

    Each `Map`, and each of its values, is a piece of its own, and is referred to by that piece's index.
    """
    pieces: dict[bytes, int] = {}
    met: dict[int, int] = {}

    def piece(value: Any) -> int:
        if id(value) not in met:
            plain = [(key, piece(each)) for key, each in value.items()] if isinstance(value, Map) else value
            text = json.encode(plain, enc_hook=piece)
            met[id(value)] = pieces.setdefault(text, len(pieces))
        return met[id(value)]

    whole = json.encode(states, enc_hook=piece)
    return [*pieces, whole]


def unpack(pieces: Sequence[bytes]) -> list[State]:
    """Decode what `pack` gave, so that the states share again whatever they shared before."""

    @cache
    def decoder(kind: Any) -> json.Decoder[Any]:
        return json.Decoder(kind, dec_hook=as_map)

    @cache
    def piece(kind: Any, index: int) -> Any:
        return decoder(kind).decode(pieces[index])

    @cache
    def as_map(kind: Any, index: int) -> Map[Any, Any]:
        keys, values = get_args(kind)
        pairs = decoder(list[tuple[keys, int]]).decode(pieces[index])  # type: ignore[valid-type]
        return Map({key: piece(values, at) for key, at in pairs})

    states: list[State] = piece(list[State], -1)
    for memo in (decoder, piece, as_map):
        memo.cache_clear()
    return states
