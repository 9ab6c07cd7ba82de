"""Worldographer's container, which is gzip around XML, and where its drawing coordinates fall on the hexes."""

import re
import zlib
from gzip import GzipFile
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from wending.engine.rules.arguments import LONGEST_LINE
from wending.formats.limits import check_count
from wending.formats.source import Source
from wending.maps.hex.grid import Cell

LARGEST_UNPACKED = 48 * 2**20
"""The largest XML that is read, in bytes."""
MOST_TAGS = 500_000

_GZIP = b"\x1f\x8b"
_DECLARATION = re.compile(r"\s*<\?xml[^>]*>")
_HEX, _STRIDE = 300, 225
"""Whatever size it is shown at, a hex is 300 each way, and staggered lines of them are 225 apart."""


def open_map(source: Source) -> Element | None:
    """The `map` element, or None for any other format."""
    if not source.content.startswith(_GZIP):
        return None
    try:
        with GzipFile(fileobj=BytesIO(source.content)) as packed:
            content = packed.read(LARGEST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise source.refusal("it is packed as a Worldographer map is, but is cut short or damaged") from None
    if len(content) > LARGEST_UNPACKED:
        raise source.refusal(f"unpacked, it is larger than the limit of {LARGEST_UNPACKED // 2**20} MB")
    # Newer releases declare XML 1.1, which they do not need and the parser does not know.
    text = _DECLARATION.sub("", Source(content, source.name).text, count=1)
    if "<map" not in text[:1000]:
        return None
    check_count(source, text.count("<"), "XML tags", MOST_TAGS)
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except (ParseError, DefusedXmlException) as error:
        raise source.refusal(f"its XML is cut short or damaged ({error})") from None
    return root


def bare(name: str) -> str:
    """A drawing's name without its icon set: `hills` for `Classic/Hills`."""
    return " ".join(name.rpartition("/")[2].lower().split())[:LONGEST_LINE]


def tile_at(x: float, y: float, *, pointy: bool) -> Cell:
    """The column and row, from 0, of the hex whose centre is nearest."""
    across, along = (y, x) if pointy else (x, y)
    first = int((across - _HEX / 2) // _STRIDE)
    near = [(line, int((along - _HEX / 2 * (line % 2)) // _HEX)) for line in (first, first + 1)]

    def miss(tile: Cell) -> float:
        line, step = tile
        # Three quarters, since the hex is drawn as tall as it is wide, and a regular one is not.
        return (across - _HEX / 2 - _STRIDE * line) ** 2 + 0.75 * (along - _HEX * (step + (1 + line % 2) / 2)) ** 2

    line, step = min(near, key=miss)
    return (step, line) if pointy else (line, step)
