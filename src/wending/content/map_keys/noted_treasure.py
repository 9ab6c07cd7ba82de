"""Treasure that the GM's notes list, as in “Treasure: 40 gp, a brass key”, and the mark that it is taken."""

import re
from collections import Counter

_LISTED = r"\b(treasure|loot|hoard){}(?:\*\*:|:\*\*|:) *(?!(?:none|nothing|no)\b)(?P<things>\w.*?)(?:\.(?: |$)|$)"
_MARK = " (taken)"
_TAKEN = re.compile(_LISTED.format(re.escape(_MARK)), re.IGNORECASE | re.MULTILINE)
_UNTAKEN = re.compile(_LISTED.format(""), re.IGNORECASE | re.MULTILINE)


def first_untaken(notes: str) -> str | None:
    """The wording of the first treasure in these notes that is still there."""
    found = _UNTAKEN.search(notes)
    return found["things"] if found else None


def marked_taken(notes: str, things: str) -> str:
    """The notes with the treasure that has this wording marked as taken, if they list it."""
    for found in _UNTAKEN.finditer(notes):
        if found["things"] == things:
            return f"{notes[: found.end(1)]}{_MARK}{notes[found.end(1) :]}"
    return notes


def as_plundered(old: str, new: str, played: str) -> tuple[str, str]:
    """Mark treasure as taken in a file's old and new notes, wherever it has been taken in play.

    - `old`, `new`: the notes in the file's last copy and in its newer one. Both are returned, marked.
    - `played`: the notes as they now are in the campaign.

    Merging the results brings back no treasure that was taken. Other treasure in the new notes is left to be taken.
    """
    for things in (_taken(played) - _taken(old)).elements():
        old, new = marked_taken(old, things), marked_taken(new, things)
    return old, new


def _taken(notes: str) -> Counter[str]:
    return Counter(found["things"] for found in _TAKEN.finditer(notes))
