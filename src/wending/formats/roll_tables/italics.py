"""Rows that are wholly in italics, which is a common way to mark the false ones among rumours."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wending.content.roll_tables.row_truth import is_named_for_rumours, truth_in
from wending.content.roll_tables.text import Written, read_line
from wending.engine.model.roll_table import Truth
from wending.formats.pages.blocks import Block, Grid, Line, join_filled
from wending.formats.pages.headers import dice_in
from wending.formats.roll_tables.found import Findings

_CLAUSE_END = re.compile(r"[.;,()]| (?:and|but|while) ")
_VERDICT = re.compile(r"\b(?:(?:half|partly|partially|mostly)[- ]true|not true|untrue|false|true|lie(?=s?\b))")
_DENIAL = re.compile(r"\b(?:not|non|no|unless|except)\b|n['’]t|unitalic")
_LAST_ASIDE = re.compile(r" \([^()]*\)\.?$")
_MOST_LINES_IN_A_ROW = 20


class Legend(NamedTuple):
    """A file's own note, on `line`, that its rows in italics have this `truth`."""

    line: int
    truth: Truth


def _legend_in(blocks: Sequence[Block]) -> Legend | None:
    """The first note such as "False rumours are in italics" that is in a heading, in prose or in a header."""
    for block in blocks:
        if isinstance(block, Grid):
            number, text = block.rows[0].number, ". ".join(block.rows[0].cells)
        else:
            number, text = block.number, block.text
        if (truth := _truth_of_italics(text)) and not read_line(number, text).roll:
            return Legend(number, truth)
    return None


def is_only_a_legend(block: Block) -> bool:
    """Whether a line says what italics mean, and is no title besides. Left in, it could pass for a title or a row."""
    if not isinstance(block, Line) or block.heading or not _legend_in([block]) or dice_in(block.text):
        return False
    before, bracket, _ = block.text.partition("(")
    return not (bracket and before and "italic" not in before.casefold())


def _truth_of_italics(text: str) -> Truth:
    if "italic" not in (text := text.casefold()):
        return ""
    for clause in _CLAUSE_END.split(text):
        verdicts = _VERDICT.findall(clause)
        if "italic" in clause and len(verdicts) == 1 and not _DENIAL.search(_VERDICT.sub("", clause)):
            return truth_in(verdicts[0])[0]
    return ""


def mark_rows(findings: Findings, blocks: Sequence[Block]) -> None:
    """Give each row in italics the truth that the page's legend says, or else report that its italics are dropped.

    If any tables are named for rumours, the legend is for those alone.
    """
    italics = defaultdict(list)
    for block in blocks:
        for line in block.rows if isinstance(block, Grid) else [block]:
            for stretch in line.italics:
                italics[line.number].append(_letters(stretch))
    if not italics:
        return
    legend = _legend_in(blocks)
    rumours = [is_named_for_rumours(f"{found.title} {found.header}") for found in findings.tables]
    for found, of_rumours in zip(findings.tables, rumours, strict=True):
        for index, row in enumerate(found.written):
            if row.truth or not _is_in_italics(row, italics):
                continue
            if legend and (of_rumours or not any(rumours)):
                found.written[index] = replace(row, truth=legend.truth)
                found.guess(f"Line {row.line} is in italics: {legend.truth}, as line {legend.line} says.")
            else:
                advice = "If they mean false, add a line that says “False rumours are in italics”"
                findings.skipped.append(f"Line {row.line}: its italics are dropped. {advice}, or (F) to the row.")


def _is_in_italics(row: Written, italics: Mapping[int, list[str]]) -> bool:
    """Whether stretches in italics, from the row's line on, spell all its words but for a last aside in brackets."""
    wanted = _letters(_LAST_ASIDE.sub("", row.text))
    if not (wanted and row.line in italics):
        return False
    stretches = (each for line in range(_MOST_LINES_IN_A_ROW) for each in italics.get(row.line + line, []))
    return f" {wanted} " in f" {join_filled(' ', *stretches)} "


def _letters(text: str) -> str:
    """The words of a text, without its numbers and punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+", text))
