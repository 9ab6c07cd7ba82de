"""Telling what kind of goal a GM has typed, from its words."""

import re

from wending.generation.word_tables import WordTables

ANY_KIND = "any"
"""The kind of a goal that no word points to. Its last step is the goal itself."""


def kind_of_goal(goal: str, words: WordTables) -> str:
    """The kind in the table "Faction goals" whose word comes first in a goal, as its verb does."""
    table = words.get("Faction goals")
    found = []
    for row in table.rows if table else ():
        for clue in row.notes.split(","):
            if (position := position_of(clue.strip(), goal)) is not None:
                found.append((position, -len(clue), row.text.strip()))
    return min(found)[2] if found else ANY_KIND


def position_of(clue: str, goal: str) -> int | None:
    """Where some whole words are in a goal, in any letter case. With * at their end, they need only begin a word."""
    if not (stem := clue.removesuffix("*")):
        return None
    ending = "" if clue.endswith("*") else r"(?!\w)"
    found = re.search(rf"(?<!\w){re.escape(stem)}{ending}", goal, re.IGNORECASE)
    return found.start() if found else None
