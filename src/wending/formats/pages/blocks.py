"""What a typed file or a spreadsheet holds, before anyone asks whether it is a key or a table."""

import re

from msgspec import Struct

_LINK = re.compile(r"\[(?P<words>[^\[\]]*)\]\([^()\s]*\)")
_STRONG = re.compile(r"\*\*(?P<words>(?:[^*]|\*[^*]){1,500})\*\*")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*|__?|`)(?P<words>[^\s*_`](?:[^*_`]*[^\s*_`\\])?)\1(?!\w)")
_ESCAPE = re.compile(r"\\(?P<words>[-*_`|#.\[\]<>+])")


class Line(Struct, frozen=True):
    """`text` has no bullet or heading marks. It is `apart` if an empty line comes before it."""

    number: int
    text: str
    heading: int = 0
    indent: int = 0
    bullet: bool = False
    apart: bool = False


class Cells(Struct, frozen=True):
    """A row that is not empty."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(Struct, frozen=True):
    """A sheet, a CSV file or a Markdown table."""

    rows: tuple[Cells, ...]
    name: str = ""


class Page(Struct, frozen=True):
    blocks: tuple[Line | Grid, ...]
    skipped: tuple[str, ...] = ()


def plain(text: str) -> str:
    """A line without Markdown's links, emphasis and escapes. HTML, and the star in `2d6*10`, stay as they are."""
    for marks in (_LINK, _STRONG, _EMPHASIS, _ESCAPE):
        text = marks.sub(lambda found: found["words"], text)
    return text.strip()
