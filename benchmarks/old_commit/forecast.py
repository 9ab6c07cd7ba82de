"""A whole forecast of a journey in a book's demo, as the old commit makes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wending.analysis.forecast import Forecasting
from wending.app import files
from wending.app.books import installed_books
from wending.engine.scene import Scene


@contextmanager
def prepared(folder: Path, book: str, goal: str) -> Iterator[Callable[[], object]]:
    books = installed_books()
    files.create(folder / book, books, "Benchmark", [book], demo=True)
    with files.opened(folder / book, books, writing=False) as campaign:
        yield lambda: Forecasting(Scene(books, campaign.state), "travel", {"to": goal}).advance()
