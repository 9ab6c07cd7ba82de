"""How much a file looks like a key, before it is known which map it is for."""

import re
from collections.abc import Container
from typing import Literal

from wending.formats.imported import Unreadable
from wending.formats.map_keys.columns import header_of, is_rolled, names_places, word_of
from wending.formats.map_keys.spelling import HexSpelling, SquareSpelling
from wending.formats.map_keys.starts import may_trail, words_of
from wending.formats.pages import page_of
from wending.formats.pages.blocks import Grid, Line, Page
from wending.formats.pages.headers import OF_KEYS
from wending.formats.pages.inline import plain
from wending.formats.source import Source

_HEXES = HexSpelling(lambda label: re.fullmatch(r"-?\d{4}|\d+\.\d\d+", label))
_ROOMS = SquareSpelling(lambda _: False)
_LABELLED = re.compile(r"[^:]{1,60}: \w|\W*\d{1,3}[.)] ")
_ROOM_WORDS = ("place", "room", "area", "location")
_NUMBERED = re.compile(r"\d{1,3}[.):]? +(?P<words>[^\W\d].*)")
_NAME_AND_TEXT = re.compile(r"[A-Z][\w'’]*(?: [\w'’]+){0,3}(?P<mark>:|\.| [-–—]) \w")
_MANY = 5


def fit(source: Source) -> float:
    """How well a file reads as a key, from 0 to 1: best if many places are set out as in no map or table."""
    try:
        page = page_of(source)
    except Unreadable:
        return 0
    if any(word_of(name) in ("hex", "hexes", "coordinates", "coords", "room", "zone") for name in page.front_matter):
        return 0.95
    grids = [block for block in page.blocks if isinstance(block, Grid)]
    lines = [block for block in page.blocks[:2000] if isinstance(block, Line) and not block.code]
    signs = [_sign(line) for line in lines]
    plainly, perhaps = signs.count("plainly"), signs.count("perhaps")
    entries = plainly if perhaps <= 2 * plainly else 0
    entries += sum(len(grid.rows) for grid in grids if names_places(header_of(grid)))
    headers = [header.filled for grid in grids if (header := header_of(grid)).cells and not is_rolled(header)]
    heads_rooms = any(len(header) > 1 and word_of(header[1]) in _ROOM_WORDS for header in headers)
    if entries or heads_rooms or _is_named_for_a_place(source, page):
        return 0.95 if entries >= _MANY else 0.8
    firsts = [Line(row.number, row.filled[0]) for grid in grids for row in grid.rows[:50]]
    if any(signs) or any(map(_sign, firsts)):
        return 0.5
    labelled = any(_LABELLED.match(line.text) for line in lines + firsts)
    return 0.3 if labelled or any(map(_heads_names_and_notes, headers)) else 0


def has_rooms_besides(source: Source, table_rows: Container[int]) -> bool:
    """Whether a file describes several rooms or zones, on lines other than these rows of its tables."""
    try:
        blocks = page_of(source).blocks[:2000]
    except Unreadable:
        return False
    lines = [block for block in blocks if isinstance(block, Line) and not block.code]
    rooms = zones = 0
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if line.number in table_rows or line.indent:
            continue
        words = words_of(line, _ROOMS)
        if numbered := _NUMBERED.fullmatch(words):
            described = below and below.text.endswith(".") and not _NUMBERED.match(plain(below.text))
            rooms += bool(described or ". **" in line.text[:8] or _NAME_AND_TEXT.match(numbered["words"]))
        elif (named := _NAME_AND_TEXT.match(words)) and not line.heading:
            zones += named["mark"] == ":"
    return rooms >= 2 or zones >= 3


def _is_named_for_a_place(source: Source, page: Page) -> bool:
    """Whether a file's name, or one of its properties, is such as `Hex 0203`."""
    titled = _HEXES.at_either_end(source.title) or _ROOMS.leading(source.title)
    if titled and (titled.worded or re.match(r"0\d{3}", titled.places[0])):
        return True
    mentions = (_HEXES.leading(plain(value)) for values in page.front_matter.values() for value in values)
    return any(mention and mention.worded for mention in mentions)


def _heads_names_and_notes(header: list[str]) -> bool:
    """Whether a header is such as `Name, Description`, as that of a key to zones may be."""
    first, *others = map(word_of, header)
    return first in OF_KEYS["name"] and any(word in (*OF_KEYS["notes"], *OF_KEYS["read-aloud"]) for word in others)


def _sign(line: Line) -> Literal["plainly", "perhaps"] | None:
    """How much a line looks like the start of an entry, if at all."""
    words = words_of(line, _HEXES)[:300]
    hexes, rooms = _HEXES.leading(words), _ROOMS.leading(words)
    if rooms and (rooms.worded or (line.heading and rooms.marked)):
        return "plainly"
    if hexes is None or not (hexes.worded or _HEXES.is_sure(hexes)) or re.match(r"\d{1,3}[-–]", words):
        after = _HEXES.trailing(words) if line.heading or (may_trail(words) and not rooms) else None
        if after or re.match(r"(?i)hex::? ", words):
            return "plainly"
        return "perhaps" if rooms and "," in rooms.places[0] else None
    if re.match(r"\d{3}\b", words):
        return "perhaps"
    described = re.match(r"[^\"“]*\w: \w", hexes.rest)
    return "plainly" if hexes.marked or hexes.worded or line.heading or line.bullet or described else "perhaps"
