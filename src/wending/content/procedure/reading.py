"""Reading a procedure from plain data as a person writes it, and naming each key that does not fit the shape."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache

from msgspec import convert, inspect

from wending.content.procedure.paths import Fault, Path
from wending.content.procedure.shape import Procedure
from wending.content.procedure.values import Number

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"})


class Misshapen(ValueError):
    """Data that does not have the shape of a procedure, for each of these `faults`."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults[0].text)
        self.faults = faults


def read_procedure(data: object) -> Procedure:
    """The procedure in plain data, which may yet have contradictions. Raises `Misshapen`.

    A list of one may be written without its brackets, a number with or without quotes, and a set word in any case.
    """
    return convert(_read(data, Procedure), Procedure)


def read_number(typed: str) -> str:
    """A typed number, in a form that `exact` takes. Raises `Misshapen`."""
    return str(_read(typed, Number))


def _read(data: object, shape: object) -> object:
    faults: list[Fault] = []
    fitted = _fitted(data, _type_info(shape), (), faults)
    if faults:
        raise Misshapen(faults)
    return fitted


_type_info = cache(inspect.type_info)


def _fitted(value: object, wanted: inspect.Type, path: Path, faults: list[Fault]) -> object:
    """The value as its type would have it. Whatever does not fit is added to the `faults`."""
    kinds = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    if isinstance(wanted, inspect.VarTupleType):
        items = value if isinstance(value, list | tuple) else [value]
        if _is_too_long(len(items), wanted.max_length, path, faults):
            return None
        return [_fitted(each, wanted.item_type, (*path, index), faults) for index, each in enumerate(items)]
    if isinstance(value, dict):
        if pieces := [each for each in kinds if isinstance(each, inspect.StructType)]:
            return _piece(value, pieces, path, faults)
        for table in kinds:
            if isinstance(table, inspect.DictType):
                return _table(value, table, path, faults)
    for kind in kinds:
        if (plain := _plain(value, kind)) is not None:
            return plain
    faults.append(Fault(path, _complaint(value, kinds)))
    return None


def _is_too_long(count: int, most: int | None, path: Path, faults: list[Fault]) -> bool:
    if most is None or count <= most:
        return False
    faults.append(Fault(path, f"There are {count:,} of these, and the limit is {most}."))
    return True


def _table(value: dict[str, object], table: inspect.DictType, path: Path, faults: list[Fault]) -> object:
    if _is_too_long(len(value), table.max_length, path, faults):
        return None
    return {
        _fitted(key, table.key_type, (*path, key), faults): _fitted(each, table.value_type, (*path, key), faults)
        for key, each in value.items()
    }


def _piece(value: dict[str, object], pieces: list[inspect.StructType], path: Path, faults: list[Fault]) -> object:
    given, piece, fitted = dict(value), pieces[0], dict[str, object]()
    if tag_field := piece.tag_field:
        by_tag = {str(each.tag): each for each in pieces}
        tag = _as_set_word(said := given.pop(tag_field, ""))
        if tag not in by_tag:
            faults.append(Fault((*path, tag_field), _not_one_of(said, list(by_tag))))
            return None
        piece, fitted[tag_field] = by_tag[tag], tag
    fields = {field.name: field for field in piece.fields}
    for key, each in given.items():
        if key in fields:
            fitted[key] = _fitted(each, fields[key].type, (*path, key), faults)
        else:
            near = get_close_matches(_as_set_word(key[:60]), fields, 1)
            hint = f"Did you mean {near[0]}?" if near else f"It can have: {', '.join(fields) or 'nothing more'}."
            faults.append(Fault((*path, key), f"There is no such key here. {hint}"))
    for field in piece.fields:
        if field.required and field.name not in given:
            faults.append(Fault((*path, field.name), "This is needed, and is missing."))
    return fitted


def _plain(value: object, kind: inspect.Type) -> object:
    """A value that is no list or table, as one of this kind. None if it cannot be one."""
    if isinstance(value, bool):
        return value if isinstance(kind, inspect.BoolType) else None
    if not isinstance(value, str | int | float):
        return None
    text = str(value)
    figures = re.sub(r"\s*/\s*", "/", re.sub(r"(?<=\d)(?=[½⅓⅔¼¾])", " ", text).translate(_SPELLINGS)).strip()
    figures = figures.removeprefix("+")
    match kind:
        case inspect.IntType(ge=least, le=most) if re.fullmatch(r"-?\d{1,9}(\.0*)?", figures):
            return _within(int(float(figures)), least, most)
        case inspect.FloatType(ge=least, le=most) if re.fullmatch(r"-?\d{0,9}\.\d{1,17}", figures):
            return _within(float(figures), least, most)
        case inspect.LiteralType() if _as_set_word(text) in kind.values:
            return _as_set_word(text)
        case inspect.StrType(max_length=None):
            return figures if re.search(kind.pattern or "", figures) else None
        case inspect.StrType(max_length=int(longest)) if len(text) <= longest:
            return text if re.search(kind.pattern or "", text) else None
    return None


def _within(number: float, least: float | None, most: float | None) -> float | None:
    if (least is not None and number < least) or (most is not None and number > most):
        return None
    return number


def _as_set_word(value: object) -> str:
    return "_".join(str(value).lower().replace("-", " ").split())


def _complaint(value: object, kinds: Sequence[inspect.Type]) -> str:
    words = [str(word) for kind in kinds if isinstance(kind, inspect.LiteralType) for word in kind.values if word]
    if words:
        return _not_one_of(value, words)
    match kinds[0]:
        case inspect.IntType(ge=int(least), le=int(most)):
            wanted = f"a whole number from {least:,} to {most:,}"
            if any(isinstance(kind, inspect.FloatType) for kind in kinds):
                wanted = f"a number such as 3, 1.5 or 2/3, up to {most:,}"
        case inspect.StrType(max_length=int(longest)) if isinstance(value, str):
            return f"This can have at most {longest:,} characters." if value.strip() else "This cannot be blank."
        case inspect.StrType():
            wanted = "text in quotes"
        case inspect.BoolType():
            wanted = "true or false, with no quotes"
        case _:
            wanted = "a table of keys and values"
    return _must_be(wanted, value)


def _not_one_of(value: object, words: list[str]) -> str:
    near = get_close_matches(_as_set_word(value)[:60], words, 1)
    return _must_be(f"one of {', '.join(words)}", value) + (f" Did you mean {near[0]}?" if near else "")


def _must_be(wanted: str, value: object) -> str:
    if isinstance(value, dict | list):
        return f"This must be {wanted}, not a {'table' if isinstance(value, dict) else 'list'}."
    return f"This must be {wanted}" + (f", not “{str(value)[:40]}”." if value != "" else ".")
