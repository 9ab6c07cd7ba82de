"""The places that stand empty and wait to be restocked: lairs that were cleared out, and rooms that were fought in."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wending.content.living.roamers.cleared import CLEARED
from wending.content.maps.rooms import room_at
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.encounters.fought_rooms import FIGHT_IS_RECENT, FOUGHT_ROOMS


class Vacancy(NamedTuple):
    """A place that has been empty `since` some moment, and the GM's `name` for it.

    `outside` is the hex that it is in or under, if there is one.
    """

    place: Place
    name: str
    since: int
    outside: Place | None

    @property
    def is_a_room(self) -> bool:
        return self.place != self.outside


def vacancies(scene: Scene) -> Iterator[Vacancy]:
    """The lairs of each map, and then the rooms."""
    world = scene.world
    for land in world.maps.values():
        for each in scene.mark(CLEARED, land):
            if not each.restocked and land.ground(each.at):
                yield Vacancy(Place(land.id, each.at), each.name, each.since, Place(land.id, each.at))
    for room in scene.mark(FOUGHT_ROOMS, world):
        if scene.clock - room.since <= FIGHT_IS_RECENT and world.ground_at(room.place):
            yield Vacancy(room.place, _room_name(world, room.place), room.since, room.outside)


def _room_name(world: World, place: Place) -> str:
    room = room_at(world, place)
    return f"{world.maps[place.map].name}, {room.true_name if room else place.label}"


def fill(table: Table, vacancy: Vacancy, moved_in: str) -> None:
    """Take a place off the list. `moved_in` is the id of the feature for what has come, or blank if nothing has."""
    if vacancy.is_a_room:
        rooms = table.mark(FOUGHT_ROOMS, table.world)
        table.set_mark(FOUGHT_ROOMS, table.world, tuple(each for each in rooms if each.place != vacancy.place))
        return
    land = table.world.maps[vacancy.place.map]
    lairs = [*table.mark(CLEARED, land)]
    for number, each in enumerate(lairs):
        if each.at == vacancy.place.label and not each.restocked:
            lairs[number] = replace(each, restocked=True, moved_in=moved_in)
    table.set_mark(CLEARED, land, tuple(lairs))
