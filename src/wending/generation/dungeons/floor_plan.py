"""Fitting a level's rooms and corridors into the rock, one room at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from wending.generation.chance import Chance
from wending.generation.dungeons.rooms import Room
from wending.generation.dungeons.shapes import Shape, roll_shape
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered
from wending.maps.square.outline import SIDES

_CORRIDORS = (1, 1, 1, 2, 3, 4)
_LONGEST_CORRIDOR = 14
_TRIES = 6


def step(cell: Cell, side: Cell, squares: int = 1) -> Cell:
    return cell[0] + side[0] * squares, cell[1] + side[1] * squares


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


@dataclass(frozen=True)
class Chamber:
    """Where a room lies."""

    middle: Cell
    shape: Shape

    def box(self, margin: int = 0) -> list[Cell]:
        across, down = self.shape.across + margin, self.shape.down + margin
        return covered((self.middle[0] - across, self.middle[1] - down), 2 * across + 1, 2 * down + 1)

    def doorway(self, side: Cell, offset: int = 0) -> Cell:
        """The square just outside one side, so far along from its middle."""
        return step(step(self.middle, side, self.shape.reach(side) + 1), (side[1], side[0]), offset)

    def doorways(self) -> Iterator[tuple[Cell, Cell]]:
        """Each square where a corridor could start, with the side that it is on."""
        return ((self.doorway(side, offset), side) for side in SIDES for offset in self.shape.door_offsets(side))


class FloorPlan:
    """The rooms and corridors of a level. Rock is left between any two, so they meet only where they are meant to.

    - `corridors`: the squares from one room to another, in order, with the nearest square of each room at its ends.
    - `porch`: the same for the way in, from its outer end to the first room.
    """

    def __init__(self, chance: Chance, rooms: Sequence[Room]) -> None:
        self._chance = chance
        self._shapes = {room: roll_shape(chance, room.traits) for room in rooms}
        self._heading = chance.choice(SIDES)
        first = Chamber((0, 0), self._lying(rooms[0], self._heading))
        outward = step((0, 0), self._heading, -1)
        self.chambers = {rooms[0]: first}
        self.corridors: dict[tuple[Room, Room], list[Cell]] = {}
        self.porch = [step(first.doorway(outward), outward, squares) for squares in (2, 1, 0, -1)]
        self._dug = {*first.box(), *self.porch}

    def dig_main_way(self, rooms: Sequence[Room]) -> None:
        """Dig on from the first room through the rest, along an axis that may turn once."""
        heading, turn_at = self._heading, self._chance.randrange(2, 2 * len(rooms))
        for index, (near, room) in enumerate(pairwise(rooms)):
            if index == turn_at:
                heading = self._chance.choice(((heading[1], heading[0]), (-heading[1], -heading[0])))
            length = self._chance.choice((1, 3, 3, 5))
            while not self._dig(near, room, heading, 0, length):
                length += 1

    def dig_loop(self, start: Room, rooms: Sequence[Room], end: Room) -> bool:
        """Dig from one room, through new ones, to another. Returns False, with nothing dug, if they do not fit."""
        for _ in range(_TRIES):
            dug = []
            for near, room in pairwise((start, *rooms)):
                if not self.dig_beside(near, room, towards=end):
                    break
                dug.append((near, room))
            if len(dug) == len(rooms) and self._join(rooms[-1], end):
                return True
            for near, room in dug:
                self._dug.difference_update(self.chambers.pop(room).box(), self.corridors.pop((near, room))[1:-1])
        return False

    def dig_beside(self, near: Room, room: Room, towards: Room | None = None) -> bool:
        """Dig a room off another, if there is space. It goes on the side `towards` a third, or else the first room."""
        chamber, chance = self.chambers[near], self._chance
        aim = self.chambers[towards].middle if towards else (0, 0)
        for side in sorted(SIDES, key=lambda side: _apart(step(chamber.middle, side, 3), aim) + chance.uniform(0, 5)):
            for offset in (0, chance.choice(chamber.shape.door_offsets(side))):
                if self._dig(near, room, side, offset, chance.choice(_CORRIDORS)):
                    return True
        return False

    def _lying(self, room: Room, heading: Cell) -> Shape:
        """A room's shape, with its length along a heading."""
        return self._shapes[room] if heading[0] else self._shapes[room].turned()

    def _dig(self, near: Room, room: Room, side: Cell, offset: int, length: int) -> bool:
        """Dig a straight corridor out of one side of a room, and a new room at its end, if there is space."""
        doorway = self.chambers[near].doorway(side, offset)
        corridor = [step(doorway, side, squares) for squares in range(-1, length + 1)]
        if not self._is_clear(corridor):
            return False
        along = self._lying(room, side)
        for shape in (along, along.turned()):
            chamber = Chamber(step(corridor[-1], side, shape.reach(side)), shape)
            if self._dug.isdisjoint(chamber.box(margin=1)):
                self.chambers[room], self.corridors[near, room] = chamber, corridor
                self._dug.update(chamber.box(), corridor)
                return True
        return False

    def _join(self, one: Room, other: Room) -> bool:
        """Dig the shortest corridor between two rooms that has at most one bend, if there is any."""
        pairs = product(self.chambers[one].doorways(), self.chambers[other].doorways())
        corridors = [corridor for start, end in pairs if (corridor := _corridor(*start, *end))]
        for corridor in sorted(corridors, key=len):
            if self._is_clear(corridor):
                self.corridors[one, other] = corridor
                self._dug.update(corridor)
                return True
        return False

    def _is_clear(self, corridor: list[Cell]) -> bool:
        """Whether a corridor would touch nothing but the rooms at its ends."""
        for inside, (x, y) in ((corridor[0], corridor[1]), (corridor[-1], corridor[-2])):
            across, down = abs(y - inside[1]), abs(x - inside[0])
            if not self._dug.isdisjoint(((x - across, y - down), (x, y), (x + across, y + down))):
                return False
        return all(self._dug.isdisjoint(covered((x - 1, y - 1), 3, 3)) for x, y in corridor[2:-2])


def _corridor(start: Cell, out: Cell, end: Cell, end_out: Cell) -> list[Cell]:
    """The corridor between two doorways, each given with its side, or none if it would be long or bend twice."""
    if out == end_out or _apart(start, end) > _LONGEST_CORRIDOR:
        return []
    ahead = (end[0] - start[0]) * out[0] + (end[1] - start[1]) * out[1]
    bend = step(start, out, ahead)
    aside = _apart(bend, end)
    is_straight = step(out, end_out) == (0, 0) and aside == 0 and ahead >= 0
    is_bent = step(out, end_out) != (0, 0) and ahead > 0 and aside > 0 and step(end, end_out, aside) == bend
    if not (is_straight or is_bent):
        return []
    first_leg = [step(start, out, squares) for squares in range(-1, ahead + 1)]
    return [*first_leg, *(step(end, end_out, squares) for squares in range(aside - 1, -2, -1))]
