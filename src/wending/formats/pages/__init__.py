"""Opening text, Markdown, CSV or a spreadsheet as a page."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from wending.formats.pages import delimited, spreadsheet
from wending.formats.pages.blocks import Cells, Grid, Line, Page, plain
from wending.formats.source import Source

MOST_BYTES = 4 * 2**20
MOST_LINES = 20_000
MOST_COLUMNS = 100

_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n|[ -] .*\n){1,50}---\n")
_LINE = re.compile(r"(?P<indent>\s*)(?:(?P<heading>#{1,6})\s+|(?P<bullet>[-*+•◦–])\s+|>\s+)?(?P<text>.*)")
_RULE = re.compile(r"[-=_*|:\s]*|```\w*")
_FENCED = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
_UNSEEN = re.compile("[\u200b\ufeff]")
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuil\w*|hoja|blad|foglio) ?\d*", re.IGNORECASE)


@lru_cache(maxsize=1)
def page_of(source: Source) -> Page:
    """Raises `Unreadable`. The newest is remembered, since a file is first recognised and then read."""
    check_size(source)
    if _is_json(source):
        raise source.refusal("it looks like JSON, and is neither a key nor a Foundry RollTable")
    if spreadsheet.is_one(source):
        grids = spreadsheet.read(source)
    else:
        text = _UNSEEN.sub("", source.text).replace("\r\n", "\n").replace("\r", "\n")
        _check_lines(source, text.rstrip(",;\t\n").count("\n") + 1)
        if (grid := delimited.read(source, _FENCED.sub("", text) if text.lstrip().startswith("```") else text)) is None:
            return _typed(text.replace("\N{NO-BREAK SPACE}", " "))
        grids = [grid]
    _check_lines(source, sum(len(grid.rows) for grid in grids))
    if any(any(row.cells[MOST_COLUMNS:]) for grid in grids for row in grid.rows):
        raise source.refusal(f"it has more than the limit of {MOST_COLUMNS} columns")
    return Page(tuple(block for grid in grids for block in _blocks(grid)))


def check_size(source: Source) -> None:
    if len(source.content) > MOST_BYTES:
        raise source.refusal(f"a key or a file of tables is at most {MOST_BYTES // 2**20} MB")


def _is_json(source: Source) -> bool:
    return not spreadsheet.is_one(source) and "".join(source.text[:200].split()).startswith(('{"', "[{", "{}", "[]"))


def _check_lines(source: Source, lines: int) -> None:
    if lines > MOST_LINES:
        raise source.refusal(f"it has more than the limit of {MOST_LINES:,} lines")


def _blocks(grid: Grid) -> Iterator[Line | Grid]:
    """A single column is typed text that happens to be in a sheet. Empty columns are dropped."""
    name = "" if _UNNAMED_SHEET.fullmatch(grid.name) else grid.name
    used = sorted({column for row in grid.rows for column, cell in enumerate(row.cells) if cell})
    if len(used) > 1:
        yield Grid(tuple(Cells(row.number, tuple(map(row.at, used))) for row in grid.rows), name)
        return
    yield from [Line(0, name, heading=1)] if grid.name else []
    for before, row in zip((None, *grid.rows), grid.rows, strict=False):
        yield Line(row.number, " ".join(row.filled[0].split()), apart=bool(before and row.number > before.number + 1))


def _typed(text: str) -> Page:
    front = _FRONT_MATTER.match(text)
    first = front[0].count("\n") if front else 0
    lines = list(enumerate(text.split("\n"), 1))[first:]
    blocks: list[Line | Grid] = []
    for piped, grouped in groupby(lines, lambda each: "|" in each[1]):
        run = list(grouped)
        if piped and (run[0][1].lstrip().startswith("|") or any(_RULE.fullmatch(line) for _, line in run)):
            rows = tuple(
                row for number, line in run if not _RULE.fullmatch(line) if (row := _cells(number, line)).filled
            )
            blocks += [Grid(rows)] if rows else []
        else:
            _add_lines(blocks, run)
    return Page(tuple(blocks), (f"Front matter: lines 1–{first}.",) if front else ())


def _cells(number: int, line: str) -> Cells:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"), maxsplit=MOST_COLUMNS)
    return Cells(number, tuple(plain(re.sub(r"<br ?/?>", " ", cell.strip())) for cell in cells))


def _add_lines(blocks: list[Line | Grid], lines: Sequence[tuple[int, str]]) -> None:
    for number, line in lines:
        last = blocks[-1] if blocks else None
        above = last if isinstance(last, Line) and last.number == number - 1 else None
        if _RULE.fullmatch(line):
            if above and line.startswith("==="):
                blocks[-1] = replace(above, heading=1)
        elif (found := _LINE.match(line)) and (text := found["text"].strip()):
            level, indent = len(found["heading"] or ""), len(found["indent"].expandtabs(4))
            text = text.rstrip("# ") if level else text
            blocks.append(Line(number, text, level, indent, bool(found["bullet"]), apart=above is None))
