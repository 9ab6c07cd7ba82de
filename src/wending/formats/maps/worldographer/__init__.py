"""Worldographer's hex maps. As with Text Mapper, whose words name the terrain, labels and notes are the GM's."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from xml.etree.ElementTree import Element

from wending.content.maps.draft import HexMapDraft
from wending.formats.imported import ImportedMap, TerrainWord
from wending.formats.left_out import cut, listed, tallied
from wending.formats.limits import check_count
from wending.formats.maps.textmapper.lines import MOST_HEXES
from wending.formats.maps.textmapper.words import meaning_of
from wending.formats.maps.worldographer.features import Keying
from wending.formats.maps.worldographer.file import bare, open_map
from wending.formats.source import Source
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.hex.map import Hex

LONGEST_SIDE = 2000

_BLANK = ("blank", "empty", "border only")
_STRONGEST_FIRST = ("mountains", "hills", "swamp", "jungle", "snow", "desert", "forest", "farmland", "plains")


def read(source: Source, words: Mapping[str, str]) -> ImportedMap | None:
    """The map in a file, or None if it is not Worldographer's."""
    if (root := open_map(source)) is None:
        return None
    orientation, tiles = root.get("hexOrientation", ""), root.find("tiles")
    if orientation not in ("COLUMNS", "ROWS") or tiles is None:
        raise source.refusal("it is not one of Worldographer's maps of hexes, and only those are read")
    numbering = root.find("gridandnumbering")
    numbers = {} if numbering is None else numbering.attrib
    first = _whole(source, numbers, "numberFirstCol", -99, 999), _whole(source, numbers, "numberFirstRow", -99, 999)
    pointy = orientation == "ROWS"
    first_staggered = first[1] if pointy else first[0]
    grid = HexGrid(pointy, "even" if first_staggered % 2 else "odd")

    names, icy = _tiles(source, tiles, root.findtext("terrainmap", ""))
    counts, remapped = Counter(names.values()), {word.lower(): terrain for word, terrain in words.items()}
    terrains = {name: remapped.get(name, _terrain_of(name)) for name in counts}
    kinds = {name: Hex(terrain or "plains") for name, terrain in terrains.items()}
    cells = {(column, row): (column + first[0], row + first[1]) for column, row in names}
    keying = Keying(cells, pointy, tiles.get("viewLevel", "WORLD"))
    features = keying.features(source, root)

    known = {name: name in _BLANK or bool(_terrain_of(name)) for name in counts}
    left = {
        "Hexes with no terrain, taken for plains": sum(counts[name] for name in counts if not terrains[name]),
        "Icy hexes, taken without their ice": icy,
        "Features, labels and notes that are off the map or at another scale": keying.astray,
        "Drawn shapes, roads and rivers among them": len(root.findall("shapes/shape")),
        "Terrain on extra layers": len(root.findall("extraTerrain//terrainAndLocation")),
        "Pages of world information": len(root.findall("informations/information")),
    }
    skipped = (
        *listed("Unknown terrains", [name for name in counts if not (known[name] or name in remapped)]),
        *tallied(left),
        *listed("Drawings with no label that are no known site", sorted(keying.drawings)),
        *_settings_left_out(root, numbers),
    )
    draft = HexMapDraft(source.title, grid, tuple((cells[tile], kinds[name]) for tile, name in names.items()), features)
    found = tuple(TerrainWord(name, terrains[name], count, known[name]) for name, count in counts.most_common())
    return ImportedMap(draft, found, skipped, {"hexes": len(names)})


def _settings_left_out(root: Element, numbering: Mapping[str, str]) -> Iterator[str]:
    if numbering.get("numberOrder") == "ROW_COL":
        yield "Numbers with the row first: here the column comes first."
    if root.get("mapProjection") == "ICOSAHEDRAL":
        yield "The globe's seams: the map's edges do not join."
    yield "Elevations, resources and colours."


def _whole(source: Source, attributes: Mapping[str, str], name: str, least: int, most: int) -> int:
    text = attributes.get(name, "0")
    if not (re.fullmatch(r"-?[0-9]{1,9}", text) and least <= int(text) <= most):
        raise source.refusal(f"its {name} is “{cut(text)}”, and must be from {least} to {most:,}")
    return int(text)


def _tiles(source: Source, tiles: Element, legend: str) -> tuple[dict[Cell, str], int]:
    """Each tile's terrain as the file names it, and how many are icy. Whichever way up, a `tilerow` is a column."""
    width, height = (_whole(source, tiles.attrib, name, 1, LONGEST_SIDE) for name in ("tilesWide", "tilesHigh"))
    check_count(source, width * height, "hexes", MOST_HEXES)
    entries = legend.strip().split("\t")
    terrains = {number.strip(): bare(name) for name, number in zip(entries[::2], entries[1::2], strict=False)}
    columns, names, icy = tiles.findall("tilerow"), {}, 0
    if len(columns) != width:
        raise source.refusal(f"it should have {width:,} columns of hexes, and has {len(columns):,}")
    for column, element in enumerate(columns):
        lines = (element.text or "").strip().splitlines()
        if len(lines) != height:
            raise source.refusal(f"column {column} should have {height:,} hexes, and has {len(lines):,}")
        for row, line in enumerate(lines):
            number, *others = line.strip().split("\t", 3)
            if number not in terrains:
                raise source.refusal(f"column {column}, row {row} has terrain “{cut(number)}”, which it does not list")
            names[column, row] = terrains[number]
            if others[1:2] == ["1"]:
                icy += 1
    return names, icy


def _terrain_of(name: str) -> str:
    """The terrain for a name such as `flat forest mixed heavy`: the lie of the land, and then what grows on it."""
    parts = name.split()
    if parts[:1] == ["water"]:
        return "water"
    meant = {meaning.terrain for word in (*parts, *map("-".join, pairwise(parts))) if (meaning := meaning_of(word))}
    terrain = next((each for each in _STRONGEST_FIRST if each in meant), "")
    return "deep forest" if terrain == "forest" and "heavy" in parts else terrain
