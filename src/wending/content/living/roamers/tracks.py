"""Where roamers are at any date. Nothing is stored as they move, so groups that play in any order agree."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import replace

from wending.content.living.roamers.circuit import ALWAYS, NEVER, Circuit, Visit, seconds_for
from wending.content.living.roamers.loops import Ground, loop_of
from wending.content.living.roamers.roamer import MOST_ROAMERS, ROAMERS, FormerRound, Gait, Roamer, Roaming
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap
from wending.maps.identity_cache import Same
from wending.maps.terrain import TERRAINS, Terrain


class Track:
    """A roamer's whole life on a map. It is given a loop of labels for each former round, and then its present one."""

    def __init__(self, roaming: Roaming, *loops: tuple[str, ...]) -> None:
        self.roaming, self.loop = roaming, loops[-1]
        self.circuits: list[Circuit] = []
        since = roaming.first_start if roaming.sent_out else ALWAYS
        end = NEVER if roaming.died is None else roaming.died
        for each, loop in zip((*roaming.former, FormerRound(roaming.roamer, roaming.start, end)), loops, strict=True):
            self.circuits.append(Circuit(loop, each.roamer.speed, each.start, since, min(each.until, end)))
            since = each.until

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
        return "dead" if self.roaming.is_dead(moment) else "not yet out"

    def at(self, moment: int) -> str | None:
        """The label of its hex at this moment, or None if it is not about."""
        return self.circuit_at(moment).at(moment)

    def circuit_at(self, moment: int) -> Circuit:
        """The circuit that it walks at this moment, or else the nearest in time."""
        return next((each for each in self.circuits if moment < each.until), self.circuits[-1])

    def next_move(self, moment: int) -> tuple[int, str] | None:
        """When it next changes hex, and to which. None if it is not about, or never moves again."""
        here = there = self.at(moment)
        while there and there == here:
            moment = self.circuit_at(moment).next_move(moment)
            there = self.at(moment)
        return (moment, there) if there else None

    def last_visit(self, label: str, moment: int) -> Visit | None:
        """Its latest visit to a hex, as of this moment. One that ended in its death does not count."""
        visit = next(filter(None, (each.last_visit(label, moment) for each in reversed(self.circuits))), None)
        if visit and self.at(visit.arrived - 1) == label and (before := self.last_visit(label, visit.arrived - 1)):
            return visit._replace(arrived=before.arrived)  # Its round was changed while it was here.
        return visit

    def next_arrival(self, label: str, moment: int) -> int | None:
        """The first moment after this one at which it comes into a hex, or begins a round there, if it ever does."""
        arrivals = (each.next_arrival(label, moment) for each in self.circuits)
        return next((each for each in arrivals if each is not None), None)


class _Tracks(NamedTuple):
    every: tuple[Track, ...] = ()
    through: Mapping[str, list[Track]] = {}


def tracks_on(world: World, map: str) -> tuple[Track, ...]:
    """The tracks of a map's roamers, living and dead, oldest first. What a player knows has none."""
    return _tracks_of(world, map).every


def tracks_through(world: World, place: Place) -> list[Track]:
    """The tracks that ever pass through a place."""
    return _tracks_of(world, place.map).through.get(place.label, [])


def rerouted(world: World, land: HexMap, roaming: Roaming, new: Roamer, moment: int) -> Roaming:
    """A roamer that goes about in a `new` way from this moment on. Where it had been by then stays so.

    It carries on from its hex if its new loop has that, and begins where the old one did. Otherwise it starts afresh.
    """
    if moment <= roaming.first_start:
        return replace(roaming, roamer=new, start=roaming.first_start if roaming.sent_out else moment, former=())
    water = _water(world.terrains)
    rounds = (*roaming.former, FormerRound(roaming.roamer, roaming.start, NEVER))
    past = [each for each in rounds if each.until < moment]
    cut_short = replace(rounds[len(past)], until=moment)
    circuit = _track(Same(land), water, roaming).circuit_at(moment)
    steps = circuit.steps_to_carry_on(_labels(Same(land), water, new, roaming.id), moment)
    return replace(roaming, roamer=new, start=moment - seconds_for(steps, new.speed), former=(*past, cut_short))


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
    every = tuple(_track(land, water, each) for each in roamers)
    through: dict[str, list[Track]] = {}
    for track in every:
        for label in dict.fromkeys(label for each in track.circuits for label in each.stays):
            through.setdefault(label, []).append(track)
    return _Tracks(every, through)


def _track(land: Same[HexMap], water: frozenset[str], roaming: Roaming) -> Track:
    rounds = (*(each.roamer for each in roaming.former), roaming.roamer)
    return Track(roaming, *(_labels(land, water, each, roaming.id) for each in rounds))


@lru_cache(maxsize=4 * MOST_ROAMERS)
def _labels(land: Same[HexMap], water: frozenset[str], roamer: Roamer, seed: str) -> tuple[str, ...]:
    return tuple(map(label_of, loop_of(Ground(land.value, water, roamer.gait), roamer, seed)))
