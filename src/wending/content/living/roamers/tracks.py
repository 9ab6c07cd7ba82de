"""Where roamers are at any date. Nothing is stored as they move, so groups that play in any order agree."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from msgspec import convert

from wending.content.living.roamers.loops import Ground, loop_of
from wending.content.living.roamers.roamer import MOST_ROAMERS, ROAMERS, Gait, Roamer, Roaming
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap
from wending.maps.identity_cache import Same
from wending.maps.terrain import TERRAINS, Terrain


class Visit(NamedTuple):
    """A roamer's time in one hex. It `left` for the hex `onward`, or with None is still there."""

    arrived: int
    left: int | None = None
    onward: str = ""


class Track:
    """A roamer, and the labels of the `loop` that it walks, one for each step."""

    def __init__(self, roaming: Roaming, loop: tuple[str, ...]) -> None:
        self.roaming, self.loop = roaming, loop
        self.stays = _stays(loop)

    @property
    def name(self) -> str:
        return self.roaming.roamer.name

    @property
    def title(self) -> str:
        """Its name, as a heading."""
        return self.name[:1].upper() + self.name[1:]

    def whereabouts(self, moment: int) -> str:
        """Where it is at this moment, or why it is nowhere, in a word or two."""
        if label := self.at(moment):
            return f"at {label}"
        if self.roaming.is_about(moment):
            return "nowhere"
        return "not yet out" if self.roaming.died is None or moment < self.roaming.died else "dead"

    def at(self, moment: int) -> str | None:
        """The label of its hex at this moment, or None if it is not about."""
        if not (self.loop and self.roaming.is_about(moment)):
            return None
        return self.loop[self._step(moment) % len(self.loop)]

    def next_move(self, moment: int) -> tuple[int, str] | None:
        """When it next changes hex, and to which. None if it is not about, or never moves."""
        here = self.at(moment)
        if here is None or len(self.stays) == 1:
            return None
        _, end = self._latest_stay(here, moment)
        return self._moment(end), self.loop[end % len(self.loop)]

    def last_visit(self, label: str, moment: int) -> Visit | None:
        """Its latest visit to a hex of its loop, as of this moment. One that ended in its death does not count."""
        roaming = self.roaming
        if len(self.stays) == 1:
            return Visit(roaming.start if roaming.sent_out else 0) if roaming.is_about(moment) else None
        alive = moment if roaming.died is None else min(moment, roaming.died - 1)
        first, end = self._latest_stay(label, alive)
        arrived, left = self._moment(first), self._moment(end)
        if roaming.sent_out:
            if min(left - 1, alive) < roaming.start:
                return None
            arrived = max(arrived, roaming.start)
        if left <= alive:
            return Visit(arrived, left, self.loop[end % len(self.loop)])
        return Visit(arrived) if alive == moment else None

    def next_arrival(self, label: str, moment: int) -> int | None:
        """The first moment after this one at which it comes into a hex of its loop, if it ever does."""
        roaming = self.roaming
        if roaming.sent_out and moment < roaming.start:
            if label == self.loop[0]:
                return roaming.start if roaming.is_about(roaming.start) else None
            moment = roaming.start
        if len(self.stays) == 1:
            return None
        step = self._step(moment) + 1
        arrival = self._moment(min(step + (first - step) % len(self.loop) for first, _ in self.stays[label]))
        return arrival if roaming.is_about(arrival) else None

    def _latest_stay(self, label: str, moment: int) -> tuple[int, int]:
        """The steps at which its latest stay in a hex began and ends."""
        step = self._step(moment)
        first, length = max((step - (step - first) % len(self.loop), length) for first, length in self.stays[label])
        return first, first + length

    def _step(self, moment: int) -> int:
        return (moment - self.roaming.start) * self.roaming.roamer.speed // DAY

    def _moment(self, step: int) -> int:
        """The first second of a step."""
        return self.roaming.start - (-step * DAY // self.roaming.roamer.speed)


def _stays(loop: tuple[str, ...]) -> dict[str, list[tuple[int, int]]]:
    """The first step and the length of each stay in each hex of a loop. A stay may run on from its end to its start."""
    step = next((index for index, label in enumerate(loop) if label != loop[index - 1]), 0)
    stays: dict[str, list[tuple[int, int]]] = {}
    for label, run in groupby(loop[step:] + loop[:step]):
        length = len([*run])
        stays.setdefault(label, []).append((step, length))
        step += length
    return stays


class _Tracks(NamedTuple):
    every: tuple[Track, ...] = ()
    through: Mapping[str, list[Track]] = {}


def tracks_on(world: World, map: str) -> tuple[Track, ...]:
    """The tracks of a map's roamers, living and dead, oldest first. What a player knows has none."""
    return _tracks_of(world, map).every


def tracks_through(world: World, place: Place) -> list[Track]:
    """The tracks that ever pass through a place."""
    return _tracks_of(world, place.map).through.get(place.label, [])


def ground_for(world: World, land: HexMap, gait: Gait) -> Ground:
    return Ground(land, _water(world.terrains), gait)


def _water(terrains: Mapping[str, Terrain]) -> frozenset[str]:
    return frozenset(name for name, each in {**TERRAINS, **terrains}.items() if each.going == "water")


def _tracks_of(world: World, map: str) -> _Tracks:
    land = world.map_as(HexMap, map)
    stored = land and ROAMERS.stored_in(world, land)
    return _indexed(Same(stored), Same(land), Same(world.terrains)) if land and stored else _Tracks()


@lru_cache(maxsize=16)
def _indexed(stored: Same[object], land: Same[HexMap], terrains: Same[Mapping[str, Terrain]]) -> _Tracks:
    """Kept for as long as the roamers and the land are the same, so that a move reads only its own hex's tracks."""
    water = _water(terrains.value)
    roamers = convert(stored.value, tuple[Roaming, ...])
    every = tuple(Track(each, _labels(land, water, each.roamer, each.id)) for each in roamers)
    through: dict[str, list[Track]] = {}
    for track in every:
        for label in track.stays:
            through.setdefault(label, []).append(track)
    return _Tracks(every, through)


@lru_cache(maxsize=4 * MOST_ROAMERS)
def _labels(land: Same[HexMap], water: frozenset[str], roamer: Roamer, seed: str) -> tuple[str, ...]:
    return tuple(map(label_of, loop_of(Ground(land.value, water, roamer.gait), roamer, seed)))
