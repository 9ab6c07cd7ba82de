"""A table as it is found in a file, and what is read from the file as a whole."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from wending.dice.notation import MOST_SIDES, parse
from wending.engine.command import Denied
from wending.engine.roll_table import TableRow
from wending.engine.table_draft import TableUse
from wending.engine.table_flaws import reach
from wending.engine.table_text import Roll, Written, dice_for, settled
from wending.formats.pages.headers import DICE, dice_in, is_header_word

_MOST_TITLE_WORDS = 8
_ASIDE = re.compile(rf"[(\[]?(?:roll (?:a |on )?)?{DICE.pattern}[)\]]?", re.IGNORECASE)


@dataclass
class Found:
    """`dice` are those that the file gives for it, and `hinted` any that the text nearby mentions.

    It is `sure` if it is written as only a table would be, and `casual` if as any list might be.
    """

    name: str
    written: list[Written]
    dice: str = ""
    hinted: list[str] = field(default_factory=list)
    sure: bool = False
    casual: bool = False
    use: TableUse | None = None

    def settle(self) -> tuple[tuple[TableRow, ...], str, bool]:
        """Its rows, its dice, and whether those are only a guess. Raises `Denied`."""
        rows = settled(self.written, self.dice)
        low, high = min(row.low for row in rows), max(row.high for row in rows)
        fitting = (dice for dice in self.hinted if _ends(dice) == (low, high))
        if dice := self.dice or next(fitting, ""):
            return rows, dice, False
        with suppress(Denied):
            return rows, dice_for(rows), False
        if high - low >= MOST_SIDES:
            raise Denied(f"The rows run from {low} to {high}, which is more than any die has.")
        return rows, f"1d{high - low + 1}{low - 1:+}", True


def _ends(dice: str) -> tuple[int, int]:
    totals = reach(parse(dice))
    return totals[0][0], totals[-1][1]


@dataclass
class Findings:
    """`prose` holds the numbers of the lines that are part of no table. `several` is whether any has two results."""

    tables: list[Found] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    prose: list[int] = field(default_factory=list)
    several: bool = False
    separately: bool = False


@dataclass
class Preamble:
    """The words above a table: its `heading`, and then numbered `lines` of which the last may be its title."""

    heading: str = ""
    lines: list[tuple[int, str]] = field(default_factory=list)

    def introduce(self, findings: Findings, written: list[Written]) -> Found:
        """A table with the name and dice that these words give it. The rest of them is prose."""
        titles = [(number, text) for number, text in self.lines[-3:] if is_title(text)]
        named = next(((number, name) for number, text in titles if (name := name_in(text))), None)
        dice = [dice for text in (self.heading, *(text for _, text in titles)) if (dice := dice_in(text))]
        hinted = [dice_in(found[0]) for _, text in self.lines[-3:] for found in DICE.finditer(text[:1000])]
        used = {number for number, text in titles if not name_in(text) or (named and number == named[0])}
        findings.prose += (number for number, _ in self.lines if number not in used)
        name = named[1] if named else name_in(self.heading)
        return Found(name, written, dice[-1] if dice else "", list(filter(None, hinted)), sure=bool(dice))


def is_title(text: str) -> bool:
    return len(text.split()) <= _MOST_TITLE_WORDS and not text.endswith(".")


def name_in(title: str) -> str:
    """Without its dice. A header such as `d6 Result` names nothing."""
    name = " ".join(_ASIDE.sub(" ", title).replace("|", " ").split()).strip(" :,;-–—")
    heads_columns = all(map(is_header_word, name.split())) and (name != title or len(name.split()) > 1)
    return "" if name.casefold() == "result" or (heads_columns and not name.casefold().endswith("s")) else name


def weighed(rows: Sequence[tuple[int, Written]]) -> list[Written]:
    """Rolls for rows that have weights instead."""
    written, last = [], 0
    for weight, row in rows:
        written.append(replace(row, roll=Roll(last + 1, last := last + weight)))
    return written
