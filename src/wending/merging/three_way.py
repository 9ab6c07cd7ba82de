"""The three-way merge.

Every function here takes the `last` copy, the `new` copy and the `current` value, in that order. It gives the current
value, with whatever changed from the last copy to the new one.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
H = TypeVar("H", bound=Hashable)

MergeRule = Callable[[Any, Any, Any], Any]
"""A function from the last, new and current values to the merged one."""


def merge(last: T, new: T, current: T, conflict: MergeRule) -> T:
    """Merge one value. Structs are merged field by field.

    Where both sides have changed a value, and differently, `conflict` decides: `take_new`, `keep_current`, or a rule of
    the caller's.
    """
    if new in (last, current):
        return current
    if current == last:
        return new
    if isinstance(last, Struct) and isinstance(new, Struct) and isinstance(current, Struct):
        return replace(current, **merge_fields(asdict(last), asdict(new), asdict(current), conflict))
    decided: T = conflict(last, new, current)
    return decided


def merge_fields(
    last: Mapping[str, object],
    new: Mapping[str, object],
    current: Mapping[str, object],
    conflict: MergeRule,
    rules: Mapping[str, MergeRule] = {},
) -> dict[str, Any]:
    """Merge each field of `current`: by its own rule if `rules` has one, and otherwise by `merge`.

    A field that one of the copies lacks is None there.
    """
    merged = {}
    for name, value in current.items():
        if name in rules:
            merged[name] = rules[name](last.get(name), new.get(name), value)
        else:
            merged[name] = merge(last.get(name), new.get(name), value, conflict)
    return merged


def merge_struct(last: S, new: S, current: S, conflict: MergeRule, rules: Mapping[str, MergeRule]) -> S:
    """Merge a struct some of whose fields have `rules` of their own."""
    return replace(current, **merge_fields(asdict(last), asdict(new), asdict(current), conflict, rules))


def merge_members(last: Iterable[H], new: Iterable[H], current: Iterable[H]) -> tuple[H, ...]:
    """Merge a collection: the current members that the new copy has not dropped, and then those that it has gained."""
    last, new, current = set(last), tuple(new), tuple(current)
    dropped, had = last.difference(new), last.union(current)
    return (*(each for each in current if each not in dropped), *(each for each in new if each not in had))


def merge_amount(last: int, new: int, current: int) -> int:
    """Merge a quantity: the current one moves by as much as the copies differ, but not below zero."""
    return max(0, current + new - last)


def take_new(_last: T, new: T, _current: T) -> T:
    """Settle a conflict in favour of the new copy."""
    return new


def keep_current(_last: T, _new: T, current: T) -> T:
    """Settle a conflict in favour of the current value."""
    return current
