"""What the formats of square maps share: their limits, their JSON, and walls on the grain."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Struct, ValidationError, json

from wending.formats.source import Source
from wending.maps.square.map import GRAIN, Point, Wall

T = TypeVar("T")

LONGEST_SIDE = 500
MOST_WALLS = 100_000
MOST_THINGS = 5_000
"""Of each kind: doors, lights, rooms, notes or columns."""

Length = Annotated[float, Meta(ge=-100_000, le=100_000)]


class Spot(Struct, frozen=True):
    x: Length
    y: Length


def claims(source: Source, *keys: str) -> bool:
    """Whether it has one of these keys, written as JSON. It may yet be cut short or damaged."""
    return any(re.search(rf'"{key}"\s*:', source.text) for key in keys)


def decoded(source: Source, shape: type[T], nouns: Mapping[str, str]) -> T:
    """`nouns` says what one entry of each list is called, so that a refusal can name it as a GM would."""
    try:
        return json.decode(source.text, type=shape, strict=False)
    except ValidationError as error:
        cause, _, path = str(error).partition(" - at `$.")
        key, number = re.findall(r"^(\w*)(?:\[(\d+)\])?", path)[0]
        part = f"{nouns[key]} {int(number) + 1}" if number and key in nouns else f"its “{key}”" if key else "it"
        raise source.refusal(f"{part} is broken ({cause}{f', at `{path}' if path else ''})") from None
    except DecodeError as error:
        raise source.refusal(f"it is cut short or damaged ({error})") from None
    except RecursionError:
        raise source.refusal("it is nested too deeply to read") from None


def check_count(source: Source, count: int, things: str, most: int = MOST_THINGS) -> None:
    if count > most:
        raise source.refusal(f"it has {count:,} {things}, and the limit is {most:,}")


def check_size(source: Source, width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise source.refusal(f"it is {width:,} by {height:,} squares, and the limit is {LONGEST_SIDE} each way")


def walls_through(points: Iterable[Point], *, see_through: bool = False) -> Iterator[Wall]:
    """From each point to the next, with ends on the grain. Those that then have no length are dropped."""
    snapped = ((round(x * GRAIN) / GRAIN, round(y * GRAIN) / GRAIN) for x, y in points)
    return (Wall(*start, *end, see_through) for start, end in pairwise(snapped) if start != end)
