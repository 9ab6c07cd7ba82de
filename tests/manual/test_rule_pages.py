"""Each book's page says what the Rules screen does."""

from scripts.rule_pages import COMMAND, FOLDER, pages


def test_the_pages_are_current():
    kept = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    assert kept == pages(), f"A book's text has changed. Run: {COMMAND}"
