"""A hex map, as chunks."""

from collections.abc import Iterable

from wending.engine.model.world import World
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Fog, HexMap
from wending.maps.layer import Layer
from wending.views.maps.shapes import HexChunk, HexView
from wending.views.viewpoint import Seeing


def _fog(land: HexMap, known: World) -> Layer[Fog]:
    believed = known.map_as(HexMap, land.id)
    return believed.fog if believed else Layer()


def hex_chunks(land: HexMap, now: Seeing, before: Seeing) -> list[HexChunk]:
    fog, old = _fog(land, now.known), before.world.map_as(HexMap, land.id)
    keys = set(land.hexes.chunks)
    if old is not None:
        changed = land.hexes.changed_since(old.hexes) | fog.changed_since(_fog(land, before.known))
        keys = changed | keys if _redrawn(before.world, now.world) else changed
    return _chunks(now.world, land, fog, keys)


def _redrawn(before: World, after: World) -> bool:
    """Whether a terrain type is now drawn as another."""
    old = before.terrain_types()
    return any(name in old and old[name].look != terrain.look for name, terrain in after.terrain_types().items())


def _chunks(world: World, land: HexMap, fog: Layer[Fog], keys: Iterable[Cell]) -> list[HexChunk]:
    looks = {name: terrain.look for name, terrain in world.terrain_types().items()}
    return [
        HexChunk(
            f"{key[0]},{key[1]}",
            [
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
            ],
        )
        for key in sorted(keys)
    ]
