"""Text Mapper's hex maps. Labels are the GM's: none reaches anything that a player is told."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, pairwise

from wending.content.maps.draft import FeatureDraft, HexMapDraft
from wending.engine.model.icons import PlaceIcon
from wending.formats.imported import ImportedMap, TerrainWord, Unreadable
from wending.formats.left_out import MOST_LISTED, cut, listed, tallied
from wending.formats.maps.textmapper.lines import Lines, PathLine, sort_lines
from wending.formats.maps.textmapper.words import Site, meaning_of, terrain_of, way_of
from wending.formats.source import Source
from wending.maps.hex.grid import Cell, HexGrid, label_of
from wending.maps.hex.map import Edge, Hex, lay_edge, lay_way

MOST_BYTES = 16 * 2**20
MOST_WORDS = 5_000
MOST_PATH_STEPS = 250_000
"""The most hexes that all paths together may run through."""

_PAST_A_LIMIT = 0.6
"""The fit of a file that would be refused as a map: enough for that to be said, unless it is surely something else."""
_OBEYED = ("horizontal", "swap-even-odd")

_SIDES = (5, 0, 1, 2, 3, 4)
"""Text Mapper counts sides clockwise from the north-west."""

_CLIFFS = {f"cliff{number}": side for number, side in enumerate(_SIDES)}
_SQUARE_CLIFFS = {f"cliffs{number}" for number in range(4)}
_SQUARE_TILES = re.compile(r"(?:\bsquare|\bgridmapper)\.txt$")

_Stack = tuple[str, ...]


def read(source: Source, words: Mapping[str, str]) -> ImportedMap | None:
    """The lowest level of the map, or None if the source is not Text Mapper's."""
    lines = _lines(source)
    if not _is_a_map(lines):
        return None
    level = min(lines.levels)
    grid = HexGrid(pointy="horizontal" in lines.options, shoved="odd" if "swap-even-odd" in lines.options else "even")
    stacks, labels = _gather(lines, level)
    counts = Counter(word for stack in stacks.values() for word in stack if word not in _CLIFFS)
    paths = [path for path in lines.paths if path.levels == {level}]
    _check(source, lines, counts, paths, grid)

    remapped = {word.lower(): terrain for word, terrain in words.items()}
    hexes = _hexes(stacks, remapped, grid)
    features = [feature for cell in hexes for feature in _features(cell, stacks[cell], labels.get(cell, []))]
    astray = []
    for path in paths:
        if kind := way_of(path.word):
            cells = list(_walk(path.waypoints, grid))
            lay_way(hexes, grid, kind, cells)
            if not (on_map := [cell for cell in cells if cell in hexes]):
                astray.append(str(path.number))
            elif path.labels:
                features.append(_secret(on_map[len(on_map) // 2], [*path.labels, f"The name of this {kind}."], "pin"))

    found = tuple(_word(word, counts[word], remapped) for word in sorted(counts, key=lambda w: (-counts[w], w)))
    bare = sum(count for stack, count in Counter(stacks.values()).items() if not terrain_of(stack, remapped))
    skipped = (
        *_unread(lines),
        *listed("Unknown words, not taken for terrain", [w.word for w in found if not (w.known or w.word in remapped)]),
        *tallied({"Hexes with no terrain word, taken for plains": bare}),
        *listed("Paths that never touch the map, on lines", astray),
        *_left_out(lines, level),
    )
    draft = HexMapDraft(source.title, grid, tuple(hexes.items()), tuple(features))
    return ImportedMap(draft, found, skipped, {"hexes": len(hexes)})


def fit(source: Source) -> float:
    """The share of a file's lines that read as a map. A hex of words that are not known counts for half."""
    try:
        lines = _lines(source)
    except Unreadable:
        return _PAST_A_LIMIT
    if not _is_a_map(lines):
        return 0
    hexes = [line for level in lines.levels.values() for line in level]
    stacks, tabbed = Counter(line.words for line in hexes), "\t" in source.text[:200]
    known = sum(
        count for words, count in stacks.items() if (all(map(meaning_of, words)) if tabbed else _is_drawing(words))
    )
    others = len(lines.paths) + len(lines.includes) + len(lines.options) + lines.styling
    share = ((len(hexes) + known) / 2 + others) / (len(hexes) + others + len(lines.mistyped) + lines.prose)
    return max(share, 0.9) if lines.includes or lines.options or lines.outside else share


def _is_drawing(words: _Stack) -> bool:
    """Whether a hex's words are mostly those of tiles, as `dark forest` and `forest: wolves` are not."""
    return not words or (
        2 * sum(map(bool, map(meaning_of, words))) > len(words) and not re.search("[:.]", "".join(words))
    )


def _lines(source: Source) -> Lines:
    if len(source.content) > MOST_BYTES:
        raise source.refusal(f"it is no battle map, and larger than the limit of {MOST_BYTES // 2**20} MB for others")
    return sort_lines(source)


def _is_a_map(lines: Lines) -> bool:
    """Whether there is a hex of known words, or else mostly short hex lines. Prose can start a line with a year."""
    hexes = [line for level in lines.levels.values() for line in level]
    if any(line.words and all(map(meaning_of, line.words)) for line in hexes):
        return True
    short = sum(
        bool(line.words or line.labels) and len(line.words) <= 4 and not re.search(r"[^\w-]", "".join(line.words))
        for line in hexes
    )
    return short > 0 and 2 * short >= len(hexes) + len(lines.mistyped) + len(lines.strange)


def _gather(lines: Lines, level: int) -> tuple[dict[Cell, _Stack], dict[Cell, list[str]]]:
    """Each hex's words from the bottom up, and its labels. A later line draws on top of an earlier one."""
    words: dict[Cell, list[str]] = {}
    labels: dict[Cell, list[str]] = {}
    for line in lines.levels[level]:
        words.setdefault(line.cell, []).extend(line.words)
        if line.labels:
            labels.setdefault(line.cell, []).extend(line.labels)
    return {cell: tuple(dict.fromkeys(words[cell][::-1]))[::-1] for cell in sorted(words)}, labels


def _check(source: Source, lines: Lines, words: Collection[str], paths: list[PathLine], grid: HexGrid) -> None:
    signs = [name for name in lines.includes if _SQUARE_TILES.search(name)] + sorted(_SQUARE_CLIFFS.intersection(words))
    if signs:
        raise source.refusal(f"it is a square Text Mapper map (it uses {cut(signs[0])}), and only hex maps are read")
    if len(words) > MOST_WORDS:
        raise source.refusal(f"it has more than the limit of {MOST_WORDS:,} different words")
    steps = 0
    for path in paths:
        steps += sum(max(1, grid.distance(*leg)) for leg in pairwise(path.waypoints))
        if steps > MOST_PATH_STEPS:
            raise source.refusal(f"at line {path.number} its paths pass the limit of {MOST_PATH_STEPS:,} hexes in all")


def _hexes(stacks: dict[Cell, _Stack], remapped: Mapping[str, str], grid: HexGrid) -> dict[Cell, Hex]:
    @cache
    def hex_of(stack: _Stack) -> Hex:
        crossings = (meaning.crossing for meaning in map(meaning_of, stack) if meaning and meaning.crossing)
        return Hex(terrain_of(stack, remapped) or "plains", crossing=next(crossings, None))

    hexes = {cell: hex_of(stack) for cell, stack in stacks.items()}
    for cell, stack in stacks.items():
        for word in stack:
            if word in _CLIFFS:
                lay_edge(hexes, grid, cell, Edge("cliff", _CLIFFS[word]))
    return hexes


def _walk(waypoints: Sequence[Cell], grid: HexGrid) -> Iterator[Cell]:
    """The hexes that Text Mapper draws a path through, which are not always those of `HexGrid.line`.

    Each step takes the neighbour whose column and row numbers are nearest to the next waypoint's.
    """
    here = waypoints[0]
    yield here
    for column, row in waypoints[1:]:
        while True:
            around = (grid.neighbour(here, side) for side in _SIDES)
            here = min(around, key=lambda cell: (cell[0] - column) ** 2 + (cell[1] - row) ** 2)
            yield here
            if here == (column, row):
                break


def _features(cell: Cell, stack: _Stack, labels: list[str]) -> Iterator[FeatureDraft]:
    """The topmost settlement, then the other sites. The first of them holds the labels."""
    sites: list[Site] = [meaning.site for meaning in map(meaning_of, stack) if meaning and meaning.site]
    sites = [site for site in sites if site.settlement][-1:] + [site for site in sites if not site.settlement]
    if labels and not sites:
        yield _secret(cell, labels, "landmark")
    for index, site in enumerate(dict.fromkeys(sites)):
        name, *notes = dict.fromkeys(labels) if labels and index == 0 else [""]
        yield FeatureDraft(
            label_of(cell),
            site.name,
            site.icon,
            site.visibility,
            gm_name=name,
            gm_text="\n".join(notes),
            settlement=site.settlement,
        )


def _secret(cell: Cell, labels: list[str], icon: PlaceIcon) -> FeatureDraft:
    name, *notes = dict.fromkeys(labels)
    return FeatureDraft(label_of(cell), name, icon, "secret", gm_text="\n".join(notes))


def _word(word: str, hexes: int, remapped: Mapping[str, str]) -> TerrainWord:
    return TerrainWord(word, terrain_of([word], remapped), hexes, known=meaning_of(word) is not None)


def _unread(lines: Lines) -> Iterator[str]:
    for number, row in islice(lines.mistyped.items(), MOST_LISTED):
        yield f"Line {number} looks like a mistyped hex or path: {cut(row)}"
    yield from listed("More lines that look mistyped", [str(number) for number in lines.mistyped][MOST_LISTED:])
    yield from listed("Lines that were not understood", [str(number) for number in lines.strange])


def _left_out(lines: Lines, level: int) -> Iterator[str]:
    others = Counter(path.word for path in lines.paths if not way_of(path.word))
    yield from listed("Paths that are no road, trail, river or canyon", [f"{w} ({n})" for w, n in others.items()])
    levels = {*lines.levels, *(other for path in lines.paths for other in path.levels)} - {level}
    yield from listed(f"Only level {level:02d} was read. Levels left out", [f"{n:02d}" for n in sorted(levels)])
    yield from listed("Included files, which are never fetched", list(dict.fromkeys(lines.includes)))
    unobeyed = [f"{name} (line {number})" for name, number in lines.options.items() if name not in _OBEYED]
    yield from listed("Options that only change how it is drawn", unobeyed)
    yield from listed("Lines of the note outside its first map", [str(number) for number in lines.outside])
    if lines.styling:
        yield f"Lines of styling and drawing: {lines.styling:,}."
