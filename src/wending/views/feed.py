"""One connection's updates: the parts of its view that have changed since it was last sent them."""

from collections.abc import Sequence

from wending.engine.world import World
from wending.journal.history import Told
from wending.maps.grid import Cell
from wending.maps.hexes import HexMap
from wending.views.hex_map import chunks, fog_of, map_info, markers
from wending.views.log import log_page, page_count, told_on
from wending.views.now import now
from wending.views.parts import Chunk, LogPage, MapInfo, Marker, Now, Ping, Update
from wending.views.vantage import Vantage

FIRST_PAGES = 2


class Feed:
    """Worlds share whatever has not changed, so a change is found by identity, without building the part again."""

    def __init__(self) -> None:
        self._version = 0
        self._now: Now | None = None
        self._start(None)

    def _start(self, info: MapInfo | None) -> None:
        self._info = info
        self._world = self._known = World()
        self._markers: list[Marker] = []
        self._pages: dict[int, Sequence[Told]] = {}

    def update(self, vantage: Vantage, pings: Sequence[Ping] = ()) -> Update | None:
        """None if nothing in the view has changed."""
        scene, land = vantage.scene, vantage.land
        info = map_info(land) if land else None
        if fresh := not self._version or info != self._info:
            self._start(info)
        known = scene.known if scene.group_id else scene.world
        new_chunks = self._chunks(scene.world, land, known) if land else []
        new_markers = self._new_markers(scene.world, land, known) if land else None
        self._world, self._known = scene.world, known
        present, count = now(vantage), page_count(vantage.log)
        shortened = any(page >= count for page in self._pages)
        pages = self._log(vantage.log, count)
        if not (fresh or present != self._now or new_chunks or new_markers is not None or pages or shortened or pings):
            return None
        changed, self._now = fresh or present != self._now, present
        self._version += 1
        return Update(
            self._version,
            fresh,
            present if changed else None,
            info if fresh else None,
            new_chunks,
            new_markers,
            count,
            pages,
            list(pings),
        )

    def _chunks(self, world: World, land: HexMap, known: World) -> list[Chunk]:
        before, fog = self._world.maps.get(land.id), fog_of(land, known)
        keys: set[Cell] = set(land.hexes.chunks)
        if before is not None:
            changed = land.hexes.changed_since(before.hexes) | fog.changed_since(fog_of(land, self._known))
            keys = changed | keys if _redrawn(self._world, world) else changed
        return chunks(world, land, fog, keys)

    def _new_markers(self, world: World, land: HexMap, known: World) -> list[Marker] | None:
        if world.features is self._world.features and known.features is self._known.features:
            return None
        before, self._markers = self._markers, markers(world, land, known)
        return None if self._markers == before else self._markers

    def _log(self, log: Sequence[Told], count: int) -> list[LogPage]:
        first = min([*self._pages, count - FIRST_PAGES])
        before, self._pages = self._pages, {page: told_on(log, page) for page in range(max(0, first), count)}
        return [log_page(log, page) for page, told in self._pages.items() if told != before.get(page)]


def _redrawn(before: World, after: World) -> bool:
    """Whether a terrain type is now drawn as another."""
    old = before.terrain_types()
    return any(name in old and old[name].look != terrain.look for name, terrain in after.terrain_types().items())
