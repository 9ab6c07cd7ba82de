"""What each member carries, with the pool spread so as to keep the group fastest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from wending.content.procedure.changes import Change
from wending.content.procedure.load import LoadBand
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.scene import Scene
from wending.game.jobs.holders import holders_of
from wending.game.kept import rules_of
from wending.game.load.weights import figure, is_counted, load_of_pack, load_of_supplies
from wending.game.sheet.stats import stat_of, unburdened_speed
from wending.game.situation import Cause, Situation
from wending.game.switches.circumstances import is_mounted, mounts
from wending.game.switches.ground import ground_here
from wending.game.switches.positions import position_of
from wending.game.upkeep.conditions import causes_of_conditions
from wending.maps.identity_cache import Same
from wending.procedures.characters.people import people


@dataclass(frozen=True)
class Band:
    """One of the procedure's bands as it is for one carrier: their `limit` in it, and their `speed`."""

    written: LoadBand
    limit: Fraction
    speed: Fraction


@dataclass(frozen=True)
class Carrier:
    """A member and their load.

    - `own`: the parts of the load that are their own, by what each is called.
    - `pooled`: their share of the pool.
    - `key`: the key of their bands in the procedure.
    - `mount`: the id of the animal that they are riding, which carries their load too.
    """

    name: str
    bands: tuple[Band, ...]
    key: str
    own: Mapping[str, Fraction]
    pooled: Fraction = Fraction(0)
    mount: str = ""

    @cached_property
    def load(self) -> Fraction:
        return sum(self.own.values(), self.pooled)

    @property
    def most(self) -> Fraction:
        return self.bands[-1].limit

    @cached_property
    def band(self) -> Band | None:
        """The band that the load is in, or None if it is more than the last."""
        return next((each for each in self.bands if self.load <= each.limit), None)

    @cached_property
    def breakdown(self) -> str:
        """What makes up the load, in words."""
        parts = {**self.own, "share of the pool": self.pooled}
        return ", ".join(f"{name} {figure(amount)}" for name, amount in parts.items() if amount)

    @property
    def speed(self) -> Fraction:
        return band.speed if (band := self.band) else Fraction(0)

    def room_at(self, speed: Fraction) -> Fraction:
        """How much more they can take and keep this speed, or the one they have if that is less. A rider takes none."""
        if self.mount or not self.speed:
            return Fraction(0)
        least = min(speed, self.speed)
        return max(each.limit for each in self.bands if each.speed >= least) - self.load


def carriers(scene: Scene) -> Mapping[str, Carrier]:
    """The group's members with their loads, by id. There are none if load is not counted."""
    if not is_counted(scene) or scene.group_id is None:
        return {}
    world = scene.world
    members = tuple((each.id, each.name, each.kind, each.conditions) for each in scene.members)
    marks = tuple(Same(world.marks.get(id)) for id in scene.group.members)
    ridden = tuple(each.id for each in mounts(scene)) if is_mounted(scene) else ()
    rests_on = scene.group_id, Same(world.packs), members, marks
    return _carriers(_Question(scene, _changes_to_load(scene), ridden, rests_on))


def carrier_of(scene: Scene, member: Character) -> Carrier | None:
    """A character with their load, whichever group they are in. None if load is not counted."""
    if not is_counted(scene):
        return None
    group = scene.world.group_of(member.id)
    if group is None:
        return _alone(scene, member, Situation(rules_of(scene)))
    return carriers(scene if group.id == scene.group_id else Scene(scene.books, scene.state, group=group.id))[member.id]


@dataclass(frozen=True)
class _Question:
    """A scene as a cache key, since a walk asks at every step. It is compared only by what the loads rest on."""

    scene: Scene = field(compare=False)
    situation: Situation
    mounts: tuple[str, ...]
    rests_on: object


@lru_cache(maxsize=32)
def _carriers(question: _Question) -> Mapping[str, Carrier]:
    scene = question.scene
    alone = {each.id: _alone(scene, each, question.situation) for each in scene.members}
    if question.mounts:
        alone = _in_the_saddle(alone, [each.id for each in people(scene)], question.mounts)
    if not alone or not rules_of(scene).procedure.load.spread_pool:
        return alone
    return _spread(alone, load_of_pack(scene, scene.group.id))


