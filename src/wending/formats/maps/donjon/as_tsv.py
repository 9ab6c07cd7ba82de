"""A donjon dungeon as a sheet of letters: F for floor, D for a door, S for stairs, and nothing for rock."""

import re
from collections.abc import Mapping

from wending.content.maps.draft import SquareMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.left_out import listed
from wending.formats.limits import LONGEST_SIDE, check_size
from wending.formats.maps.donjon.floor import DOWN, UP, arrival_of, door_at, stairs_at, walled
from wending.formats.source import Source

LARGEST_SHEET = 16 * LONGEST_SIDE**2
"""The longest text that is taken for a sheet, in characters."""

_PARTING = re.compile(r"[\t,;|]")
_SIGN = re.compile(r"F|D[SP]?[TBLR]|SUU?|SDD?")
_STAIRS = {"SU": UP, "SD": DOWN}


def read(source: Source, _: Mapping[str, str]) -> ImportedMap | None:
    """The map in a file, or None if it is no such sheet. A spreadsheet may have saved it with commas or semicolons."""
    if len(source.text) > LARGEST_SHEET or not re.search(r"[Ff][\" ]*[\t,;|][\" ]*[Ff]\b", source.text):
        return None
    rows = [[cell.strip(' \xa0"').upper() for cell in _PARTING.split(line)] for line in source.text.splitlines()]
    first = next((number for number, row in enumerate(rows) if any(map(_SIGN.fullmatch, row))), 0)
    # A row of rock has its tabs, and so counts. An empty line does not, nor does a title with the rows that set it off.
    titles = [" ".join(cell for cell in row if cell) for row in rows[:first] if any(row)]
    rock = [row for row in rows[:first] if row[1:] and not any(row)]
    rows = (rock[:1] if titles else rock) + [row for row in rows[first:] if row != [""]]
    signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign}
    floor = {cell: sign for cell, sign in signs.items() if _SIGN.fullmatch(sign)}
    if not floor or len(floor) < 0.8 * len(signs):
        return None
    width, height = (max(axis) + 1 for axis in zip(*floor, strict=True))
    check_size(source, width, height)

    features = [
        door_at(cell, floor, secret=sign[1] == "S", barred=sign[1] == "P")
        for cell, sign in floor.items()
        if sign[0] == "D"
    ]
    features += [stairs_at(cell, _STAIRS[sign]) for cell, sign in floor.items() if sign in _STAIRS]
    strange = [f"{sign} at {x},{y}" for (x, y), sign in signs.items() if (x, y) not in floor]
    skipped = (
        *listed("Lines above the map", titles),
        *listed("Unknown signs, taken for rock", strange),
        "Rooms' contents, locks and traps, which only donjon's JSON holds.",
    )
    draft = SquareMapDraft(source.title, (), features=tuple(features), arrival=arrival_of(features, next(iter(floor))))
    return walled(source, draft, floor, (width, height), skipped)
