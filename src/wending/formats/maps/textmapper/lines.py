"""Text Mapper's syntax: each line of a file, sorted by what it says."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from wending.formats.source import Source
from wending.maps.hex.grid import Cell

MOST_LINES = 500_000
MOST_HEXES = 250_000
LONGEST_LINE = 10_000
"""The longest line of a hex or a path. Drawings in styling lines run far longer, and are not read."""

_POINT = r"(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d{2,4}))?|(-?\d\d)(-?\d\d)(\d\d)?)"
_POINTS = re.compile(rf"{_POINT}(?:-{_POINT})*+", re.ASCII)
_NEXT_POINT = re.compile(rf"{_POINT}-?", re.ASCII)
_NEAR_MISS = re.compile(r"[-(]?[OolI]{0,3}\d")
_STYLING = re.compile(r"<|(?:text|glow|label|license|other|url)\s|\S++\s++(?:attributes|path|lib|xml)\s")
_DRAWING = re.compile(r'[<>="]|^[\d\s.,MLCZmlcz-]+$')
_FENCE = re.compile(r"(?:`{3,}|~{3,})\s*text-?mapper")
_TOKEN = re.compile(
    r"""
    \#.*
    | (?:(?P<tag>\w++)=)?
      (?P<label>
          ["“][^"“”]*+ ["“][^\W\d] .* ["”]  # Quotes within quotes.
        | ["“”][^"”]*+["”] | „[^"“”]*+["“”] | «[^»]*+» | ['‘].*['’]
        | ["“”„«'‘].*
      )
      \s*+ \d*+ (?:\s*+[a-z]++\([^()]*+\))*+  # The label's size and transforms.
    | (?P<word> deep\ forest\b | [^\s,;"“”„«]++ )
    """,
    re.VERBOSE | re.IGNORECASE,
)


class HexLine(NamedTuple):
    cell: Cell
    words: tuple[str, ...]
    labels: tuple[str, ...]


class PathLine(NamedTuple):
    number: int
    levels: set[int]
    waypoints: list[Cell]
    word: str
    labels: tuple[str, ...]


@dataclass
class Lines:
    """A Text Mapper file's lines, by kind.

    `levels` holds the hexes of each level. `mistyped` and `strange` hold what is no statement, by line number.

    `options` have their line numbers too. `prose` counts the strange lines that cannot be part of a drawing.
    """

    levels: dict[int, list[HexLine]] = field(default_factory=dict)
    paths: list[PathLine] = field(default_factory=list)
    includes: list[str] = field(default_factory=list)
    options: dict[str, int] = field(default_factory=dict)
    styling: int = 0
    prose: int = 0
    mistyped: dict[int, str] = field(default_factory=dict)
    strange: list[int] = field(default_factory=list)
    outside: list[int] = field(default_factory=list)


@lru_cache(maxsize=1)
def sort_lines(source: Source) -> Lines:
    """A file's lines, sorted by what each states.

    Raises `Unreadable` past a limit. The newest is remembered, since a file is first recognised and then read.
    """
    rows = source.text.splitlines()
    if len(rows) > MOST_LINES:
        raise source.refusal(f"it has more than the limit of {MOST_LINES:,} lines")
    lines = Lines()
    cells: set[Cell] = set()
    for number, row in _statements(rows, lines):
        if not row or row.startswith("#"):
            continue
        head = row.split(maxsplit=1)[0]
        rest = row[len(head) :].lstrip()
        if _NEAR_MISS.match(head) and len(row) > LONGEST_LINE:
            raise source.refusal(f"line {number} is longer than the limit of {LONGEST_LINE:,} characters")
        points = _points(head)
        if len(points) == 1:
            [(cell, level)] = points
            lines.levels.setdefault(level, []).append(HexLine(cell, *_words_and_labels(rest)))
            cells.add(cell)
            if len(cells) > MOST_HEXES:
                raise source.refusal(f"it has more than the limit of {MOST_HEXES:,} hexes")
        elif points and (said := _words_and_labels(rest))[0]:
            levels, waypoints = {level for _, level in points}, [cell for cell, _ in points]
            lines.paths.append(PathLine(number, levels, waypoints, said[0][0], said[1]))
        elif _NEAR_MISS.match(head):
            lines.mistyped[number] = row
        elif head.lower() == "include" and rest:
            lines.includes.append(rest)
        elif head.lower() == "option" and rest:
            lines.options[rest.split()[0].lower()] = number
        elif _STYLING.match(row):
            lines.styling += 1
        else:
            lines.strange.append(number)
            if not _DRAWING.search(row):
                lines.prose += 1
    return lines


def _statements(rows: list[str], lines: Lines) -> list[tuple[int, str]]:
    """The numbered lines of the map. In an Obsidian note, those are the lines of its first `text-mapper` block."""
    numbered = list(enumerate(map(str.strip, rows), 1))
    opening = next((number for number, row in numbered if _FENCE.fullmatch(row)), None)
    if opening is None:
        return numbered
    block = list(takewhile(lambda each: not each[1].startswith(("```", "~~~")), numbered[opening:]))
    lines.outside = [number for number, row in numbered[: opening - 1] + numbered[opening + len(block) + 1 :] if row]
    return block


def _points(head: str) -> list[tuple[Cell, int]]:
    """The cells and levels in `0101`, `-01-02`, `010102`, `100.100` or a run of them, or none if it is not that."""
    head = head.replace("–", "-").replace("−", "-")
    if not _POINTS.fullmatch(head):
        return []
    numbers = ([int(part) for part in point if part] for point in _NEXT_POINT.findall(head))
    return [((column, row), level[0] if level else 0) for column, row, *level in numbers]


@lru_cache(maxsize=1024)
def _words_and_labels(rest: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words and the labels that follow a line's coordinates.

    A quote that is never closed runs to the end of the line, so that no word of a label is taken for a drawing.
    """
    words, labels, notes = [], [], []
    for token in _TOKEN.finditer(rest):
        if token["word"]:
            words.append(token["word"].lower().replace(" ", "-"))
        elif token["label"] and (label := _unquoted(token["label"])):
            if token["tag"] is None:
                labels.append(label)
            elif token["tag"] == "name":
                labels.insert(0, label)
            else:
                notes.append(f"{token['tag']}: {label}")
    return tuple(words), (*labels, *notes)


def _unquoted(label: str) -> str:
    closers = "'’" if label[0] in "'‘" else '"“”»'
    return (label[1:-1] if label[-1] in closers else label[1:]).strip()
