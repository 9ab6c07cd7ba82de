"""How a level's rooms are joined: a main way from the first to the goal, loops that leave it and return, and dead ends.

The numbers of each are settled first. A loop or a dead end is then hung wherever the floor plan has space for it.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wending.generation.chance import Chance
from wending.generation.dungeons.floor_plan import FloorPlan
from wending.generation.dungeons.rooms import Room
from wending.maps.zone.map import LinkKind

_ROOMS_TO_A_LOOP = 4
_ROOMS_TO_A_DEAD_END = 5
_LONGEST_MAIN_WAY = 7


@dataclass(eq=False)
class Way:
    """The way between two rooms. `far` is reached through `near`, unless this way `closes_a_loop`.

    `door` is its door's name, `note` the GM's note on that, and `key` the name of the item that unlocks it.
    """

    near: Room
    far: Room
    closes_a_loop: bool = False
    kind: LinkKind = "open"
    door: str = ""
    note: str = ""
    key: str = ""


@dataclass
class Level:
    """A level's rooms and the ways between them. Every room can be reached without a way that closes a loop."""

    main_way: list[Room]
    loop_rooms: list[Room]
    dead_ends: list[Room]
    ways: list[Way]
    plan: FloorPlan

    @property
    def first(self) -> Room:
        return self.main_way[0]

    @property
    def goal(self) -> Room:
        return self.main_way[-1]

    @property
    def rooms(self) -> list[Room]:
        return sorted((*self.main_way, *self.loop_rooms, *self.dead_ends), key=lambda room: room.number)

    def reached(self, through: Callable[[Way], bool] = lambda _: True) -> list[Room]:
        """The rooms that can be reached from the first by such ways, nearest first."""
        beside = defaultdict(list)
        for way in filter(through, self.ways):
            beside[way.near].append(way.far)
            beside[way.far].append(way.near)
        found, seen = [self.first], {self.first}
        for room in found:
            onward = [each for each in beside[room] if each not in seen]
            seen.update(onward)
            found += onward
        return found


def join_rooms(chance: Chance, rooms: Sequence[Room]) -> Level:
    """Join rooms into a level that leads from the first to the last. Great ones go on the main way, small ones off."""
    first, *between, goal = rooms
    between.sort(key=lambda room: ("small" in room.traits) - ("great" in room.traits) + chance.uniform(0, 1.5))
    on_main_way = min(1 + len(rooms) // 10, _LONGEST_MAIN_WAY - 2)
    # The first room and the goal may each have one exit too, and no more than two rooms in five should.
    dead_ends = max(0, min(len(rooms) // _ROOMS_TO_A_DEAD_END, len(rooms) * 2 // 5 - 2))
    main_way, off_it = [first, *between[:on_main_way], goal], between[on_main_way:]
    in_loops, at_ends = off_it[: len(off_it) - dead_ends], off_it[len(off_it) - dead_ends :]
    loops = len(rooms) // _ROOMS_TO_A_LOOP
    while True:  # Now and then a plan hems itself in, and is begun again.
        level = Level(main_way, in_loops, at_ends, [], FloorPlan(chance, rooms))
        level.plan.dig_main_way(main_way)
        level.ways += [Way(near, far) for near, far in pairwise(main_way)]
        mixed = chance.shuffled(in_loops)
        if all(_hang_loop(chance, level, mixed[index::loops]) for index in range(loops)) and all(
            _hang_dead_end(chance, level, room) for room in at_ends
        ):
            return level


def _hang_loop(chance: Chance, level: Level, rooms: list[Room]) -> bool:
    """Add a loop through these rooms, between two that are one or two steps apart.

    It never starts from the goal. Only the second loop may end there, since that makes its last way secret.
    """
    is_second = sum(way.closes_a_loop for way in level.ways) == 1
    spans = list(zip(level.main_way, level.main_way[2:], strict=False)) if len(rooms) > 1 else []
    steps = [(way.near, way.far) for way in level.ways]
    for start, end in chance.shuffled([*spans, *steps]):
        if (is_second or end is not level.goal) and level.plan.dig_loop(start, rooms, end):
            level.ways += [Way(near, far) for near, far in pairwise((start, *rooms))]
            level.ways.append(Way(rooms[-1], end, closes_a_loop=True))
            return True
    return False


def _hang_dead_end(chance: Chance, level: Level, room: Room) -> bool:
    for near in chance.shuffled([*level.main_way[:-1], *level.loop_rooms]):
        if level.plan.dig_beside(near, room):
            level.ways.append(Way(near, room))
            return True
    return False
