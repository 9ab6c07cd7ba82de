"""A key to hexes, rooms or zones: typed, in Markdown, or in columns."""

import re

from wending.engine.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.engine.gazetteer import PLACE_WORD, Gazetteer
from wending.engine.key import MOST_ENTRIES
from wending.formats.imported import Unreadable
from wending.formats.keys.entries import ReadKey
from wending.formats.keys.in_columns import has_place_column, read_grid
from wending.formats.keys.in_lines import TypedKey
from wending.formats.pages import page_of
from wending.formats.pages.blocks import Grid, Line
from wending.formats.pages.inline import plain
from wending.formats.source import Source

_LABELLED = re.compile(rf"(?:{PLACE_WORD} )?(?:-?\d{{3,4}}|\d+[.,]\d+)\b|{PLACE_WORD} \d", re.IGNORECASE)
_PLAINLY = re.compile(rf"{PLACE_WORD} \d|\d{{4}}(?:\s*[:.–—]\s|---|\s-\s|\s[^\"]*\w: \w)", re.IGNORECASE)


def read(source: Source, places: Gazetteer) -> ReadKey:
    """The map settles what can be the name of a place. Raises `Unreadable`."""
    page = page_of(source)
    key = ReadKey(skipped=list(page.skipped))
    typed = TypedKey(key, places)
    for block in page.blocks:
        if isinstance(block, Line):
            typed.add(block)
        elif typed.in_a_section and not has_place_column(block):
            typed.add_text("\n".join(" | ".join(row.filled) for row in block.rows))
        else:
            typed.finish()
            read_grid(key, block, places)
    typed.finish()
    if not key.entries:
        raise source.refusal("no entries were found in it. A key has a line for each, such as: 0302 Ruined mill: rats")
    if len(key.entries) > MOST_ENTRIES:
        raise source.refusal(f"it has more than the limit of {MOST_ENTRIES:,} entries")
    for entry in key.entries:
        names, texts = (entry.at, entry.name, entry.gm_name or ""), (entry.gm_text or "", entry.text or "")
        if max(map(len, names)) > LONGEST_LINE or max(map(len, texts)) > LONGEST_TEXT:
            limits = f"{LONGEST_LINE} characters for a name and {LONGEST_TEXT:,} for a text"
            raise source.refusal(f"the entry at line {entry.line} is over the limit of {limits}")
    return key


def is_clear(source: Source) -> bool:
    """It has a column of places, or entries that are written as no map or table would be."""
    grids, lines = _parts(source)
    labelled = [line for line in lines if _LABELLED.match(line)]
    plainly = sum(bool(_PLAINLY.match(line)) for line in labelled)
    return any(map(has_place_column, grids)) or 0 < len(labelled) <= 3 * plainly


def is_possible(source: Source) -> bool:
    grids, lines = _parts(source)
    firsts = [row.filled[0] for grid in grids for row in grid.rows]
    return is_clear(source) or any(
        _LABELLED.match(line) or re.match(r"[^:]{1,60}: \w", line) for line in lines + firsts
    )


def _parts(source: Source) -> tuple[list[Grid], list[str]]:
    try:
        blocks = page_of(source).blocks
    except Unreadable:
        return [], []
    lines = [plain(block.text[:300]) for block in blocks[:500] if isinstance(block, Line)]
    return [block for block in blocks if isinstance(block, Grid)], lines
