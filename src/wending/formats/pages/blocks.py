"""What a typed file or a spreadsheet holds, before anyone asks whether it is a key or a table."""

from collections.abc import Iterable, Mapping

from msgspec import Struct


class Line(Struct, frozen=True):
    """One line of a file. Its `text` is Markdown with no bullet, quote or heading mark, but with any list number.

    It is `apart` if an empty line comes before it, and `code` if it is fenced off for some other program to read.
    `callout` is the kind of the callout that holds it, such as "warning". `block_id` is Obsidian's, without its caret.
    `italics` has each stretch of its words that is in italics.
    """

    number: int
    text: str
    heading: int = 0
    indent: int = 0
    bullet: bool = False
    apart: bool = False
    code: bool = False
    callout: str = ""
    block_id: str = ""
    italics: tuple[str, ...] = ()


class Cells(Struct, frozen=True):
    """A row that is not empty. `italics` has each stretch of its words that is in italics."""

    number: int
    cells: tuple[str, ...]
    italics: tuple[str, ...] = ()

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(Struct, frozen=True):
    """A sheet, a CSV file, or a table in Markdown or HTML. It is `headed` if its first row is marked as a header."""

    rows: tuple[Cells, ...]
    name: str = ""
    headed: bool = False
    block_id: str = ""

    @property
    def as_text(self) -> str:
        return "\n".join(" | ".join(row.filled) for row in self.rows)


Block = Line | Grid

NO_HEADER = Cells(0, ())


def lines_among(blocks: Iterable[Block]) -> list[Line]:
    return [block for block in blocks if isinstance(block, Line)]


def join_filled(separator: str, *parts: str | None) -> str:
    """Join those of the parts that have any text."""
    return separator.join(part for part in parts if part)


class Page(Struct, frozen=True):
    """A file's blocks in order. `front_matter` has a note's properties, each as a list, on its first `front_lines`."""

    blocks: tuple[Block, ...]
    front_matter: Mapping[str, tuple[str, ...]] = {}
    front_lines: int = 0

    @property
    def skipped(self) -> tuple[str, ...]:
        """The report of a reader that makes no use of front matter."""
        return (f"Front matter: lines 1–{self.front_lines}.",) if self.front_lines else ()
