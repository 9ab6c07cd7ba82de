"""Merging a file's notes on a feature with those that the GM has since edited. Neither side's words are lost.

Both functions are rules for `merging.three_way`. Neither brings back treasure that was taken.
"""

from wending.content.map_keys.noted_treasure import as_plundered


def merge_notes_in_place(last: str, new: str, current: str) -> str:
    """Put a key's new words where its last ones stood, or else before the GM's own."""
    if new == last:
        return current
    last, new = as_plundered(last, new, current)
    if current == last or current in new:
        return new
    if last and last in current:
        return current.replace(last, new, 1).strip()
    return current if new in current else f"{new}\n{current}"


def merge_notes_apart(last: str, new: str, current: str) -> str:
    """Put a map file's new words first, and then the GM's own as a paragraph."""
    if new in (last, current):
        return current
    last, new = as_plundered(last, new, current)
    own = current.replace(last, "", 1).strip()
    if own in ("", new):
        return new
    return f"{new}\n\n{own}" if new else own
