"""Cutting a grid into blocks: tables that stand one under another, each with its title and header."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from wending.content.roll_tables.row_truth import truth_in
from wending.content.roll_tables.text import read_roll
from wending.formats.pages.blocks import Cells, Grid
from wending.formats.pages.headers import dice_in, heads_columns, is_header_word
from wending.formats.tables.cells import heads_rolls, is_roll
from wending.formats.tables.circumstances import WorldWords, circumstances_in, sounds_like_land
from wending.formats.tables.found import stands_out

_NO_CELLS = Cells(0, ())


@dataclass
class Block:
    """Rows under one header. `titles` are the rows above it, which may have a title for each table across."""

    titles: list[Cells] = field(default_factory=list)
    header: Cells = _NO_CELLS
    body: list[Cells] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.header.number or self.body[0].number

    def cells(self, column: int) -> list[str]:
        return [row.at(column) for row in self.body]


def blocks_in(grid: Grid, world: WorldWords) -> Iterator[Block]:
    """The blocks of a grid from the top. The last has no body if the grid ends with titles or a header."""
    if turned := _across(grid.rows):
        yield turned
        return
    block = Block()
    for index, row in enumerate(grid.rows):
        below = grid.rows[index + 1 : index + 4]
        if _is_title(row, block, below):
            if block.body:
                yield block
                block = Block()
            block = Block([*block.titles, row])
        elif _is_header(row) or (not block.body and _is_first_header(row, block, below, world, grid.headed)):
            if block.body:
                yield block
                block = Block()
            block = Block([*block.titles, block.header] if block.header.cells else block.titles, row)
        elif block.body and row.number > block.body[-1].number + 1 and _starts_again(block, row):
            yield block
            block = Block(body=[row])
        elif row.cells != block.header.cells:
            block.body.append(row)
    yield block


def under_one_header(block: Block, world: WorldWords) -> Block:
    """The block with one header in place of two, such as Forest and Hills with Day and Night under each."""
    upper = block.titles[-1] if block.titles and block.header.cells else _NO_CELLS
    if not any(circumstances_in(cell, world) or sounds_like_land(cell) for cell in upper.cells[1:]):
        return block
    over, cells = "", [block.header.at(0)]
    for column, own in enumerate(block.header.cells[1:], 1):
        over = upper.at(column) or over
        cells.append(f"{over}, {own}" if over not in ("", own) and circumstances_in(own, world) else own)
    if tuple(cells) == block.header.cells:
        return block
    return Block(block.titles[:-1], Cells(block.header.number, tuple(cells)), block.body)


def _has_roll(row: Cells) -> bool:
    return any(map(is_roll, row.filled))


def _header_words(row: Cells) -> int:
    return sum(is_header_word(cell) and not dice_in(cell) and not truth_in(cell)[0] for cell in set(row.filled))


def _is_header(row: Cells) -> bool:
    if len(row.filled) < 2 or _has_roll(row):
        return False
    return heads_rolls(row.filled[0]) or (_header_words(row) > 1 and any(map(heads_rolls, row.filled)))


def _is_first_header(row: Cells, block: Block, below: Sequence[Cells], world: WorldWords, marked: bool) -> bool:
    if block.header.cells or _has_roll(row):
        return False
    named = [cell for cell in row.filled if circumstances_in(cell, world)]
    if marked or heads_columns(row.filled) or (len(named) > 1 and 2 * len(named) > len(row.filled)):
        return True
    if len(below) > 1 and stands_out(row.filled[0], [each.filled[0] for each in below]):
        return all(cell[:1].isupper() for cell in row.filled)
    return bool(below) and _has_roll(below[0]) and not set(row.filled) & {"-", "–", "—"}


def _is_title(row: Cells, block: Block, below: Sequence[Cells]) -> bool:
    """Whether a row is a title: above a header, above everything, or between rolls that end and rolls that begin."""
    if below and not (block.header.cells or block.body or _is_header(row)):
        outranked = len(row.filled) > 1 and _header_words(below[0]) > max(1, _header_words(row))
        if _is_header(below[0]) or (outranked and not _has_roll(below[0])):
            return True
    if _has_roll(row) or _is_header(row):
        return False
    if len(row.filled) > 1:
        set_off = not block.body or any(map(_has_roll, block.body[-1:]))
        return set_off and bool(below) and _is_header(below[0])
    if next((_is_header(each) for each in below if len(each.filled) > 1), False):
        return True
    if not (block.header.cells or block.body):
        return any(len(each.filled) > 1 and (_has_roll(each) or heads_columns(each.filled)) for each in below)
    return bool(below) and _starts_again(block, below[0])


def _starts_again(block: Block, row: Cells) -> bool:
    first = read_roll(block.body[0].filled[0]) if len(block.body) > 1 else None
    following = read_roll(row.filled[0])
    last = read_roll(block.body[-1].filled[0]) if first else None
    return bool(first and following and last and first.low == following.low != last.low)


def _across(rows: Sequence[Cells]) -> Block | None:
    """A table whose rolls run along its top, as an ordinary one. With rolls down its side too, it takes two dice."""
    top, *body = rows
    rolls = [read_roll(cell) for cell in top.cells[1 : len(top.filled) + (not top.at(0))]]
    spans = [(roll.low, roll.high) for roll in rolls if roll and roll.low is not None and roll.high is not None]
    in_turn = all(high + 1 == low for (_, high), (low, _) in pairwise(spans))
    if not (body and len(spans) == len(rolls) > 1 and in_turn and spans[0][0] in (1, 2)) or is_roll(top.at(0)):
        return None
    if any(is_roll(row.at(1)) or not row.at(1) for row in body[:3]):
        return None
    sides = [read_roll(row.at(0)) for row in body]
    if not any(sides):
        turned = [tuple(row.at(column) for row in rows) for column in range(len(spans) + 1)]
        header = (dice_in(top.at(0)) or "Roll", *turned[0][1:])
        return Block([], Cells(top.number, header), [Cells(top.number, cells) for cells in turned[1:]])
    downs = [(side.low, side.high) for side in sides if side and side.low and side.high and side.high <= 100]
    if len(downs) < len(body) or spans[0][0] != 1 or spans[-1][1] > 99:
        return None
    tens = 10 if spans[-1][1] < 10 else 100
    cells = [
        Cells(row.number, (f"{face * tens + low}-{face * tens + high}", row.at(column)))
        for row, (first, last) in zip(body, downs, strict=True)
        for face in range(first, last + 1)
        for column, (low, high) in enumerate(spans, 1)
    ]
    return Block([], Cells(top.number, (f"1d{downs[-1][1]}x{tens}+1d{spans[-1][1]}", "Result")), cells)
