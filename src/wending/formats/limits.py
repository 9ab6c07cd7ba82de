"""The limits on what one file may bring."""

from wending.formats.source import Source

LONGEST_SIDE = 500
MOST_WALLS = 100_000
MOST_THINGS = 5_000
"""The most things of each kind: doors, lights, rooms, notes or columns."""


def check_count(source: Source, count: int, things: str, most: int = MOST_THINGS) -> None:
    """Raise `Unreadable` if a file has more of these `things` than the `most` that it may."""
    if count > most:
        raise source.refusal(f"it has {count:,} {things}, and the limit is {most:,}")


def check_size(source: Source, width: int, height: int) -> None:
    """Raise `Unreadable` if a square map is too wide or too tall."""
    if max(width, height) > LONGEST_SIDE:
        raise source.refusal(f"it is {width:,} by {height:,} squares, and the limit is {LONGEST_SIDE} each way")
