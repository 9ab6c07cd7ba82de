"""A table as it is found in a file, and what is read from the file as a whole."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from wending.content.roll_tables.draft import TableUse
from wending.content.roll_tables.row_text import COMMENT
from wending.content.roll_tables.text import Written
from wending.formats.pages.blocks import Cells, Line
from wending.formats.pages.headers import TABLE_DICE, dice_in, is_header_word
from wending.formats.roll_tables.circumstances import Circumstances, WorldWords

Role = Literal[
    "roll", "roll-to", "result", "table", "number", "weight", "terrain", "hour", "season", "truth", "notes", "unused"
]
"""How a column is taken. A `table` column holds the results of a table of its own, and `notes` are the GM's alone."""

_MOST_TITLE_WORDS = 8
_ASIDE = re.compile(
    rf"\[[^\[\]]*\^[^\[\]]*\]|[(\[]?(?:roll:? (?:a |on )?|dice: ?)?{TABLE_DICE.pattern}[)\]]?", re.IGNORECASE
)


class Column(Struct, frozen=True):
    """A column of the grid that begins on `line`, and how it was taken. Columns are numbered from 1."""

    line: int
    number: int
    header: str
    example: str
    role: Role


class ColumnChoice(Struct, frozen=True):
    """The GM's role for the `column` with this header or number: in the grid that begins on `line`, or in all."""

    column: str
    role: Role
    line: int = 0

    def is_for(self, line: int, number: int, header: str) -> bool:
        return self.line in (0, line) and self.column.strip().casefold() in (str(number), header.casefold())


class Reading(Struct, frozen=True):
    """How to read a file. With `separately`, each column of results is a table. None leaves that to the file."""

    world: WorldWords = WorldWords()
    columns: tuple[ColumnChoice, ...] = ()
    separately: bool | None = None

    def role_for(self, line: int, number: int, header: str) -> Role | None:
        """The role that the GM last chose for a column of the grid that begins on `line`, if any."""
        return next((choice.role for choice in reversed(self.columns) if choice.is_for(line, number, header)), None)


@dataclass
class Found:
    """A table before its dice and name are settled.

    - `title` stands above it, `header` is over its results, and `label` tells it from other tables of its grid.
    - `dice` are those that the file gives it, and `hinted` any that the text nearby mentions.
    - `weights`, one for each row, take the place of rolls.
    - It is `sure` if it is written as only a table would be, and `casual` if as any list might be.
    - It is for `anywhere` if it has the rows of a grid that name no one terrain.
    - It has a `use` only if the file states one, and then its rows are as Wending wrote them.
    """

    title: str
    written: list[Written]
    dice: str = ""
    hinted: list[str] = field(default_factory=list)
    weights: list[Fraction] = field(default_factory=list)
    label: str = ""
    header: str = ""
    block_id: str = ""
    sure: bool = False
    casual: bool = False
    anywhere: bool = False
    use: TableUse | None = None
    circumstances: Circumstances = field(default_factory=Circumstances)
    columns: tuple[Column, ...] = ()
    guesses: tuple[str, ...] = ()

    @property
    def line(self) -> int:
        return self.written[0].line if self.written else 0

    def guess(self, sentence: str) -> None:
        """Add a line to the report on this table."""
        self.guesses += (sentence,)


@dataclass
class Findings:
    """What one file holds. `prose` has the numbers of the lines that are part of no table.

    `separately` has, for each grid with several columns of results, whether they were made a table each.
    `split_blocks` are the ids of the grids whose columns are rolled one at a time by a link.
    """

    reading: Reading
    tables: list[Found] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    prose: list[int] = field(default_factory=list)
    separately: list[bool] = field(default_factory=list)
    split_blocks: frozenset[str] = frozenset()

    def leave(self, lines: Iterable[Line | Cells]) -> None:
        """Count these lines as prose."""
        self.prose += (line.number for line in lines if line.number)


@dataclass
class Preamble:
    """The words above a table: its `heading`, and then `lines`, of which the last may be its title."""

    heading: str = ""
    lines: list[Line] = field(default_factory=list)

    def introduce(self, findings: Findings, written: list[Written]) -> Found:
        """A table with the title and dice that these words give it. The rest of them is prose."""
        near = self.lines[-3:]
        titles = [line for line in near if is_title(line.text)]
        naming = next((line for line in titles if name_in(line.text)), None)
        used = {line.number for line in titles if line is naming or dice_in(line.text) or not name_in(line.text)}
        findings.leave(line for line in self.lines if line.number not in used)
        dice = dice_in(self.heading)
        for line in titles:
            dice = dice_in(line.text) or dice
        hinted = [each for line in near for each in dice_mentioned(line.text)]
        return Found(name_in(naming.text if naming else self.heading), written, dice, hinted, sure=bool(dice))


def lows_rise(written: Iterable[Written]) -> bool:
    """Whether no row's roll begins below that of the row before."""
    lows = [row.roll.low or 0 for row in written if row.roll]
    return lows == sorted(lows)


def has_a_range(written: Iterable[Written]) -> bool:
    """Whether any row is for more than one roll, as no item of an ordinary list is."""
    return any(row.roll and row.roll.low != row.roll.high for row in written)


def dice_mentioned(text: str) -> list[str]:
    return [dice for found in TABLE_DICE.finditer(text[:1000]) if (dice := dice_in(found[0]))]


def is_title(text: str) -> bool:
    """Whether a line is short and no sentence. "Roll 2d6 on this list:" is an instruction."""
    instructs = re.match(r"(?i)roll .*\b(?:below|this|following|each|every|once)\b", text)
    return len(text.split()) <= _MOST_TITLE_WORDS and not text.endswith(".") and not instructs


def stands_out(first: str, rest: Sequence[str]) -> bool:
    """Whether the first of some short lines is the only one with a capital, as a header over its rows."""
    worded = [each for each in rest if each[:1].isalpha()]
    return (
        first[:1].isupper()
        and len(first.split()) <= 3
        and len(worded) > 1
        and all(each[0].islower() for each in worded)
    )


def name_in(title: str) -> str:
    """A title without its dice, links and comments. A header such as `d6 Result` names nothing."""
    name = " ".join(_ASIDE.sub(" ", COMMENT.sub("", title[:1000])).replace("|", " ").split()).strip(" :,;-–—")
    heads_columns = all(map(is_header_word, name.split())) and (name != title or len(name.split()) > 1)
    return "" if name.casefold() == "result" or (heads_columns and not name.casefold().endswith("s")) else name
