"""Dividing a One Page Dungeon's floor into rooms and stretches of passage."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

from wending.formats.maps.one_page.file import Room
from wending.maps.hex.grid import Cell
from wending.maps.square.outline import SIDES
from wending.maps.zone.map import LinkKind

Barriers = Mapping[frozenset[Cell], LinkKind]
"""The kind of each door, by the two squares that it stands between."""

_ONE_FORK = 3
"""Forks within so many squares are taken for one."""


def beside(cell: Cell, floor: Collection[Cell]) -> list[Cell]:
    return [near for across, down in SIDES if (near := (cell[0] + across, cell[1] + down)) in floor]


def is_room(room: Room) -> bool:
    return min(room.w, room.h) > 1


def areas_of(
    floor: Mapping[Cell, Room], doorways: set[Cell], barriers: Barriers, entrance: Cell | None
) -> list[list[Cell]]:
    """The squares of each area, a room's own first. A lone doorway goes with the room that it opens on."""

    def open_from(cell: Cell) -> list[Cell]:
        return [near for near in beside(cell, floor) if frozenset((cell, near)) not in barriers and near != entrance]

    def along(cell: Cell) -> list[Cell]:
        return [near for near in open_from(cell) if not is_room(floor[near])]

    rooms: dict[Room, list[Cell]] = defaultdict(list)
    for cell, room in floor.items():
        if is_room(room) and cell != entrance:
            rooms[room].append(cell)
    # A secret door makes no fork, or the start of a new stretch would give it away.
    unseen = {cell for ends, kind in barriers.items() if kind == "secret" for cell in ends & doorways}
    passages, taken = [], {entrance}
    for start, room in floor.items():
        if start in taken or is_room(room):
            continue
        (warren,) = _shared_out([start], along)
        taken.update(warren)
        if warren == [start] and start in doorways and (opens_on := open_from(start)):
            rooms[floor[opens_on[0]]].append(start)
        else:
            forks = _spaced([cell for cell in warren if len(set(beside(cell, floor)) - unseen) > 2])
            passages += _shared_out(forks or [start], along)
    areas = [*rooms.values(), *passages]
    return [[entrance], *areas] if entrance else areas


def _spaced(forks: list[Cell]) -> list[Cell]:
    kept, reach = [], range(-_ONE_FORK, _ONE_FORK + 1)
    covered: set[Cell] = set()
    for x, y in forks:
        if (x, y) not in covered:
            kept.append((x, y))
            covered.update((x + across, y + down) for across in reach for down in reach)
    return kept


def _shared_out(starts: list[Cell], onward: Callable[[Cell], list[Cell]]) -> list[list[Cell]]:
    """For each start, the squares that are reached from it first."""
    shares = [[start] for start in starts]
    share_of, queue = dict(zip(starts, shares, strict=True)), list(starts)
    for cell in queue:
        for near in onward(cell):
            if near not in share_of:
                share_of[near] = share_of[cell]
                share_of[near].append(near)
                queue.append(near)
    return shares
