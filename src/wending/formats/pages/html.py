"""HTML as lines and grids. Whatever is marked as secret, or for the GM, becomes a `%%comment%%`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

from msgspec.structs import replace

from wending.formats.pages.blocks import Block, Cells, Grid, Line

BLOCK_TAGS = {
    *("html", "body", "article", "section", "div", "center", "blockquote", "details", "summary", "pre", "p", "hr"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd"),
    *("table", "caption", "thead", "tbody", "tr", "th", "td"),
}
ITALIC_TAGS = ("i", "em")
_SECRET_CLASS = re.compile(r"(?<!\S)(?:secret(?!\S)|gm(?!ail))")
_SPAN = re.compile(r"[1-9]|1[0-9]|20")
_UNSHOWN = ("script", "style", "title")

_Attributes = Sequence[tuple[str, str | None]]


class Tag(NamedTuple):
    """An opening or closing tag. It is `secret` if it opens an element that is not for players."""

    name: str = ""
    closing: bool = False
    secret: bool = False


class Secrecy:
    """Follows a run of tags, to tell whether the words between them are inside a secret element."""

    def __init__(self) -> None:
        self._element, self._depth = "", 0

    @property
    def inside(self) -> bool:
        return self._depth > 0

    def passes(self, tag: Tag) -> None:
        if tag.secret and not self.inside:
            self._element, self._depth = tag.name, 1
        elif self.inside and tag.name == self._element:
            self._depth += -1 if tag.closing else 1


class _OneTag(HTMLParser):
    tag = Tag()

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self.tag = Tag(tag, secret=_is_secret(attrs))

    def handle_endtag(self, tag: str) -> None:
        self.tag = self.tag if self.tag.name else Tag(tag, closing=True)


def tag_in(html: str) -> Tag:
    parser = _OneTag()
    parser.feed(_safe(html))
    return parser.tag


def _is_secret(attrs: _Attributes) -> bool:
    """Whether attributes hide an element from players, as Foundry and its game systems write them."""
    classes, visibility = (dict(attrs).get(name) or "" for name in ("class", "data-visibility"))
    return bool(_SECRET_CLASS.search(classes)) or visibility in ("gm", "none", "owner")


def _safe(html: str) -> str:
    """The HTML with its marked sections escaped, since the parser asserts on any that it does not know."""
    return html.replace("<![", "&lt;![")


class _Row(NamedTuple):
    number: int
    cells: list[str]
    italics: list[str]


@dataclass
class _Table:
    """A table so far. `spans` has the last row of each column whose cell reaches down, and `wide` the cells to skip."""

    rows: list[_Row] = field(default_factory=list)
    headed: bool = True
    spans: dict[int, int] = field(default_factory=dict)
    wide: int = 0

    def open_cell(self, attrs: _Attributes) -> None:
        self.pass_spanned()
        cells = self.rows[-1].cells
        across, down = (dict(attrs).get(name) or "" for name in ("colspan", "rowspan"))
        self.wide = int(across) - 1 if _SPAN.fullmatch(across) else 0
        self.spans[len(cells)] = len(self.rows) + (int(down) - 1 if _SPAN.fullmatch(down) else 0)
        cells.append("")

    def pass_spanned(self) -> None:
        """Leave empty what the last cell spans across, and repeat any cells that reach down from above."""
        cells = self.rows[-1].cells
        cells += [""] * self.wide
        self.wide = 0
        while self.spans.get(len(cells), 0) >= len(self.rows) and len(cells) < len(self.rows[-2].cells):
            cells.append(self.rows[-2].cells[len(cells)])


class _Blocks(HTMLParser):
    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._lines_before = first_line - 1
        self._words: list[str] = []
        self._italics: list[str] = []
        self._in_italics = False
        self._number = 0
        self._opened_by = ""
        self._unshown = False
        self._counts: list[int | None] = []
        self._secrecy = Secrecy()
        self._table: _Table | None = None

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self._unshown = tag in _UNSHOWN
        if tag in BLOCK_TAGS or tag == "br":
            self._break(tag)
        self._secrecy.passes(Tag(tag, secret=_is_secret(attrs)))
        if tag in ITALIC_TAGS:
            self._in_italics = True
        elif tag in ("ul", "ol"):
            start = dict(attrs).get("start") or "1"
            self._counts.append((int(start[:6]) if start.isdecimal() else 1) if tag == "ol" else None)
        elif tag == "table":
            self._table = self._table or _Table()
        elif self._table and tag == "tr":
            self._end_row()
            self._table.rows.append(_Row(self._line, [], []))
        elif self._table and self._table.rows and tag in ("td", "th"):
            self._table.open_cell(attrs)
            self._table.headed &= tag == "th" or len(self._table.rows) > 1

    def handle_endtag(self, tag: str) -> None:
        self._unshown = False
        if tag in BLOCK_TAGS:
            self._break("")
        self._secrecy.passes(Tag(tag, closing=True))
        if tag in ITALIC_TAGS:
            self._in_italics = False
        elif tag in ("ul", "ol"):
            del self._counts[-1:]
        elif tag == "table":
            self._end_table()

    def handle_data(self, data: str) -> None:
        if not self._unshown:
            self._number = self._number or (self._line if data.strip() else 0)
            self._words.append(f"%%{data}%%" if self._secrecy.inside and data.strip() else data)
            if self._in_italics:
                self._italics.append(data)

    def close(self) -> None:
        super().close()
        self._break("")
        self._end_table()

    @property
    def _line(self) -> int:
        return self._lines_before + self.getpos()[0]

    def _break(self, opening: str) -> None:
        """End the words so far, as a line or as part of a cell."""
        text = " ".join("".join(self._words).replace("%%%%", "").split())
        if text and self._table and self._table.rows and (cells := self._table.rows[-1].cells):
            cells[-1] = f"{cells[-1]} {text}".strip()
            self._table.rows[-1].italics.extend(self._italics)
        elif text:
            self.blocks.append(replace(self._as_line(text), italics=tuple(self._italics)))
        if text or self._opened_by != "li":
            self._opened_by = opening
        self._words, self._italics, self._number = [], [], 0

    def _as_line(self, text: str) -> Line:
        tag, indent = self._opened_by, 4 * len(self._counts)
        if tag != "li":
            heading = int(tag[1]) if tag[1:].isdigit() else 0
            return Line(self._number, text, heading, indent, apart=tag != "br")
        count = self._counts[-1] if self._counts else None
        if count is None:
            return Line(self._number, text, indent=max(0, indent - 4), bullet=True)
        self._counts[-1] = count + 1
        return Line(self._number, f"{count}. {text}", indent=indent - 4)

    def _end_row(self) -> None:
        if self._table and self._table.rows:
            self._table.pass_spanned()

    def _end_table(self) -> None:
        self._end_row()
        table, self._table = self._table, None
        if table is None:
            return
        rows: list[Cells] = []
        for number, cells, italics in table.rows:
            if any(cells):  # Readers tell rows apart by their numbers, and HTML may have many on one line.
                own = max(number, rows[-1].number + 1) if rows else number
                rows.append(Cells(own, tuple(cells), tuple(italics)))
        if rows:
            self.blocks.append(Grid(tuple(rows), headed=table.headed))


def blocks_in(html: str, first_line: int = 1) -> list[Block]:
    parser = _Blocks(first_line)
    parser.feed(_safe(html))
    parser.close()
    return parser.blocks


def prose_of(html: str) -> str:
    """The words of some HTML, with a line for each paragraph or row."""
    return "\n".join(block.text if isinstance(block, Line) else block.as_text for block in blocks_in(html))
