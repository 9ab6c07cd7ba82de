"""Finding the hexes, dice and web addresses in a run of words."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.roll_tables.row_text import DICE
from wending.engine.widgets.notes import Span

_UNITS = "[csegp]p|xp|gold|silver|copper|coins|ft|feet|foot|yards|paces|miles|lbs?|pounds|years"
_LABEL = r"(?:-\d\d-?|\d\d)\d\d|\d{3,4}\.\d{2,4}|\d\d\.\d{3,4}"
_HEX = rf"(?<![\w.:/$£€#])(?<!year )(?:{_LABEL})(?![\w%]|[.:/]\d| (?:{_UNITS})\b)"
_URL = r"\bhttps?://[^\s<>\"]*[^\s<>\".,;:!?)'’”]"
_MENTION = re.compile(rf"(?P<url>{_URL})|{DICE.pattern}|{_HEX}", re.IGNORECASE)


def split_at_mentions(span: Span) -> Iterator[Span]:
    """The span in pieces, so that each hex, roll of dice and web address is one. "1015 gp" is not a hex."""
    position = 0
    for found in _MENTION.finditer(span.text):
        if found.start() > position:
            yield replace(span, text=span.text[position : found.start()])
        if found["url"]:
            yield replace(span, text=found[0], url=found[0])
        else:
            yield replace(span, text=found[0], mention=found[0])
        position = found.end()
    if position < len(span.text):
        yield replace(span, text=span.text[position:])
