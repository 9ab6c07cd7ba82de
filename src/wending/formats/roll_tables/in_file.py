"""Finding the tables in one file, whatever its format."""

from collections.abc import Sequence
from itertools import groupby

from wending.engine.rules.command import Denied
from wending.formats.imported import Unreadable
from wending.formats.pages import check_size, page_of, spreadsheet
from wending.formats.pages.blocks import Block, Line, lines_among
from wending.formats.roll_tables import foundry, hex_describe, italics, listing, obsidian
from wending.formats.roll_tables.circumstances import circumstances_in, is_for_weather, is_generic
from wending.formats.roll_tables.found import Findings, Preamble, Reading, dice_mentioned, name_in
from wending.formats.roll_tables.grids.layouts import read_grid
from wending.formats.roll_tables.lines.lists import read_section
from wending.formats.source import Source


class BrokenTable(Unreadable):
    """A file that surely has a table, with a fault that stops its reading."""


def refusal(source: Source, sentence: str) -> Unreadable:
    """The refusal of a file, with a whole sentence as its cause."""
    return source.refusal(sentence[0].lower() + sentence[1:].removesuffix("."))


def is_foundry(source: Source) -> bool:
    return not spreadsheet.is_one(source) and foundry.is_one(source.text)


def find(sources: Sequence[Source], reading: Reading) -> list[Findings]:
    """The findings of each file. Raises `Unreadable`, or `BrokenTable`.

    Every page is opened before any is read, since a link in one may ask for a single column of a grid in another.
    """
    found = [Findings(reading) for _ in sources]
    pages = []
    try:
        for source, findings in zip(sources, found, strict=True):
            check_size(source)
            if is_foundry(source):
                foundry.read(findings, source.text)
            elif not spreadsheet.is_one(source) and hex_describe.is_one(source.text):
                hex_describe.read(findings, source.text)
            else:
                page = page_of(source)
                findings.skipped += page.skipped
                pages.append((source, findings, list(obsidian.with_formulas_read(page.blocks, findings.skipped))))
        split_blocks = frozenset(obsidian.blocks_rolled_by_column(block for *_, blocks in pages for block in blocks))
        for source, findings, blocks in pages:  # noqa: B007 (a refusal names the source)
            findings.split_blocks = split_blocks
            _find_on_page(findings, [block for block in blocks if not italics.is_only_a_legend(block)])
            italics.mark_rows(findings, blocks)
    except Denied as denied:
        raise BrokenTable(*refusal(source, str(denied)).args) from None
    return found


def _find_on_page(findings: Findings, blocks: Sequence[Block]) -> None:
    """Read each grid, and each run of lines between grids and headings, with the words above it."""
    findings.leave(line for line in lines_among(blocks) if line.code)
    blocks = [block for block in blocks if not (isinstance(block, Line) and block.code)]
    runs = [list(run) for _, run in groupby(blocks, lambda block: not isinstance(block, Line) or block.heading)]
    alone = sum(not (isinstance(run[0], Line) and run[0].heading) for run in runs) == 1
    above, headings = Preamble(), list[Line]()
    for run in runs:
        if lines := [line for line in lines_among(run) if not line.heading]:
            above = read_section(findings, above.heading, lines, alone=alone)
            continue
        for block in run:
            if isinstance(block, Line):
                _leave(findings, above)
                headings = [*(each for each in headings if each.heading < block.heading), block]
            elif header := listing.header_of(block):
                _leave(findings, above)
                listing.read(findings, block, header)
            else:
                read_grid(findings, block, above)
            above = Preamble(_heading(findings, headings))
    _leave(findings, above)


def _leave(findings: Findings, words: Preamble) -> None:
    """Count words that introduce no table as prose. Those just under a table may still name its dice."""
    findings.leave(words.lines)
    if words.lines and findings.tables and (last := findings.tables[-1]).written:
        below = words.lines[0]
        if below.number <= last.written[-1].line + 2:
            last.hinted = [*last.hinted, *dice_mentioned(below.text)]


def _heading(findings: Findings, headings: Sequence[Line]) -> str:
    """The innermost heading. One such as "By night" or "Winter" goes with the terrain or the weather above it."""
    if len(headings) < 2:
        return headings[0].text if headings else ""
    outer, inner = headings[-2].text, headings[-1].text
    world = findings.reading.world
    own = circumstances_in(inner, world)
    is_topic = circumstances_in(outer, world).terrains or (own and is_for_weather(outer))
    if is_topic and (is_generic(inner) or (own.seasons and not own.terrains)):
        return f"{name_in(outer)}: {inner}"
    return inner
