"""Reading and writing CSV and TSV. A cell that would run as a formula is written behind an apostrophe."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice

from wending.content.roll_tables.text import read_roll
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import heads_columns
from wending.formats.source import Source

_DELIMITERS = "\t;,"
_SAMPLED_ROWS = 200
_SAMPLED_CHARACTERS = 100_000
_HINT = re.compile(r"\Asep=.(?=[\r\n])")
_LIVE = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r']")
_SQUARE = re.compile(r"-?\d+,\s?-?\d+(?![\d,])")
_MARKDOWN = re.compile(r"^(?:#{1,6} \w|\|)", re.MULTILINE)


def write(rows: Iterable[Sequence[str]]) -> bytes:
    """Rows as CSV. It has a byte-order mark, without which some spreadsheets misread UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([f"'{cell}" if _LIVE.match(cell) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """A cell as it was before `write` put an apostrophe in front of it."""
    cell = cell.replace("\r\n", "\n").strip()
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell, 1) else cell


def read(source: Source, text: str) -> Grid | None:
    """The grid in delimited text, or None if its commas are only punctuation. Raises `Unreadable`."""
    text = _HINT.sub("", text)
    # A general sniffer is misled by a title, or by commas in the words. Headers and rolls show the right cut.
    fits = {delimiter: _fit(text[:_SAMPLED_CHARACTERS], delimiter) for delimiter in _DELIMITERS}
    delimiter = max(fits, key=lambda each: fits[each])
    headed, numbered, split = fits[delimiter]
    if not source.name.lower().endswith((".csv", ".tsv")):
        regular = numbered or (delimiter == "\t" and _is_tabbed(text))
        if not (headed or (regular and not _MARKDOWN.search(text))):
            return None
    elif not split:
        delimiter = ","
    # What is copied from a document has tabs, and quotation marks that are part of its words.
    literal = delimiter == "\t" and re.search(r'(?:^|\t)"[^"\t\n]*"[^"\t\r\n]', text, re.MULTILINE)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    rows, number = [], 1
    try:
        for cells in reader:
            rows.append(Cells(number, tuple(map(unguarded, cells))))
            number = reader.line_num + 1
    except csv.Error:
        raise source.refusal(f"line {number} has a quotation mark out of place, or a cell that is too long") from None
    return Grid(tuple(row for row in rows if row.filled))


def _fit(text: str, delimiter: str) -> tuple[bool, bool, int]:
    """How well a delimiter fits: whether it gives a header, whether most rows get a bare number, and the rows cut."""
    parsed = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [row for row in islice(parsed, _SAMPLED_ROWS) if any(cell.strip() for cell in row)]
    split = [row for row in rows if len(row) > 1]
    headed = 2 * len(split) >= len(rows) and any(map(_is_header, split[:5]))
    numbered = sum(
        any(read_roll(cell) or _SQUARE.fullmatch(cell) for cell in row) and not _starts_with_a_square(row, delimiter)
        for row in split
    )
    return headed, 2 * numbered > len(rows), len(split)


def _is_tabbed(text: str) -> bool:
    """Whether every line has the same number of tabs, as cells that are copied from a spreadsheet do."""
    lines = [line for line in text[:_SAMPLED_CHARACTERS].split("\n")[:_SAMPLED_ROWS] if line.strip()]
    return len(lines) > 1 and len({line.count("\t") for line in lines}) == 1 and "\t" in lines[0].strip()


def _is_header(row: Sequence[str]) -> bool:
    filled = [cell.strip() for cell in row if cell.strip()]
    terse = all(len(cell.split()) <= 3 and ": " not in cell for cell in filled)
    return len(filled) > 1 and terse and heads_columns(filled)


def _starts_with_a_square(row: Sequence[str], delimiter: str) -> bool:
    return delimiter == "," and bool(_SQUARE.match(",".join(row)))
