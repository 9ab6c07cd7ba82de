"""The formulas of Obsidian's Dice Roller plugin, as dice and as rolls on other tables.

A link is first written `[note^block^column]`, and is given a table's name once every table has one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from msgspec.structs import replace

from wending.content.roll_tables.row_text import DICE
from wending.content.roll_tables.text import table_dice
from wending.dice.notation import BadDice, parse
from wending.engine.model.roll_table import TableRow
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Block, Grid
from wending.formats.pages.inline import DICE_SPAN, plain

_TABLE_ROLLER = re.compile(
    r"(?:(?P<dice>\d*d\d+)|(?P<times>\d{1,2})?d?)\s*(?:\[\[(?P<wiki>[^\[\]]+)\]\]|\[[^\[\]]*\]\((?P<path>[^()]+)\))"
)
_FLAG = re.compile(r"nodice|dice|(?:no)?(?:form|render|round|paren)|avg|none|floor|ceil|signed|line|text\(.*|lookup=.*")
_FROM_TO = re.compile(r"(\d{0,2})d\[(\d{1,4}),(\d{1,4})\]")
_ENCOUNTER = re.compile(r"^encounter: ?(?=\d\w*:)|(?<=\d):(?= \w)")
_BRACES = re.compile(r"\{([^{}]{1,200})\}")
_UNTELLING_ID = re.compile(r"main|table|list|roll|random|#\d+", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]^]*)\^([^\[\]^]*)\^([^\[\]^]*)\]")


def with_formulas_read(blocks: Iterable[Block], skipped: list[str]) -> Iterator[Block]:
    """The blocks in plain words, with the Dice Roller's formulas as a row writes them."""

    def read(line: int, text: str) -> str:
        if text.startswith("encounter:"):
            text = _ENCOUNTER.sub("", text)
        return DICE_SPAN.sub(lambda found: _formula(line, found[0], skipped), text)

    for block in blocks:
        if isinstance(block, Grid):
            rows = (replace(row, cells=tuple(read(row.number, cell) for cell in row.cells)) for row in block.rows)
            yield replace(block, rows=tuple(rows))
        else:
            yield block if block.code else replace(block, text=read(block.number, plain(block.text)))


def _formula(line: int, span: str, skipped: list[str]) -> str:
    formula = span.strip("`").partition(":")[2].strip().replace("\\|", "|")
    if roller := _TABLE_ROLLER.match(formula):
        target = roller["wiki"].partition("|")[0] if roller["wiki"] else unquote(roller["path"])
        note, _, block = target.partition("^")
        note = note.partition("#")[0].rpartition("/")[2].removesuffix(".md")
        options = (each.strip() for each in formula[roller.end() :].split("|"))
        link = f"[{note}^{block}^{next((each for each in options if each and not _FLAG.fullmatch(each)), '')}]"
        if roller["dice"]:
            skipped.append(f"Line {line}: {quoted(formula)} rolls its table once, and then how many there are.")
            return f"[{roller['dice']}] × {link}"
        return ", ".join([link] * int(roller["times"] or 1))
    formula = formula.partition("|")[0].replace(" ", "")
    try:
        return f"[{table_dice(formula) if formula.endswith('%') else parse(_FROM_TO.sub(_plain_die, formula)).text}]"
    except BadDice:
        skipped.append(f"Line {line}: {quoted(formula)} is more than plain dice or a table, and stays as written.")
        return formula


def _plain_die(found: re.Match[str]) -> str:
    count, least, most = int(found[1] or 1), int(found[2]), int(found[3])
    return f"{count}d{most - least + 1}{count * (least - 1):+}"


def blocks_rolled_by_column(blocks: Iterable[Block]) -> set[str]:
    """The ids of the tables from which some link asks for one column."""
    return {block for _, block, column in _links_in(blocks) if column}


def notes_rolled(blocks: Iterable[Block]) -> set[str]:
    """The titles, in lower case, of the notes on which the formulas among a page's blocks roll."""
    return {note.casefold() for note, _, _ in _links_in(with_formulas_read(blocks, []))}


def _links_in(blocks: Iterable[Block]) -> Iterator[tuple[str, str, str]]:
    for block in blocks:
        yield from _LINK.findall(block.as_text if isinstance(block, Grid) else block.text)


class Target(NamedTuple):
    """A table that a link can lead to."""

    note: str
    block_id: str
    column: str
    name: str


class Links:
    """Finds the tables that links lead to. One that leads out of the import is named for its block or its note."""

    def __init__(self, targets: Iterable[Target]) -> None:
        self._targets: dict[tuple[str, str], list[Target]] = defaultdict(list)
        self._names: set[str] = set()
        for target in targets:
            self._names.add(target.name.casefold())
            note, block = target.note.casefold(), target.block_id.casefold()
            for key in {(note, block), ("", block), (note, "")} - {("", "")}:
                self._targets[key].append(target)

    def followed(self, note: str, rows: Sequence[TableRow]) -> tuple[TableRow, ...]:
        """The rows of a table in this note, with a table's name in place of each link."""

        def named(found: re.Match[str]) -> str:
            linked, block, column = found.groups()
            tables = self._targets.get(((linked or note).casefold(), block.casefold()))
            tables = tables or self._targets.get(("", block.casefold()), [])
            tables = [each for each in tables if each.column.casefold() == column.casefold()] or tables
            whole_row = [each for each in tables[:100] if each[:2] == tables[0][:2]] if block else tables[:1]
            names = [each.name for each in whole_row] or [name_for(block) or linked]
            return ", ".join(f"[{name}]" for name in names)

        texts = (_BRACES.sub(self._bracketed, _LINK.sub(named, row.text)) for row in rows)
        return tuple(
            replace(row, text=text, notes=_LINK.sub(named, row.notes)) for row, text in zip(rows, texts, strict=True)
        )

    def _bracketed(self, braces: re.Match[str]) -> str:
        """Other plugins put dice, or the name of a table, in braces."""
        return f"[{braces[1]}]" if braces[1].casefold() in self._names or DICE.fullmatch(braces[1]) else braces[0]


def name_for(block_id: str) -> str:
    """The name that a block's id gives its table. An id that Obsidian made up gives none, nor does `^table`."""
    if _UNTELLING_ID.fullmatch(block_id):
        return ""
    if re.fullmatch(r"(?=.*\d)[0-9a-z]{6}", block_id) and not re.fullmatch(r"[a-z]{5}\d", block_id):
        return ""
    return block_id[:1].upper() + block_id[1:]
