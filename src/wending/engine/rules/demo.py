"""A campaign that a rulebook offers ready to play."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

Script = Iterable[tuple[str, dict[str, Any]]]
"""Actions, with their arguments, for the GM to do in order."""


@dataclass(frozen=True)
class Demo:
    """`script` is the prep. With `adds_to`, it builds on the demo of the book with that id, and each brings the other.

    Only the demo that was asked for has its `start` done, after all prep, and opens the log: with its `scene` for
    everyone, and its `brief` for the GM.
    """

    title: str
    script: Callable[[], Script]
    scene: str = ""
    brief: str = ""
    adds_to: str = ""
    start: Script = ()


def played_with(demos: Mapping[str, Demo], id: str) -> list[str]:
    """The books whose demos make one campaign with this book's, in the order of their prep."""
    first = demos[id].adds_to or id
    return [first, *(other for other, demo in demos.items() if demo.adds_to == first)]
