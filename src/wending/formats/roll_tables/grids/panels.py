"""Cutting a grid into panels: tables that stand one under another, each with its title and header."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wending.content.roll_tables.row_truth import truth_in
from wending.content.roll_tables.text import read_roll
from wending.formats.pages.blocks import NO_HEADER, Cells, Grid
from wending.formats.pages.headers import dice_in, heads_columns, is_header_word
from wending.formats.roll_tables.cells import heads_rolls, is_roll
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in, sounds_like_land
from wending.formats.roll_tables.found import stands_out


@dataclass
class Panel:
    """The rows of a grid under one header. `titles` are the rows above it, which may name each table across."""

    titles: list[Cells] = field(default_factory=list)
    header: Cells = NO_HEADER
    body: list[Cells] = field(default_factory=list)

    @property
    def line(self) -> int:
        return self.header.number or self.body[0].number

    def cells(self, column: int) -> list[str]:
        return [row.at(column) for row in self.body]


def panels_in(grid: Grid, world: WorldWords) -> Iterator[Panel]:
    """The panels of a grid from the top. The last has no body if the grid ends with titles or a header."""
    panel = Panel()
    for index, row in enumerate(grid.rows):
        below = grid.rows[index + 1 : index + 4]
        is_title = _is_title(row, panel, below)
        if is_title or _is_header(row) or (not panel.body and _is_first_header(row, panel, below, world, grid.headed)):
            if panel.body:
                yield panel
                panel = Panel()
            if is_title:
                panel = Panel([*panel.titles, row])
            else:
                panel = Panel([*panel.titles, panel.header] if panel.header.cells else panel.titles, row)
        elif panel.body and row.number > panel.body[-1].number + 1 and _starts_again(panel, row):
            yield panel
            panel = Panel(body=[row])
        elif row.cells != panel.header.cells:
            panel.body.append(row)
    yield panel


def under_one_header(panel: Panel, world: WorldWords) -> Panel:
    """The panel with one header in place of two, such as Forest and Hills with Day and Night under each."""
    upper = panel.titles[-1] if panel.titles and panel.header.cells else NO_HEADER
    if not any(circumstances_in(cell, world) or sounds_like_land(cell) for cell in upper.cells[1:]):
        return panel
    over, cells = "", [panel.header.at(0)]
    for column, own in enumerate(panel.header.cells[1:], 1):
        over = upper.at(column) or over
        cells.append(f"{over}, {own}" if over not in ("", own) and circumstances_in(own, world) else own)
    if tuple(cells) == panel.header.cells:
        return panel
    return Panel(panel.titles[:-1], Cells(panel.header.number, tuple(cells)), panel.body)


def _has_roll(row: Cells) -> bool:
    return any(map(is_roll, row.filled))


def _header_words(row: Cells) -> int:
    return sum(is_header_word(cell) and not dice_in(cell) and not truth_in(cell)[0] for cell in set(row.filled))


def _is_header(row: Cells) -> bool:
    """Whether a row is a header wherever it stands, since it names a column of rolls."""
    if len(row.filled) < 2 or _has_roll(row):
        return False
    return heads_rolls(row.filled[0]) or (_header_words(row) > 1 and any(map(heads_rolls, row.filled)))


def _is_first_header(row: Cells, panel: Panel, below: Sequence[Cells], world: WorldWords, marked: bool) -> bool:
    """Whether a row above all others heads them: it is `marked` so, has the words of a header, or is unlike them."""
    if panel.header.cells or _has_roll(row):
        return False
    named = [cell for cell in row.filled if circumstances_in(cell, world)]
    if marked or heads_columns(row.filled) or (len(named) > 1 and 2 * len(named) > len(row.filled)):
        return True
    if len(below) > 1 and stands_out(row.filled[0], [each.filled[0] for each in below]):
        return all(cell[:1].isupper() for cell in row.filled)
    return bool(below) and _has_roll(below[0]) and not set(row.filled) & {"-", "–", "—"}


def _is_title(row: Cells, panel: Panel, below: Sequence[Cells]) -> bool:
    """Whether a row is a title: above a header, above everything, or between rolls that end and rolls that begin."""
    if below and not (panel.header.cells or panel.body or _is_header(row)):
        outranked = len(row.filled) > 1 and _header_words(below[0]) > max(1, _header_words(row))
        if _is_header(below[0]) or (outranked and not _has_roll(below[0])):
            return True
    if _has_roll(row) or _is_header(row):
        return False
    if len(row.filled) > 1:
        set_off = not panel.body or _has_roll(panel.body[-1])
        return set_off and bool(below) and _is_header(below[0])
    if next((_is_header(each) for each in below if len(each.filled) > 1), False):
        return True
    if not (panel.header.cells or panel.body):
        return any(len(each.filled) > 1 and (_has_roll(each) or heads_columns(each.filled)) for each in below)
    return bool(below) and _starts_again(panel, below[0])


def _starts_again(panel: Panel, row: Cells) -> bool:
    """Whether a row has the roll with which the panel began."""
    if len(panel.body) < 2:
        return False
    first, last, following = (read_roll(each.filled[0]) for each in (panel.body[0], panel.body[-1], row))
    return bool(first and following and last and first.low == following.low != last.low)
