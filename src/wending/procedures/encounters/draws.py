"""Rolling on the GM's random tables in play, and finding the one that applies where the group stands."""

from collections.abc import Iterator
from functools import cache

from wending.common.text import TEXT
from wending.content.roll_tables.draw import TableDraw, by_name
from wending.content.roll_tables.rivals import first_choice
from wending.dice.notation import Dice
from wending.dice.readings import TOTAL
from wending.engine.model.roll_table import Purpose, RollTable, Scope, When
from wending.engine.rules.daylight import is_night
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

TABLES = TEXT.rule("tables")


def hour_of(scene: Scene) -> When:
    return "night" if is_night(scene) else "day"


def table_here(scene: Scene, purpose: Purpose) -> RollTable | None:
    """The random table for where the group stands, and for this hour and season. The narrowest wins."""
    attached = [each for each in scene.world.tables.values() if each.scopes and each.purpose == purpose]
    for scope in _scopes(scene, purpose):
        rivals = [each for each in attached if scope in each.scopes]
        if rivals and (chosen := first_choice(rivals, hour_of(scene), scene.world.calendar.season(scene.clock))):
            return chosen
    return None


def _scopes(scene: Scene, purpose: Purpose) -> Iterator[Scope]:
    """The scopes that cover the group, narrowest first. A site has the weather outside, but its own encounters."""
    place, outside = scene.group.place, scene.group.outside
    if place and place != outside and purpose != "weather":
        yield Scope("site", place.map)
    elif found := scene.world.hex_at(outside):
        yield from (Scope("place", str(outside)), Scope("region", found.region), Scope("terrain", found.terrain))
        yield Scope("anywhere")


class Draw(TableDraw):
    """A draw in play, whose rolls are asked of the table under keys that begin with `key`."""

    def __init__(self, table: Table, key: str, *, for_players: bool = False) -> None:
        def throw(number: int, title: str, dice: Dice) -> int:
            return table.roll(Check(f"{key}/{number}/{title}", TABLES.rules(title), dice, TOTAL, 1))

        # Most draws roll no other table, and so need no index of them.
        index = cache(lambda: by_name(table.world.tables.values()))

        def table_called(name: str) -> RollTable | None:
            return index()(name)

        super().__init__(throw, table_called, hour_of(table), for_players)
