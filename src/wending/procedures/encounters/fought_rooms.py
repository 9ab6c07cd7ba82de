"""The rooms of sites that a fight has lately left with no foe in them, for the GM to restock."""

from msgspec import Struct

from wending.content.maps.rooms import room_at
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark
from wending.engine.rules.mark_places import PlaceIfAny
from wending.engine.rules.table import Table
from wending.procedures.encounters.fight import foes

FIGHT_IS_RECENT = 14 * DAY
"""How long after a fight the GM is still asked what has become of its place."""


class FoughtRoom(Struct, frozen=True):
    """The zone or square where a fight ended at the moment `since`, and the hex `outside` its site, if any."""

    place: Place
    since: int
    outside: PlaceIfAny = None


FOUGHT_ROOMS = Mark("common.fought_rooms", tuple[FoughtRoom, ...], (), on=World)
"""The latest such fight in each room, oldest first, until the GM has settled what moves in."""


def note_the_room(table: Table) -> None:
    """Note that a fight has ended where the group is, if that is in a site and no foe is left there."""
    place = table.group.place
    if place is None or table.world.is_overland(place.map) or foes(table):
        return
    room = room_at(table.world, place)
    others = (
        each
        for each in table.mark(FOUGHT_ROOMS, table.world)
        if each.place != place and (room is None or room != room_at(table.world, each.place))
        if table.clock - each.since <= FIGHT_IS_RECENT
    )
    table.set_mark(FOUGHT_ROOMS, table.world, (*others, FoughtRoom(place, table.clock, table.group.outside)))
