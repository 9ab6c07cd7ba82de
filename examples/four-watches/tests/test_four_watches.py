"""The conformance suite, played on the book's own demo."""

from four_watches import BOOK, demo

from wending.conformance import SECRET, Spec, Suite, Twin, installed_books

SCRIPT = {f"step {number}": step for number, step in enumerate(demo.script())} | {"lead": ("lead", {"who": "Wren"})}

TWINS = (
    Twin("a secret place", {"cave": ("new-place", {"name": SECRET, "at": "0202", "visibility": "secret"})}),
    Twin("notes made during play", midway=[("note", {"text": SECRET})]),
)


class TestFourWatches(Suite):
    spec = Spec(
        {**installed_books(), BOOK.id: BOOK}, [BOOK.id], SCRIPT, ["0101", "0102", "0202", "0301", "0303"], TWINS
    )
