"""A hex map in play."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.content.maps.draft import HexMapDraft
from wending.engine.model.events import Event, FogSet, HexesSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell, terrain_named
from wending.mapping.handler import Brushful, MapHandler, is_news
from wending.mapping.hex.astray import ASTRAY
from wending.mapping.hex.sight import forget_hexes, show_hexes
from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Fog, Hex, HexMap, clearer
from wending.maps.square.map import covered

BLANK_COLUMNS, BLANK_ROWS = 10, 8


class HexHandler(MapHandler[HexMap]):
    @staticmethod
    def blank(name: str) -> HexMapDraft:
        """A stretch of plains."""
        plains = tuple((cell, Hex("plains")) for cell in covered((1, 1), BLANK_COLUMNS, BLANK_ROWS))
        return HexMapDraft(name or "The wilds", HexGrid(), plains)

    def paint(self, table: Table, labels: Sequence[str], brushful: Brushful) -> None:
        if brushful.terrain is not None:
            terrain_named(table, brushful.terrain)
        hexes = (
            (cell, _painted(old, brushful)) for cell in map(hex_cell, labels) if (old := self.land.hexes.get(cell))
        )
        table.record(HexesSet(self.land.id, tuple(hexes)))

    def reveal(self, table: Table, labels: Sequence[str], fog: Fog) -> None:
        show_hexes(table, table.minds, self.land, dict.fromkeys(map(hex_cell, labels), fog), exactly=True)

    def forget(self, table: Table, labels: Sequence[str]) -> None:
        forget_hexes(table, self.land.id, [hex_cell(label) for label in labels])

    def news_from(self, teller: World, known: World, before: World) -> Iterator[Event]:
        land = self.land
        mine, old = (each.map_as(HexMap, land.id) or HexMap("", "", "", land.grid) for each in (known, before))
        hexes = (pair for key in sorted(land.hexes.changed_since(mine.hexes)) for pair in land.hexes.in_chunk(key))
        if news := {cell: each for cell, each in hexes if is_news(each, mine.hexes.get(cell), old.hexes.get(cell))}:
            yield HexesSet(land.id, tuple(news.items()))
        fogs = (pair for key in sorted(land.fog.changed_since(mine.fog)) for pair in land.fog.in_chunk(key))
        drawn = ((cell, fog) for cell, fog in fogs if cell in news or mine.hexes.get(cell))
        if clear := tuple((cell, fog) for cell, fog in drawn if mine.fog.get(cell) != clearer(fog, mine.fog.get(cell))):
            yield FogSet(land.id, clear)

    def halts_for_secret(self, *, from_a_key: bool) -> bool:
        return True

    def drawn_at(self, scene: Scene, feature: Feature) -> Place:
        """Where the group puts a feature.

        A lost group leaves a known feature where its map has it, and puts a new one wherever it drew that hex.
        """
        group = scene.group
        if not group.believes:
            return feature.place
        if known := scene.known.features.get(feature.id):
            return known.place
        astray = scene.mark(ASTRAY, group)
        seen = feature.place == group.place or (astray and feature.place.label in astray.seen)
        return scene.world.reckoned(group, feature.place) if seen else feature.place


def _painted(found: Hex, brushful: Brushful) -> Hex:
    if brushful.terrain is not None:
        found = replace(found, terrain=brushful.terrain)
    if brushful.region is not None:
        found = replace(found, region=brushful.region)
    if brushful.crossing is not None:
        found = replace(found, crossing=None if brushful.crossing == "none" else brushful.crossing)
    return found
