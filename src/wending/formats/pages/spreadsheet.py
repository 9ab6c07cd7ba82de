"""The sheets of an xlsx, ods or xls file."""

import io
import re
import zlib
from collections.abc import Iterator
from datetime import date
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.delimited import unguarded
from wending.formats.source import Source

MOST_UNPACKED = 32 * 2**20
MOST_CELLS = 500_000

ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError)
"""What reading a damaged or locked zip can raise."""

_COMPOUND = b"\xd0\xcf\x11\xe0"
_DAMAGED = "it is not a spreadsheet that can be opened. It may be damaged, or have a password"
_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?/?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")


def is_one(source: Source) -> bool:
    """Whether a file is a spreadsheet. Both xlsx and ods are zips, known by the names of their parts."""
    if not source.is_zip:
        return source.content.startswith(_COMPOUND)
    try:
        with ZipFile(io.BytesIO(source.content)) as packed:
            return any(name.startswith("xl/") or name == "content.xml" for name in packed.namelist())
    except ZIP_ERRORS:
        return False


def read(source: Source) -> list[Grid]:
    """A grid for each sheet that is not empty. A formula gives the value saved with it. Raises `Unreadable`."""
    if source.is_zip:
        _check_size(source)
    grids, cells = [], 0
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.content))
        for name in (each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            _check_cells(source, cells := cells + sheet.height * sheet.width)
            rows = enumerate(sheet.to_python(), 1 + (sheet.start or (0, 0))[0])
            written = (Cells(number, tuple(map(_text, row))) for number, row in rows)
            grids.append(Grid(tuple(row for row in written if row.filled), name))
    except BaseException as error:
        # The reader is written in Rust, and its panics come as a class that cannot be imported.
        if isinstance(error, CalamineError | OSError) or type(error).__name__ == "PanicException":
            raise source.refusal(_DAMAGED) from None
        raise
    return [grid for grid in grids if grid.rows]


def column_number(letters: str) -> int:
    """The number of a lettered column: 1 for A, and 27 for AA."""
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return unguarded(str(int(value) if isinstance(value, float) and value.is_integer() else value))


def _check_size(source: Source) -> None:
    """Refuse a file that is too large once opened. One far cell in a small file could take all memory."""
    try:
        with ZipFile(io.BytesIO(source.content)) as packed:
            fits = sum(part.file_size for part in packed.infolist()) <= MOST_UNPACKED
            parts = [packed.read(part) for part in packed.infolist() if fits]
    except ZIP_ERRORS:
        raise source.refusal(_DAMAGED) from None
    if not fits:
        raise source.refusal(f"unpacked, it is larger than the limit of {MOST_UNPACKED // 2**20} MB")
    for part in parts:
        for cells in (_xlsx_cells(part), _ods_cells(part)):
            width = height = 0
            for column, row in cells:
                width, height = max(width, column), max(height, row)
                _check_cells(source, width * height)


def _check_cells(source: Source, cells: int) -> None:
    if cells > MOST_CELLS:
        raise source.refusal(f"its sheets span more than the limit of {MOST_CELLS:,} cells")


def _xlsx_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    for found in _XLSX_CELL.finditer(xml):
        yield column_number(found[1].decode()), int(found[2])


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int]]:
    column = row = 0
    for found in _ODS_TAG.finditer(xml):
        repeats = _ODS_REPEATS.search(found[0])
        times = int(repeats[1]) if repeats else 1
        if found[1].endswith(b"cell"):
            column += times
            if b"value-type" in found[0]:
                yield column, row
        else:
            column, row = 0, row + times if found[1].endswith(b"row") else 0
