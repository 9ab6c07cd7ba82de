"""Showing a hex map."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.box import box_round, holds
from wending.maps.hex.grid import SIDES, Cell, cell_of, label_of
from wending.maps.hex.map import Fog, Hex, HexMap
from wending.maps.layer import Layer
from wending.right_of_way import give_way
from wending.views.drawing.hexes import PAINTER, draw_hexes
from wending.views.drawing.svg_painter import Drawing
from wending.views.maps.presenter import NOTHING_SEEN, PlaceFacts, Presenter
from wending.views.maps.shapes import Chunk, HexChunk, HexMapInfo, HexView, PlaceHit
from wending.views.viewpoint import VisibleWorld

if TYPE_CHECKING:
    from wending.views.maps.tiles import Mosaic, Tiles

MOST_DRAWN = 2500
"""The most hexes that are drawn round a trail, which come to about a megabyte."""


class HexPresenter(Presenter[HexMap]):
    def info(self) -> HexMapInfo:
        return HexMapInfo(self.land.id, self.land.name, self.land.grid)

    def chunks(self, now: VisibleWorld, before: VisibleWorld = NOTHING_SEEN) -> Iterator[Chunk]:
        land = self.land
        fog, old = _fog(land, now.known), before.world.map_as(HexMap, land.id)
        if old is None:
            return _chunks(now.world, land, fog, land.hexes.chunks)
        keys = land.hexes.changed_since(old.hexes) | fog.changed_since(_fog(land, before.known))
        if _looks_changed(before.world, now.world):
            keys |= set(land.hexes.chunks)
        return _chunks(now.world, land, fog, keys)

    def place_facts(self, now: VisibleWorld) -> PlaceFacts:
        hexes, fog = self.land.hexes, _fog(self.land, now.known)
        return {
            label_of(cell): {"terrain": each.terrain, "fog": fog.get(cell) or "unknown"} for cell, each in hexes.items()
        }

    def drawing(self, world: World) -> Drawing:
        return draw_hexes(world, self.land)

    def near(self, labels: Collection[str], margin: float) -> "HexPresenter":
        """The hexes in the box round these places. If those are over `MOST_DRAWN`, the furthest are left out."""
        grid, hexes = self.land.grid, self.land.hexes
        ring = {cell for label in labels if (cell := cell_of(label))}
        # A hex whose centre is outside the box may reach into it, and a sheet has a border round the hexes.
        box, kept = box_round(map(grid.centre, ring), margin / PAINTER.unit + 2), set(ring)
        while ring:
            give_way()
            beside = {grid.neighbour(cell, side) for cell in ring for side in SIDES} - kept
            ring = {cell for cell in beside if holds(box, grid.centre(cell))}
            if len(kept) + len(ring) > MOST_DRAWN:
                break
            kept |= ring
        return HexPresenter(replace(self.land, hexes=Layer[Hex]().put((cell, hexes.get(cell)) for cell in kept)))

    def steps(self, start: str, end: str) -> list[str]:
        here, there = cell_of(start), cell_of(end)
        return [end] if here and there and self.land.grid.distance(here, there) == 1 else []

    def explored(self) -> HexMap:
        return replace(self.land, fog=Layer[Fog]().put((cell, "visited") for cell, _ in self.land.hexes.items()))

    def mosaic(self, tiles: "Tiles", truth: World) -> "Mosaic | None":
        if not any(each.patch for chunk in self.land.hexes.chunks.values() for each in chunk if each):
            return None
        return tiles.of_patches(self.land)

    def search(self, text: str, matches: Callable[[str], bool]) -> Iterator[PlaceHit]:
        """Find a hex by its label, and regions by their names. A region is found at the middle one of its hexes."""
        yield from super().search(text, matches)
        land = self.land
        for region in sorted(name for name in land.regions if matches(name)):
            if cells := [cell for cell, each in land.hexes.items() if each.region == region]:
                middle = Place(land.id, label_of(cells[len(cells) // 2]))
                yield PlaceHit(middle, region, "landmark", f"A region of {land.name}")

    def believed_label(self, state: State, group: Group, label: str) -> str:
        """A group's label for a true hex, which differs from the true one while it is lost."""
        return state.world.reckoned(group, Place(self.land.id, label)).label

    def true_label(self, state: State, group: Group, label: str) -> str:
        return state.world.truly(group, Place(self.land.id, label)).label


def _fog(land: HexMap, known: World) -> Layer[Fog]:
    believed = known.map_as(HexMap, land.id)
    return believed.fog if believed else Layer()


def _looks_changed(before: World, after: World) -> bool:
    """Whether a terrain type is now drawn as another."""
    old = before.terrain_types()
    return any(name in old and old[name].look != terrain.look for name, terrain in after.terrain_types().items())


def _chunks(world: World, land: HexMap, fog: Layer[Fog], keys: Iterable[Cell]) -> Iterator[Chunk]:
    looks = {name: terrain.look for name, terrain in world.terrain_types().items()}
    for key in sorted(keys):
        give_way()
        hexes = [
            HexView(
                label_of(cell),
                it.terrain,
                looks[it.terrain],
                fog.get(cell) or "unknown",
                it.ways,
                it.edges,
                it.crossing,
                it.region,
                it.patch,
            )
            for cell, it in land.hexes.in_chunk(key)
        ]
        yield HexChunk(f"{key[0]},{key[1]}", hexes)