def _in_the_saddle(alone: Mapping[str, Carrier], riders: Sequence[str], mounts: Sequence[str]) -> dict[str, Carrier]:
    """Put each rider's load on a mount too, the heaviest on the one with the most room."""
    heaviest = sorted(riders, key=lambda id: -alone[id].load)
    roomiest = sorted(mounts, key=lambda id: alone[id].load - alone[id].most)
    mounted = dict(alone)
    for rider, mount in zip(heaviest, roomiest, strict=False):
        mounted[rider] = replace(alone[rider], mount=mount)
        mounted[mount] = replace(alone[mount], own={**alone[mount].own, "rider's load": alone[rider].load})
    return mounted


def _spread(alone: Mapping[str, Carrier], pool: Fraction) -> Mapping[str, Carrier]:
    """Share the pool by the room that each has at the best speed that will hold it. What none can hold goes evenly."""
    if not pool:
        return alone
    for speed in sorted({band.speed for each in alone.values() for band in each.bands}, reverse=True):
        rooms = {id: each.room_at(speed) for id, each in alone.items()}
        if (room := sum(rooms.values())) >= pool:
            return {id: replace(each, pooled=pool * rooms[id] / room) for id, each in alone.items()}
    afoot = {id: each for id, each in alone.items() if not each.mount}
    over = (pool - room) / len(afoot)
    return {**alone, **{id: replace(each, pooled=rooms[id] + over) for id, each in afoot.items()}}


def _alone(scene: Scene, member: Character, situation: Situation) -> Carrier:
    """A member with only their own load."""
    load = situation.rules.procedure.load
    situation = situation.with_causes(causes_of_conditions(scene, member))
    own = {
        "gear": Fraction(0) if member.kind == "animal" else exact(load.gear),
        "pack": load_of_pack(scene, member.id),
        "supplies": load_of_supplies(scene, member),
    }
    if causes := situation.bearing_on("load"):
        carried = sum(own.values(), Fraction(0))
        altered = max(Fraction(0), situation.altered(Sum(carried), "load").total)
        own[" and ".join(dict.fromkeys(each.label for each in causes))] = altered - carried

    if member.kind == "animal" and load.animal_bands:
        key, written, times = "animal_bands", load.animal_bands, 1
    else:
        key, written, times = "bands", load.bands, max(0, stat_of(scene, member, load.stat)) if load.stat else 1
    speed = Sum(Fraction(unburdened_speed(scene, member)))
    bands = []
    for each in sorted(written, key=lambda band: exact(band.up_to)):
        under_it = situation.with_causes(Cause("", change, ("load",)) for change in changes_in(each))
        bands.append(Band(each, exact(each.up_to) * times, max(Fraction(0), under_it.altered(speed, "speed").total)))
    return Carrier(member.name, tuple(bands), key, own)


def changes_in(band: LoadBand) -> Iterator[Change]:
    """All that a band changes, its speed included."""
    if exact(band.speed) != 1:
        yield Change(what="speed", times=band.speed)
    yield from band.changes


def _changes_to_load(scene: Scene) -> Situation:
    """What the group's switches and jobs do to load. No cap is applied, since a cap may itself rest on load."""
    rules, causes = rules_of(scene), list[Cause]()
    for switch in rules.procedure.switches:
        if not switch.is_secret and any(each.what == "load" for put in switch.choices for each in put.changes):
            changes = position_of(scene, switch, ground_here(scene)).changes
            causes += (Cause(switch.name, each, ("switches", switch.name)) for each in changes if each.what == "load")
    for job in rules.procedure.jobs:
        if (changes := tuple(each for each in job.changes if each.what == "load")) and holders_of(scene, job):
            causes += (Cause(job.name, each, ("jobs", job.name)) for each in changes)
    if not causes:
        return Situation(rules)
    ground = ground_here(scene)
    return Situation(rules, ground.terrain, ground.way, tuple(causes))
