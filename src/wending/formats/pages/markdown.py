"""Markdown as lines and grids. Plain typed text is read the same way, so every line keeps its number and its indent."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin
from msgspec.structs import replace

from wending.formats.pages import html
from wending.formats.pages.blocks import Block, Cells, Grid, Line, Page
from wending.formats.pages.front_matter import properties_in
from wending.formats.pages.inline import DICE_SPAN, WIKILINK, italics_in, lines_of, plain, with_comments_by_line


def _parser(*disabled: str) -> MarkdownIt:
    """A parser of blocks. People indent without meaning code, and a line such as `[0203]: Mill` is no reference."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table")
    return parser.disable(["code", "reference", "inline", *disabled])


_NOTES = _parser().use(front_matter_plugin)
_FENCED = _parser("fence")

_AT_LEAST = re.compile(r"^( *)>=", re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([A-Za-z0-9][\w-]*)$")
_CALLOUT = re.compile(r"\[!([^\]]{1,40})\][-+]?\s*")
_OTHER_BULLET = re.compile(r"[•◦–]\s+")
_RULE = re.compile(r"[-=_*|:\s]*")
_PICTURE = re.compile(r"!\[|<img")
_PROSE_FENCES = ("", "text", "txt", "md", "markdown")


def read(text: str) -> Page:
    """The page of some Markdown. What only looks like front matter is read as text."""
    text = _AT_LEAST.sub(r"\1≥", with_comments_by_line(text))
    tokens = _NOTES.parse(text)
    if not tokens or tokens[0].type != "front_matter":
        return Page(_Walk(text).over(tokens))
    if properties := properties_in(tokens[0].content):
        return Page(_Walk(text).over(tokens[1:]), properties, _span(tokens[0]).stop)
    return read(text[text.index("\n") :])


def _span(token: Token) -> range:
    return range(*token.map) if token.map else range(0)


class _Walk:
    """Turns the parser's tokens into blocks."""

    def __init__(self, text: str, lines_before: int = 0) -> None:
        self._source, self._lines_before = text.split("\n"), lines_before
        self._blocks: list[Block] = []
        self._rows: list[Cells] = []
        self._headed = False
        self._marks: list[Token] = []
        self._callout = ""
        self._start = self._last_start = self._identified = 0

    def over(self, tokens: Sequence[Token]) -> tuple[Block, ...]:
        html_until = 0
        for index, token in enumerate(tokens):
            if token.map and token.map[0] < html_until:
                continue
            if token.level == 0 and token.nesting >= 0:
                self._end_grid()
                self._start, self._last_start = len(self._blocks), self._start
            match token.type:
                case "list_item_open":
                    self._marks.append(token)
                case "list_item_close" if self._marks:
                    self._line(_span(self._marks[-1]).start, "")
                case "blockquote_close":
                    self._callout = ""
                case "tr_open":
                    row = self._source[_span(token).start].lstrip("> \t")
                    self._line(_span(token).start, row, in_table="|" in row)
                case "thead_close":
                    self._headed = len(self._rows) == 1
                case "inline" if tokens[index - 1].type in ("paragraph_open", "heading_open"):
                    self._paragraph(token, tokens[index - 1])
                case "fence":
                    self._fence(token)
                case "html_block":
                    html_until = self._html(token)
        self._end_grid()
        return tuple(self._blocks)

    def _paragraph(self, token: Token, opener: Token) -> None:
        """Add each line of a paragraph or heading. Dashes under several are a rule, and make no heading of them."""
        lines = lines_of(token.content)
        for index, text in enumerate(lines, _span(token).start):
            underlined = len(lines) == 1 or (opener.markup == "=" and text is lines[-1])
            self._line(index, text, heading=int(opener.tag[1]) if opener.type == "heading_open" and underlined else 0)

    def _fence(self, token: Token) -> None:
        first = _span(token).start + 1
        if token.info.strip() in _PROSE_FENCES or token.info.startswith("ad-"):
            self._blocks += _Walk(token.content, self._lines_before + first).over(_FENCED.parse(token.content))
            return
        lines = enumerate(token.content.split("\n"), self._lines_before + first + 1)
        self._blocks += (Line(number, text.strip(), code=True) for number, text in lines if text.strip())

    def _html(self, token: Token) -> int:
        """Add a block of HTML, and give the line after it. An empty line ends one in Markdown, but not a table."""
        start, stop = _span(token).start, _span(token).stop
        tag = html.tag_in(token.content.partition(">")[0] + ">")
        if tag.name not in html.BLOCK_TAGS:
            self._paragraph(token, token)
            return stop
        if tag.secret or "<table" in token.content.casefold():
            stop = max(stop, self._end_of(tag.name if tag.secret else "table", start))
        self._blocks += html.blocks_in("\n".join(self._source[start:stop]), self._lines_before + start + 1)
        return stop

    def _end_of(self, element: str, start: int) -> int:
        """The line after the one that closes an HTML element, past any others of its kind inside it."""
        depth = 0
        for index in range(start, len(self._source)):
            slashes = re.findall(rf"<(/?){element}\b", self._source[index], re.IGNORECASE)
            depth += slashes.count("") - slashes.count("/")
            if slashes and depth <= 0:
                return index + 1
        return len(self._source)

    def _line(self, index: int, text: str, *, heading: int = 0, in_table: bool = False) -> None:
        marks, self._marks = self._marks, []
        text, block_id = text.strip(), ""
        if found := _BLOCK_ID.search(text):
            text, block_id = text[: found.start()].strip(), found[1]
        if in_table or (text.startswith("|") and not marks):
            self._row(index, text)
        elif text or marks:
            self._end_grid()
            self._words(index, text, heading, marks)
        if block_id:
            self._identify(block_id, own_line=not text)

    def _identify(self, block_id: str, *, own_line: bool) -> None:
        """Give an id to the line that it ends or, from a line of its own, to the whole table or list above."""
        self._end_grid()
        start = self._start if len(self._blocks) > self._start else self._last_start
        if not own_line or (self._blocks and isinstance(self._blocks[-1], Grid)):
            start = max(0, len(self._blocks) - 1)
        for at in range(max(start, self._identified), len(self._blocks)):
            self._blocks[at] = replace(self._blocks[at], block_id=self._blocks[at].block_id or block_id)
        if own_line:
            self._identified = len(self._blocks)

    def _words(self, index: int, text: str, heading: int, marks: Sequence[Token]) -> None:
        """Add a line of words. Of the `marks` that open list items on it, all but a first bullet are kept."""
        bullet = bool(marks) and not marks[0].info
        kept = marks[1:] if bullet else marks
        text = " ".join([*(mark.info + mark.markup for mark in kept), text]).strip()
        if found := _OTHER_BULLET.match(text):
            text, bullet = text[found.end() :], True
        if found := _CALLOUT.match(text):
            text, self._callout = text[found.end() :], found[1].casefold()
        if _RULE.fullmatch(text) or (_PICTURE.search(text) and not plain(text)):
            return
        written, number = self._source[index].expandtabs(4), self._lines_before + index + 1
        above = self._blocks[-1] if self._blocks else None
        apart = not (isinstance(above, Line) and above.number == number - 1)
        indent = len(written) - len(written.lstrip())
        line = Line(number, text, heading, indent, bullet, apart, callout=self._callout, italics=italics_in(text))
        self._blocks.append(line)

    def _row(self, index: int, text: str) -> None:
        """Add a row, split from the source: the parser drops cells past the header's, and cuts links at an alias."""
        for whole in (DICE_SPAN, WIKILINK):
            text = whole.sub(lambda found: found[0].replace("\\|", "|").replace("|", "\\|"), text)
        written = escapedSplit(text.removeprefix("|"))
        cells = tuple(map(plain, written))
        if any(cells) and not _RULE.fullmatch(text):
            italics = tuple(stretch for cell in written for stretch in italics_in(cell))
            self._rows.append(Cells(self._lines_before + index + 1, cells, italics))

    def _end_grid(self) -> None:
        if self._rows:
            self._blocks.append(Grid(tuple(self._rows), headed=self._headed))
        self._rows, self._headed = [], False
