"""Lists that are indented under a row, each of which is a table that the row rolls."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wending.content.roll_tables.row_text import COMMENT
from wending.content.roll_tables.row_truth import truth_in, with_secrets_apart
from wending.content.roll_tables.text import read_line
from wending.engine.model.roll_table import TableRow
from wending.formats.pages.blocks import Line
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in
from wending.formats.roll_tables.found import is_title, name_in

INDENT = 2
"""How much further in than a row a line must be to belong to it."""
_MOST_LABEL_WORDS = 4
_DEEPEST_INDENT = 40
_RANGE = re.compile(r"\d+ ?[-–] ?\d+[: ]")


class Sublist(NamedTuple):
    """The `lines` of a nested list. Its row links to it by `block_id`."""

    title: str
    block_id: str
    lines: Sequence[Line]


def lift_sublists(lines: Sequence[Line], world: WorldWords) -> tuple[list[Line], list[Sublist]]:
    """The lines with a link in place of each nested list, and those lists."""
    families: list[tuple[Line, list[Line]]] = []
    for line in lines:
        if families and _belongs_under(*families[-1], line):
            families[-1][1].append(line)
        else:
            families.append((line, []))
    numbered = sum(bool(read_line(0, row.text).roll) for row, _ in families) > 1
    only_a_title = not any(under for _, under in families[1:]) and not numbered
    outer, sublists = [], []
    for row, under in families:
        nested = _numbered_under(row, under) if numbered else _listed_under(row, under, world)
        words = read_line(0, row.text).text
        if only_a_title or not nested or with_secrets_apart(TableRow(1, 1, words)).text != words:
            outer += [row, *under]
            continue
        sublist = Sublist(name_in(words.rpartition(". ")[2]) or f"Line {row.number}", f"#{row.number}", nested)
        linked = row.text.replace(words, f"{words.removesuffix(':')}: [^{sublist.block_id}^]", 1)
        outer += [replace(row, text=linked), *under[: -len(nested)]]
        sublists.append(sublist)
    return outer, sublists


def _belongs_under(row: Line, under: Sequence[Line], line: Line) -> bool:
    """Whether a line is indented under a row, or is the next of `1.`, `2.`, `3.` straight under one such as `1-2:`."""
    if row.indent + INDENT <= line.indent <= _DEEPEST_INDENT:
        return True
    return bool(_RANGE.match(row.text)) and not line.apart and line.text.startswith(f"{len(under) + 1}. ")


def _numbered_under(row: Line, under: Sequence[Line]) -> Sequence[Line]:
    """The lines from where a numbered row's own list begins at 1. Empty if it has no such list."""
    written = read_line(0, row.text)
    if not (written.roll and (is_title(written.text) or written.text.endswith(":"))):
        return ()
    rolls = [(at, roll) for at, line in enumerate(under) if not line.callout and (roll := read_line(0, line.text).roll)]
    if len(rolls) < 2 or rolls[0][1].low != 1:
        return ()
    # After an empty line, this may be the next table, with its numbers lined up on the right.
    return () if under[0].apart and under[0].indent == row.indent + INDENT else under[rolls[0][0] :]


def _listed_under(row: Line, under: Sequence[Line], world: WorldWords) -> Sequence[Line]:
    """The unnumbered list under a label. Bullets are notes for the GM, unless the label is a terrain or a time."""
    is_label = is_title(row.text) and len(row.text.split()) <= _MOST_LABEL_WORDS and not row.text.endswith(":")
    if not (under and is_label) or read_line(0, row.text).roll:
        return ()
    if any(line.callout or truth_in(line.text)[0] or COMMENT.match(line.text) for line in under):
        return ()
    if (first := read_line(0, under[0].text).roll) and first.low == 1:
        return ()  # The label is the title of a numbered table.
    if any(line.bullet for line in under):
        return under if row.bullet and circumstances_in(row.text, world) else ()
    return under if len(under) > 1 or circumstances_in(row.text, world) else ()
