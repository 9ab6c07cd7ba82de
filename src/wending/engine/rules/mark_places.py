"""The places that a mark refers to, found from its declared type, so that it can follow a zone's renaming or removal.

A mark holds a place as a `Place`, a `PlaceIfAny`, a `PlaceText` or a `Label`. A plain `str` is never taken for one.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, convert, inspect, to_builtins

from wending.engine.model.feature import Place

_REFERS_TO = "refers_to"
_type_info = cache(inspect.type_info)

PlaceText = Annotated[str, Meta(extra={_REFERS_TO: "place"})]
"""A place as `str(place)` gives it. Text that is no place, such as an id, is left alone."""

MapId = Annotated[str, Meta(extra={_REFERS_TO: "map"})]
"""The id of the map that the `Label` fields of the same struct are on."""


Label = Annotated[str, Meta(extra={_REFERS_TO: "label"})]
"""A place's label inside a mark's value, or "" for no place.

Its map is the one that the `MapId` of the same struct names, or else the map of the feature that holds the mark.
"""

PlaceIfAny = Annotated[Place | None, Meta(extra={_REFERS_TO: "place if any"})]
"""A place that a struct can do without. When the place is gone, the rest of the struct stays."""

Relocate = Callable[[Place], Place | None]
"""Gives where a place now is, or None if it is gone. A whole map is a place with a blank label."""


class _Gone(Exception):
    """A value refers to a place that is gone."""


def relocated(kind: Any, stored: Any, relocate: Relocate, map: str) -> Any:
    """A mark's stored data, of this type, with each of its places relocated. `map` is that of its holder, if any.

    A struct's `Label` or `PlaceIfAny` of a place that is gone goes back to its default, if it has one. Whatever else
    refers to such a place is dropped from the list or mapping that holds it. If none does, the result is None, which
    clears the mark.
    """
    try:
        return _relocated(_type_info(kind), stored, relocate, map)
    except _Gone:
        return None


def _relocated(kind: inspect.Type, data: Any, relocate: Relocate, map: str) -> Any:
    match kind, data:
        case inspect.Metadata(), str() if _refers_to(kind):
            return _relocated_text(_refers_to(kind), data, relocate, map)
        case inspect.Metadata(), _:
            return _relocated(kind.type, data, relocate, map)
        case inspect.UnionType(), _:
            for option in kind.types:
                data = _relocated(option, data, relocate, map)
            return data
        case inspect.StructType(), dict() if kind.tag_field and data.get(kind.tag_field) != kind.tag:
            return data  # It is another of a union's structs.
        case inspect.StructType(), dict() if kind.cls is Place:
            return to_builtins(_found(convert(data, Place), relocate))
        case inspect.StructType(), dict():
            return _relocated_struct(kind, data, relocate, map)
        case inspect.TupleType(), list():
            return [_relocated(its, each, relocate, map) for its, each in zip(kind.item_types, data, strict=True)]
        case inspect.CollectionType(), list():
            return _remaining(kind.item_type, data, relocate, map)
        case inspect.DictType(), dict():
            pair = inspect.TupleType((kind.key_type, kind.value_type))
            return dict(_remaining(pair, [[key, each] for key, each in data.items()], relocate, map))
    return data


def _relocated_struct(kind: inspect.StructType, data: dict[str, Any], relocate: Relocate, map: str) -> dict[str, Any]:
    fields = {each.encode_name: each for each in kind.fields if each.encode_name in data}
    map = next((data[name] for name, field in fields.items() if _refers_to(field.type) == "map"), map)
    changed = dict(data)
    for name, field in fields.items():
        try:
            changed[name] = _relocated(field.type, data[name], relocate, map)
        except _Gone:
            if field.required or _refers_to(field.type) not in ("label", "place if any"):
                raise
            changed[name] = field.default
    return changed


def _remaining(kind: inspect.Type, items: list[Any], relocate: Relocate, map: str) -> list[Any]:
    remaining = []
    for item in items:
        with suppress(_Gone):
            remaining.append(_relocated(kind, item, relocate, map))
    return remaining


def _refers_to(kind: inspect.Type) -> str:
    return str(kind.extra.get(_REFERS_TO, "")) if isinstance(kind, inspect.Metadata) and kind.extra else ""


def _relocated_text(refers_to: str, text: str, relocate: Relocate, map: str) -> str:
    if refers_to == "map":
        return _found(Place(text, ""), relocate).map
    if refers_to == "label":
        return _found(Place(map, text), relocate).label if text else text
    return str(_found(Place.of(text), relocate)) if "/" in text else text


def _found(place: Place, relocate: Relocate) -> Place:
    if found := relocate(place):
        return found
    raise _Gone
