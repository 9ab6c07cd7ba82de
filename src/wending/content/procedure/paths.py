"""Paths: where a value is in a procedure, and what is wrong there."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from wending.content.procedure.values import Piece

P = TypeVar("P", bound=Piece)

Path = tuple[str | int, ...]
"""The keys and the indexes that lead to a value, such as `("rolls", 0, "dice")`."""


class Fault(Struct, frozen=True):
    """Something that is wrong with the value at a path, in a sentence or two for the GM."""

    path: Path
    text: str


def pieces_in(value: object, path: Path = ()) -> Iterator[tuple[Path, Piece]]:
    """Every piece within a value, the value itself included, each with its path."""
    if isinstance(value, Piece):
        yield path, value
        for key in value.__struct_fields__:
            yield from pieces_in(getattr(value, key), (*path, key))
    elif isinstance(value, tuple):
        for index, each in enumerate(value):
            yield from pieces_in(each, (*path, index))


def value_at(value: object, path: Path) -> object:
    """What is at a path in a procedure, or in a file's plain data. None if nothing is."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(step, int):
            value = value[step] if isinstance(value, tuple | list) and step < len(value) else None
        else:
            value = getattr(value, step, None) if isinstance(value, Piece) else None
    return value


def with_value(piece: P, path: Path, new: object) -> P:
    """A copy of a piece with another value at a path, which is not checked. In a table, None removes the entry."""
    key = str(path[0])
    return replace(piece, **{key: _with_value(getattr(piece, key), path[1:], new)})


def _with_value(old: object, path: Path, new: object) -> object:
    if not path:
        return new
    step = path[0]
    if isinstance(old, Piece):
        return with_value(old, path, new)
    if isinstance(old, tuple) and isinstance(step, int):
        return (*old[:step], _with_value(old[step], path[1:], new), *old[step + 1 :])
    if isinstance(old, dict):
        return {key: value for key, value in {**old, step: new}.items() if value is not None}
    raise LookupError(path)


_LEADING = ("name", "when", "every", "by", "job")
"""The keys that are written first, since they say what the others are about."""


def plain_data(piece: Piece) -> dict[str, object]:
    """A piece as tables, lists and plain values, without whatever is the default."""
    config, defaults = piece.__struct_config__, _defaults(type(piece))
    tag: dict[str, object] = {config.tag_field: config.tag} if config.tag_field else {}
    values = {key: getattr(piece, key) for key in sorted(piece.__struct_fields__, key=lambda key: key not in _LEADING)}
    return tag | {key: _plain(value) for key, value in values.items() if value != defaults[key]}


@cache
def _defaults(kind: type[Piece]) -> dict[str, object]:
    return {each.name: {} if each.default_factory is dict else each.default for each in fields(kind)}


def _plain(value: object) -> object:
    if isinstance(value, Piece):
        return plain_data(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def spelt_out(whole: object, path: Path) -> str:
    """A path as a GM reads it, such as "rolls.Weather.rows.2". An entry goes by its name, or else counts from 1."""
    words = []
    for depth, step in enumerate(path, 1):
        if isinstance(step, int):
            name = value_at(whole, (*path[:depth], "name"))
            words.append(name[:60] if isinstance(name, str) and name.strip() else str(step + 1))
        else:
            words.append(step[:60])
    return ".".join(words)


MOST_LISTED = 10


def listed(whole: object, faults: list[Fault]) -> str:
    """The first few faults, each on a line that begins with its path."""
    lines = [f"{spelt_out(whole, fault.path)}: {fault.text}" for fault in faults[:MOST_LISTED]]
    if len(faults) > MOST_LISTED:
        lines.append("There are more faults after these.")
    return "\n".join(lines)
