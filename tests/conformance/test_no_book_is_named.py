"""A new rulebook needs no change to the engine or the browser code, so neither knows any book by its id."""

import re

import pytest

from tests.support.paths import ROOT
from wending.app.books import installed_books

IDS = {"zones", "sythian", "grid", "mastery", "kleptonomicon"} | {
    book.id for book in installed_books().values() if not book.always
}
_ANY = "|".join(sorted(IDS))
# In quotes, alone or before one of its rules; but not as an attribute's value.
NAMED = re.compile(rf"""(?<!\w=)(["'`])(?:{_ANY})(?:\.\w+)*\1|rulebooks[./](?:{_ANY})\b""")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ('if book.id == "zones":', True),
        ("rule === 'zones.hex'", True),
        ("import wending.rulebooks.grid", True),
        ("from wending.maps.hex.grid import Cell", False),
        ("A map of zones.", False),
        ('<div class="grid">', False),
    ],
)
def test_an_id_is_told_from_the_english_word(line, names):
    assert bool(NAMED.search(line)) == names


@pytest.mark.parametrize(
    "folder",
    [*(f"src/wending/{name}" for name in ("engine", "journal", "analysis", "views", "app", "conformance")), "web/src"],
)
def test_no_book_is_named(folder):
    files = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".ts", ".svelte")]
    lines = [(path.name, line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    assert lines
    assert [(name, line) for name, line in lines if NAMED.search(line)] == []
