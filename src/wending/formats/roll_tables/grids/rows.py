"""The rows of one table in a grid, once the role of each column is known."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple
from unicodedata import normalize

from msgspec import structs

from wending.content.roll_tables.text import HOURS, Roll, Written, worded
from wending.engine.rules.arguments import as_label
from wending.engine.rules.command import Denied
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Cells, join_filled
from wending.formats.pages.headers import OF_TABLES, header_word
from wending.formats.roll_tables.cells import ALWAYS, DATE, NEVER, count_in, hour_in, rolls_in, truth_under, weight_in
from wending.formats.roll_tables.circumstances import WorldWords, circumstances_in, with_seasons_listed
from wending.formats.roll_tables.found import Findings, Found, Role, has_a_range, lows_rise
from wending.formats.roll_tables.grids.panels import Panel
from wending.formats.roll_tables.grids.roles import taken_as

_MOST_GROUPS = 500
_ANYWHERE = "Anywhere else"
_TOTALS = ("total", "totals", "grand total", "sum")


class _Row(NamedTuple):
    cells: Cells
    written: Written
    weight: Fraction


class Layout(NamedTuple):
    """Where one table is in a panel: its column of `odds`, which are rolls or weights, and those of its `result`."""

    panel: Panel
    roles: Mapping[int, Role]
    odds: int | None
    result: Sequence[int]


def read_rows(findings: Findings, layout: Layout, found: Found) -> list[Found]:
    """The table with its rows, or a copy of it for each terrain, season or hour that they name."""
    roles, odds = layout.roles, layout.odds
    rows = list(_rows(findings, layout, found.label))
    if not rows:
        return []
    written = [row.written for row in rows]
    rolled = odds is not None and roles[odds] == "roll"
    found.sure |= has_a_range(written)
    found.casual = odds is None and len(roles) > 1 and not (found.dice or found.label or found.block_id)
    kinds = ("terrain", "season") if rolled else ("terrain", "season", "hour")
    sorting = {at: role for at, role in sorted(roles.items()) if role in kinds}
    restarts = len({row.roll for row in written}) < len(rows) or not lows_rise(written)
    tables = []
    for labels, own in _groups(rows, sorting, findings.reading.world, fill_down=rolled and restarts).items():
        label = join_filled(", ", found.label, *labels)
        table = replace(found, label=label, written=[row.written for row in own], casual=found.casual and not labels)
        for each in labels:
            named = circumstances_in(each, findings.reading.world)
            table.circumstances = named.within(table.circumstances)
            if each == _ANYWHERE:
                table.anywhere = True
            elif not named:
                unknown = f"{quoted(each)} is no one terrain, region, season or hour here, and only names the table"
                table.guess(f"Line {table.line}: {unknown}.")
        if odds is not None and not rolled:
            _weigh(table, [row.weight for row in own])
        elif rolled and len(own) < len(rows) and not restarts:
            table.weights = [row.weight for row in own]
            table.guess(f"Line {own[0].cells.number}: its rows are taken from a longer table, and renumbered.")
        if labels and table.circumstances.when != "always":
            table.written = [structs.replace(row, when="always") for row in table.written]
        tables.append(table)
    return tables


def _weigh(table: Found, weights: list[Fraction]) -> None:
    """Give a table its weights. Chances that rise to exactly 1 or 100% are taken as running totals."""
    steps = [weight - before for before, weight in pairwise([Fraction(), *weights])]
    if len(weights) > 2 and weights[-1] in (1, 100) and min(steps) > 0:
        table.weights = steps
        table.guess(f"Line {table.line}: its chances are taken as running totals.")
    else:
        table.weights = weights


def _groups(
    rows: Sequence[_Row], sorting: Mapping[int, Role], world: WorldWords, *, fill_down: bool
) -> dict[tuple[str, ...], list[_Row]]:
    """The rows under each terrain, season or hour. An empty cell means all of them, or with `fill_down` as above.

    `sorting` has each such column. The terrains, seasons or hours that no row names share a table.
    """
    named: list[list[list[str]]] = []
    spellings: dict[str, str] = {}
    for row in rows:
        cells = [with_seasons_listed(row.cells.at(column), world) for column in sorting]
        own = [[] if ALWAYS.fullmatch(cell) else _names(cell, spellings) for cell in cells]
        if fill_down and named:
            own = [names if cell else above for cell, names, above in zip(cells, own, named[-1], strict=True)]
        named.append(own)
    every = []
    for index, role in enumerate(sorting.values()):
        names = list(dict.fromkeys(name for own in named for name in own[index]))
        if role == "terrain":
            names.append(_ANYWHERE if names else "")
        elif len(names) < (len(world.seasons) if role == "season" else len(HOURS)) or not names:
            names.append("")
        every.append(names)
    groups = defaultdict(list)
    for row, own in zip(rows, named, strict=True):
        for labels in product(*(names or all_names for names, all_names in zip(own, every, strict=True))):
            groups[tuple(label for label in labels if label)].append(row)
            if len(groups) > _MOST_GROUPS:
                raise Denied(f"Line {row.cells.number}: the rows name more than {_MOST_GROUPS} terrains and seasons.")
    return groups


def _names(cell: str, spellings: dict[str, str]) -> list[str]:
    """The names in a cell, each as it was first written. `spellings` has those, and gains any that are new."""
    parts = re.split(r"[,/;&\n]| and | or ", normalize("NFKC", cell), maxsplit=30)
    names = [name for part in parts if (name := as_label(part.strip(" .")))]
    return list(dict.fromkeys(spellings.setdefault(name.casefold().removesuffix("s"), name) for name in names))


def _rows(findings: Findings, layout: Layout, label: str) -> Iterator[_Row]:
    """Each row that has a result, and a roll or a weight if the table has those. Any other is reported."""
    panel, roles, odds, _ = layout
    under = f" under {label}" if label else ""
    shares_results = odds is not None and len(taken_as(roles, roles[odds])) > 1
    for row in panel.body:
        cell, written = row.at(odds), _written(row, layout)
        if NEVER.fullmatch(cell) and (written is None or shares_results):
            continue
        if written is None:
            findings.skipped.append(f"Line {row.number} has no result{under}.")
        elif row is panel.body[-1] and row.filled[0].casefold().rstrip(":") in _TOTALS:
            findings.skipped.append(f"Line {row.number} is a total.")
        elif odds is None:
            yield _Row(row, written, Fraction(1))
        elif roles[odds] == "weight":
            if weight := weight_in(cell):
                yield _Row(row, written, weight)
            elif weight is None or not shares_results:
                findings.skipped.append(f"Line {row.number} has no weight above 0: {quoted(' '.join(row.filled))}.")
        elif rolls := _rolls(row, cell, roles):
            for roll in rolls:
                yield _Row(row, structs.replace(written, roll=roll), Fraction(roll.width))
        else:
            findings.skipped.append(f"Line {row.number} has no roll that can be read: {quoted(' '.join(row.filled))}.")


def _rolls(row: Cells, cell: str, roles: Mapping[int, Role]) -> list[Roll]:
    if DATE.fullmatch(cell):
        raise Denied(
            f"Line {row.number} has the date {quoted(cell)} where a roll should be. "
            "A spreadsheet makes dates of ranges such as 1-2: set that column to text, and type them again."
        )
    highs = [row.at(at) for at, role in roles.items() if role == "roll-to" and row.at(at)]
    return rolls_in("-".join([cell, *highs[:1]]))


def _written(row: Cells, layout: Layout) -> Written | None:
    """A row's result, if any. A number appearing goes before it, and whatever has no other use goes in its notes."""
    header = layout.panel.header
    if not (words := join_filled(", ", *map(row.at, layout.result))):
        return None
    written = worded(row.number, None, words)
    notes = [written.notes]
    for column, role in sorted(layout.roles.items()):
        if NEVER.fullmatch(cell := row.at(column)):
            continue
        if role == "number":
            written = structs.replace(written, text=f"{count_in(cell)} {written.text}")
        elif role == "hour" and (when := hour_in(cell)):
            written = structs.replace(written, when=when)
        elif role == "truth" and (said := truth_under(header.at(column), cell))[0]:
            written = structs.replace(written, truth=said[0])
            notes.append(said[1])
        elif role in ("notes", "hour", "truth"):
            bare = header_word(header.at(column)) in ("", "description", *OF_TABLES["notes"])
            notes.append(cell if bare else f"{header.at(column)}: {cell}")
    return structs.replace(written, notes=join_filled("; ", *notes))
