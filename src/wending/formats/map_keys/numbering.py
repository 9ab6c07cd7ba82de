"""Numbered lines that are not rooms, in a key with no headings or indents to show it, such as text from a PDF."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from wending.formats.pages.blocks import Line
from wending.formats.pages.inline import plain

LEADS_ON = re.compile(r"\b(?:to|in|at|of|from|see|hex|and|the|with|for|about|worth)$")
"""The end of a line whose sentence must go on."""

_NUMBERED = re.compile(r"(?P<low>\d{1,3})(?:[-–](?P<high>\d{1,3}))?[.):]?\s+(?P<words>.+)")
_DICE_TITLE = re.compile(r"(?:[^\d.]{1,40}\b)?(?P<count>\d?)d(?P<sides>\d{1,3})\b[^\d.]{0,40}", re.IGNORECASE)
_BEFORE_A_LIST = re.compile(r"\D:$")
_FLOOR = re.compile(
    r"(?:the )?(?:(?:upper|lower|ground|top|middle|first|second|third|fourth|\d\w\w) (?:floor|level|store?y|deck)"
    r"|(?:dungeon )?(?:floor|level) (?:\d+|one|two|three|four)|upstairs|downstairs|basement|cellars?|attic|rooms)"
    r"(?:(?::| [-–—(]).{0,40})?",
    re.IGNORECASE,
)
_MOST_TITLE_WORDS = 5


class _Item(NamedTuple):
    """A line that begins with a number or a range. `previous` is the line before it, whose words are `above`."""

    line: Line
    low: int
    high: int
    words: str
    previous: Line
    above: str


@dataclass
class Numbering:
    """What the numbered lines of a key are, each by its line number.

    `not_rooms` are rows of a table, items of a list in a room, or the wrapped mention of another room. `floors` are
    the titles under which the rooms start again at 1. `doubts` has a report line wherever that was a guess.
    """

    not_rooms: set[int] = field(default_factory=set)
    floors: set[int] = field(default_factory=set)
    doubts: dict[int, str] = field(default_factory=dict)


def numbering_of(lines: Sequence[Line]) -> Numbering:
    """Sort a key's numbered lines into rooms and others, by following the count of its rooms."""
    items = []
    previous, above = Line(0, ""), ""
    for line in lines:
        text = plain(line.text)
        if not line.code and (found := _NUMBERED.fullmatch(text)):
            low, high = int(found["low"]), int(found["high"] or found["low"])
            items.append(_Item(line, low, high, found["words"], previous, above))
        previous, above = line, text
    numbering, last_room = Numbering(), 0
    for index, item in enumerate(items):
        if item.line.number in numbering.not_rooms:
            continue
        others: Sequence[_Item]
        if item.line.heading or (last_room and item.low == last_room + 1):
            others = []
        elif last_room and not item.line.apart and LEADS_ON.search(item.above):
            others = [item]
        else:
            others = _table_at(items, index)
            if not others and last_room and item.low == 1:
                others = _list_at(numbering, items, index, last_room + 1)
        numbering.not_rooms.update(each.line.number for each in others)
        if not others:
            last_room = item.high
    return numbering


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


def _list_at(numbering: Numbering, items: Sequence[_Item], start: int, next_room: int) -> Sequence[_Item]:
    """The list that starts at 1 within a room. Empty if these are the rooms of another floor. A guess is noted."""
    first, end = items[start], start + 1
    while end < len(items) and items[end].low == items[end - 1].high + 1 and not items[end].line.heading:
        end += 1
    after_colon = bool(_BEFORE_A_LIST.search(first.above))
    if not after_colon and (first.previous.heading or end == start + 1):
        return ()
    if end < len(items) and items[end].low == next_room:
        return items[start:end]
    listed = list(takewhile(lambda item: not _may_be_room(item, next_room), items[start:end]))
    again = f"Line {first.line.number} starts again at 1, and is taken as"
    if _FLOOR.fullmatch(first.above) and not first.previous.heading:
        numbering.floors.add(first.previous.number)
    elif first.words[0].islower():
        return listed
    elif first.previous.heading:
        return ()
    elif after_colon or _is_set_out_as_list(listed, items[start + len(listed) : end]):
        numbering.doubts[first.line.number] = f"{again} a list. If it is another floor, put a # heading above it."
        return listed
    numbering.doubts[first.line.number] = f"{again} the rooms of another floor. If it is a list in a room, indent it."
    return ()


def _may_be_room(item: _Item, next_room: int) -> bool:
    return item.low == next_room and (item.line.apart or not item.words[0].islower())


def _is_set_out_as_list(listed: Sequence[_Item], after: Sequence[_Item]) -> bool:
    """Whether items run straight on from a room's text, or are closer together than its rooms."""
    first = listed[0]
    if len(listed) < 2:
        return False
    is_short = len(first.above.split()) <= _MOST_TITLE_WORDS and not first.above.endswith(".")
    if first.previous.apart and is_short and not _NUMBERED.match(first.above):
        return False
    return not first.line.apart or (bool(after) and after[0].line.apart and not listed[1].line.apart)
