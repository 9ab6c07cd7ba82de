"""Lines for the report of what an import did not take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from wending.naming import first_few

MOST_LISTED = 10
MOST_NAMED = 12
LONGEST_NAME = 100


def listed(heading: str, items: Sequence[str]) -> Iterator[str]:
    """One line that names the first few, or no line if there are none."""
    if items:
        yield f"{heading}: {first_few(map(cut, items), MOST_LISTED)}."


def tallied(counts: Mapping[str, int]) -> Iterator[str]:
    """A line for each thing of which there were any."""
    return (f"{what}: {count:,}." for what, count in counts.items() if count)


def columns_taken(roles: Iterable[tuple[str | int, str]]) -> str:
    """Words for how each column was taken, by its header or number, as `--column` would give it."""
    return "columns are taken as " + ", ".join(f"{column}={role}" for column, role in roles)


def cut(text: str) -> str:
    """A piece of the file, fit to be quoted on one line."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:80])
    return f"{shown}…" if len(text) > 80 else shown


def as_name(text: str) -> str:
    """A piece of the file as a name: on one line, with nothing unprintable, and no longer than a name may be."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())[:LONGEST_NAME]


def quoted(text: str) -> str:
    """The start of a text in quotation marks, enough to be known again in a report."""
    words = " ".join(text.split())
    return f"“{words if len(words) <= 70 else words[:69] + '…'}”"


def some(things: Iterable[str]) -> str:
    return first_few(things, MOST_NAMED)
