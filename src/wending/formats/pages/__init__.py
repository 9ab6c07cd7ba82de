"""Opening text, Markdown, HTML, CSV or a spreadsheet as a page of lines and grids, which `blocks` defines.

1. A `spreadsheet` gives a grid for each sheet.
2. Text that begins as HTML goes to `html`.
3. Text whose tabs, semicolons or commas part it into columns goes to `delimited`.
4. Any other is read as `markdown`, with its `front_matter`. Its lines keep their marks until `inline` takes them off.

A `folder` is a zip of such files. `headers` has the words that head columns, for the readers of keys and of tables.
"""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from wending.formats.pages import delimited, html, markdown, spreadsheet
from wending.formats.pages.blocks import Cells, Grid, Line, Page
from wending.formats.pictures import is_picture
from wending.formats.source import Source

MOST_BYTES = 4 * 2**20
MOST_LINES = 200_000
MOST_COLUMNS = 100

_HTML = re.compile(r"\s*<(?:!doctype html|html)", re.IGNORECASE)
_FENCED = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
_UNSEEN = re.compile("[\u200b\ufeff]")
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil\w*|hoja|blad|foglio) ?\d*", re.IGNORECASE)

_PAGES: WeakKeyDictionary[Source, Page] = WeakKeyDictionary()


def page_of(source: Source) -> Page:
    """A file as lines and grids, parsed once for as long as its source is kept. Raises `Unreadable`."""
    return _PAGES.get(source) or _PAGES.setdefault(source, _parsed(source))


def _parsed(source: Source) -> Page:
    if is_picture(source):
        raise source.refusal("it is a picture, which can only become a map")
    check_size(source)
    if spreadsheet.is_one(source):
        grids = spreadsheet.read(source)
    elif "".join(source.text[:200].split()).startswith(('{"', "[{", "{}", "[]")):
        raise source.refusal("it looks like JSON, and is neither a key nor a Foundry RollTable")
    else:
        text = _UNSEEN.sub("", source.text).replace("\r\n", "\n").replace("\r", "\n")
        _check_lines(source, text.rstrip(",;\t\n").count("\n") + 1)
        if _HTML.match(text):
            return Page(tuple(html.blocks_in(text)))
        unfenced = _FENCED.sub("", text) if text.lstrip().startswith("```") else text
        if (grid := delimited.read(source, unfenced)) is None:
            return markdown.read(text.replace("\N{NO-BREAK SPACE}", " "))
        grids = [grid]
    _check_lines(source, sum(len(grid.rows) for grid in grids))
    if any(any(row.cells[MOST_COLUMNS:]) for grid in grids for row in grid.rows):
        raise source.refusal(f"it has more than the limit of {MOST_COLUMNS} columns")
    return Page(tuple(block for grid in grids for block in _blocks(grid)))


def check_size(source: Source) -> None:
    if len(source.content) > MOST_BYTES:
        raise source.refusal(f"a key or a file of tables is at most {MOST_BYTES // 2**20} MB")


def _check_lines(source: Source, lines: int) -> None:
    if lines > MOST_LINES:
        raise source.refusal(f"it has more than the limit of {MOST_LINES:,} lines")


def _blocks(grid: Grid) -> Iterator[Line | Grid]:
    """A grid without its empty columns. If only one is left, it is typed text that happens to be in a sheet."""
    name = "" if _UNNAMED_SHEET.fullmatch(grid.name) else grid.name
    used = sorted({column for row in grid.rows for column, cell in enumerate(row.cells) if cell})
    if len(used) > 1:
        yield Grid(tuple(Cells(row.number, tuple(map(row.at, used))) for row in grid.rows), name)
        return
    if grid.name:
        yield Line(0, name, heading=1)
    for before, row in zip((None, *grid.rows), grid.rows, strict=False):
        yield Line(row.number, " ".join(row.filled[0].split()), apart=bool(before and row.number > before.number + 1))
