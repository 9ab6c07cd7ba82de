"""Telling the GM what does not carry over."""

from wending.engine.rules.table import Table
from wending.game.text import TEXT

MOST_NAMED = 8


def leave_behind(table: Table, text: str) -> None:
    """Say that something does not carry over: as a warning in the preview, and in the GM's log."""
    table.warn(text)
    table.tell_gm("", TEXT.rule("changing").rules(f"Left behind: {text}"))
