"""Small pieces of English."""

from collections.abc import Iterable


def listing(things: Iterable[str]) -> str:
    """Such as "Ash, Birch and Cedar"."""
    *first, last = [*things] or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
