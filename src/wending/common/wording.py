"""Small pieces of English."""

from collections.abc import Iterable


def listing(things: Iterable[str]) -> str:
    """Such as "Ash, Birch and Cedar"."""
    *first, last = [*things] or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def the(name: str) -> str:
    """Such as "the iron door", for the middle of a sentence. A proper name is left as it is."""
    return name if name[1:] != name[1:].lower() else f"the {name.lower().removeprefix('the ').removeprefix('a ')}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
