"""Spreadsheets, as small as their formats allow."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def xlsx(**sheets):
    """An Excel workbook. Each sheet is a list of rows, or a mapping from cells such as A1."""
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(content, dict):
            for cell, value in content.items():
                sheet[cell] = value
        else:
            for row in content:
                sheet.append(row)
    book.save(out)
    return out.getvalue()


def ods(rows, repeated=1):
    """An OpenDocument spreadsheet, in which every row and every cell is `repeated` so many times."""

    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        facts = f'table:number-columns-repeated="{repeated}" office:value-type={kind}'
        return f"<table:table-cell {facts}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">{"".join(map(cell, row))}</table:table-row>'
        for row in rows
    )
    sheet = f'<office:spreadsheet><table:table table:name="Sheet1">{body}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_SPACES}><office:body>{sheet}</office:body>"
            "</office:document-content>",
        }
    )


def zipped(parts):
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return out.getvalue()
