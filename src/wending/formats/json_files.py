"""Reading the JSON that other programs write, and naming what is broken in it."""

import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Struct, ValidationError, json

from wending.formats.source import Source

T = TypeVar("T")


Length = Annotated[float, Meta(ge=-100_000, le=100_000)]


class Spot(Struct, frozen=True):
    x: Length
    y: Length


def claims(source: Source, *keys: str) -> bool:
    """Whether a file has one of these keys, written as JSON. It may yet be cut short or damaged."""
    return any(re.search(rf'"{key}"\s*:', source.text) for key in keys)


def decoded(source: Source, shape: type[T], nouns: Mapping[str, str]) -> T:
    """A file's JSON as this `shape`. Raises `Unreadable`.

    `nouns` says what one entry of each list is called, so that a refusal can name it as a GM would.
    """
    try:
        return json.decode(source.text, type=shape, strict=False)
    except ValidationError as error:
        raise source.refusal(_what_is_broken(error, nouns)) from None
    except DecodeError as error:
        raise source.refusal(f"it is cut short or damaged ({error})") from None
    except RecursionError:
        raise source.refusal("it is nested too deeply to read") from None


def _what_is_broken(error: ValidationError, nouns: Mapping[str, str]) -> str:
    cause, _, path = str(error).partition(" - at `$.")
    key, number = re.findall(r"^(\w*)(?:\[(\d+)\])?", path)[0]
    if path:
        cause += f", at `{path}"
    if number and key in nouns:
        return f"{nouns[key]} {int(number) + 1} is broken ({cause})"
    return f"its “{key}” is broken ({cause})" if key else f"it is broken ({cause})"
