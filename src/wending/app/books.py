"""Finding the installed rulebooks."""

from functools import cache
from importlib.metadata import entry_points

from wending.engine.rules.rulebook import Books, Rulebook


@cache
def installed_books() -> Books:
    """Every installed rulebook, by id. Each entry point in the group `wending.rulebooks` names one `Rulebook`."""
    books: list[Rulebook] = [point.load() for point in entry_points(group="wending.rulebooks")]
    return {book.id: book for book in sorted(books, key=lambda book: (not book.always, book.id))}
