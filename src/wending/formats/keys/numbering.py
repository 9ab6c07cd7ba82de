"""Numbered lines that are not rooms, in a key with no headings or indents to show it, such as text from a PDF."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wending.formats.pages.blocks import Line
from wending.formats.pages.inline import plain

LEADS_ON = re.compile(r"\b(?:to|in|at|of|from|see|hex|and|the|with|for|about|worth)$")
"""The end of a line whose sentence must go on."""

_NUMBERED = re.compile(r"(?P<low>\d{1,3})(?:[-–](?P<high>\d{1,3}))?[.):]?\s+(?P<words>.+)")
_DICE_TITLE = re.compile(r"(?:[^\d.]{1,40}\b)?(?P<count>\d?)d(?P<sides>\d{1,3})\b[^\d.]{0,40}", re.IGNORECASE)
_BEFORE_A_LIST = re.compile(r"\D:$")


class _Item(NamedTuple):
    """A line that begins with a number or a range, and the words of the line `above` it."""

    line: Line
    low: int
    high: int
    words: str
    above: str


def not_rooms(lines: Sequence[Line]) -> set[int]:
    """The lines that are rows of a table, items of a list in a room, or the wrapped mention of another room."""
    texts = [plain(line.text) for line in lines]
    items = [
        _Item(line, int(found["low"]), int(found["high"] or found["low"]), found["words"], above)
        for line, text, above in zip(lines, texts, ["", *texts], strict=False)
        if not line.code and (found := _NUMBERED.fullmatch(text))
    ]
    others: set[int] = set()
    last_room = 0
    for index, item in enumerate(items):
        if item.line.number in others:
            continue
        if item.line.heading or (last_room and item.low == last_room + 1):
            last_room = item.high
        elif last_room and not item.line.apart and LEADS_ON.search(item.above):
            others.add(item.line.number)
        elif run := _table_at(items, index) or (last_room and _list_at(items, index, last_room + 1)):
            others.update(each.line.number for each in run)
        else:
            last_room = item.high
    return others


def _table_at(items: Sequence[_Item], start: int) -> Sequence[_Item]:
    """The rows that cover the dice in the title above them, unless they are all that the key has."""
    if not (dice := _DICE_TITLE.fullmatch(items[start].above)):
        return ()
    roll = count = int(dice["count"] or 1)
    for end in range(start, len(items)):
        if items[end].low != roll:
            break
        if items[end].high == count * int(dice["sides"]):
            after = items[end + 1 : end + 2]
            has_rooms = start > 0 or any(each.low != items[end].high + 1 for each in after)
            return items[start : end + 1] if has_rooms else ()
        roll = items[end].high + 1
    return ()


def _list_at(items: Sequence[_Item], start: int, next_room: int) -> Sequence[_Item]:
    """The items that count from 1 after a colon. One with a capital and the next room's number is that room."""
    if items[start].low != 1 or not _BEFORE_A_LIST.search(items[start].above):
        return ()
    end = start + 1
    while end < len(items) and items[end].low == items[end - 1].high + 1 and not items[end].line.apart:
        if items[end].low == next_room and not items[end].words[0].islower():
            break
        end += 1
    return items[start:end]
