"""A hex map, as chunks and markers."""

from collections.abc import Iterable

from wending.engine.world import World
from wending.maps.grid import Cell, label_of
from wending.maps.hexes import Fog, HexMap
from wending.maps.layer import Layer
from wending.views.parts import Chunk, HexView, MapInfo, Marker


def map_info(land: HexMap) -> MapInfo:
    return MapInfo(land.id, land.name, land.kind, land.grid)


def fog_of(land: HexMap, known: World) -> Layer[Fog]:
    return known.maps[land.id].fog if land.id in known.maps else Layer()


def chunks(world: World, land: HexMap, fog: Layer[Fog], keys: Iterable[Cell]) -> list[Chunk]:
    looks = {name: terrain.look for name, terrain in world.terrain_types().items()}
    return [
        Chunk(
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
                )
                for cell, it in land.hexes.in_chunk(key)
            ],
        )
        for key in sorted(keys)
    ]


def markers(world: World, land: HexMap, known: World) -> list[Marker]:
    return [
        Marker(each.id, place.label, each.gm_name or each.name, each.icon, each.visibility, each.id in known.features)
        for place in sorted(place for place in world.keyed if place.map == land.id)
        for each in world.features_at(place)
    ]
