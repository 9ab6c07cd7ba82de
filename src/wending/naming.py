"""Naming many things in one line, and telling namesakes apart."""

from collections.abc import Iterable, Iterator
from itertools import count
from textwrap import shorten


def listing(things: Iterable[str]) -> str:
    """Join names as in "Ash, Birch and Cedar". No names give "nobody"."""
    *first, last = [*things] or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def first_few(names: Iterable[str], most: int, between: str = ", ") -> str:
    """Such as "0101, 0102 and 7 more"."""
    named = list(names)
    more = len(named) - most
    return between.join(named[:most]) + (f" and {more:,} more" if more > 0 else "")


def numbered(name: str) -> Iterator[str]:
    """The name, and then the same with 2, 3 and so on, without end."""
    yield name
    yield from (f"{name} {number}" for number in count(2))


class FreeNames:
    """Hands out names that differ from each other and from those already `taken`, in any letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in taken}
        self._untried: dict[str, Iterator[str]] = {}

    def take(self, name: str) -> str:
        """The name, with a number after it if need be."""
        untried = self._untried.setdefault(name, numbered(name))
        free = next(each for each in untried if each.casefold() not in self._taken)
        self._taken.add(free.casefold())
        return free


def mid_sentence(name: str) -> str:
    """A name with any article that begins it in small letters: "A jar of eggs" becomes "a jar of eggs"."""
    return name[0].lower() + name[1:] if name.startswith(("A ", "An ", "The ")) else name


def capitalised(words: str) -> str:
    """Words with a capital for their first letter, and the rest as they are."""
    return words[:1].upper() + words[1:]


def opening_words(text: str, most: int) -> str:
    """As many whole words of a text as fit in `most` characters, with "…" in place of any others."""
    kept = shorten(text, most, placeholder="…")
    return kept if kept == " ".join(text.split()) else f"{kept.rstrip('…,;:. ')}…"
