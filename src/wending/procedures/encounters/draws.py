"""Rolling on the GM's random tables in play, and finding the one that applies where the group stands."""

from collections.abc import Iterable, Iterator
from functools import cache

from wending.common.text import TEXT
from wending.content.living.factions.influence import encounter_changes_at
from wending.content.living.roamers.cleared import without_the_gone
from wending.content.roll_tables.draw import TableDraw, by_name
from wending.content.roll_tables.rivals import first_choice
from wending.dice.notation import Dice
from wending.dice.readings import TOTAL
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Purpose, RollTable, Scope, TableRow, When
from wending.engine.rules.daylight import is_night
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

TABLES = TEXT.rule("tables")


def hour_of(scene: Scene) -> When:
    return "night" if is_night(scene) else "day"


def table_here(scene: Scene, purpose: Purpose) -> RollTable | None:
    """The random table for where the group stands, and for this hour and season. The narrowest wins."""
    chosen = _narrowest(scene, purpose, _scopes(scene, purpose))
    if purpose != "encounters":
        return chosen
    chosen = _table_put_in_its_place(scene, chosen) or chosen or newcomers_here(scene)
    return _as_it_stands(scene, chosen) if chosen else None


def _table_put_in_its_place(scene: Scene, usual: RollTable | None) -> RollTable | None:
    """The table that a faction has had rolled here by the group's date. A hex's own table still comes first."""
    if usual and Scope("place", str(scene.group.place)) in usual.scopes:
        return None
    ids = (each.change.table for each in reversed(encounter_changes_at(scene.world, scene.group.place, scene.clock)))
    return next((scene.world.tables[id] for id in ids if id in scene.world.tables), None)


def newcomers_here(scene: Scene) -> RollTable | None:
    """A table of what factions have brought here by the group's date, which makes up half of what is met."""
    changes = encounter_changes_at(scene.world, scene.group.place, scene.clock)
    met = [each.change.met for each in changes if each.change.met]
    rows = tuple(TableRow(number, number, text) for number, text in enumerate(met, 1))
    return RollTable("newcomers", "Newcomers", f"1d{len(rows)}", rows, "encounters") if rows else None


def encounters_at(scene: Scene, place: Place) -> RollTable | None:
    """The table of encounters for any hex, or any place in a site, as it was written."""
    scopes = _scopes_of_hex(scene, place) if scene.world.is_overland(place.map) else [Scope("site", place.map)]
    return _narrowest(scene, "encounters", scopes)


def _narrowest(scene: Scene, purpose: Purpose, scopes: Iterable[Scope]) -> RollTable | None:
    attached = [each for each in scene.world.tables.values() if each.scopes and each.purpose == purpose]
    for scope in scopes:
        rivals = [each for each in attached if scope in each.scopes]
        if rivals and (chosen := first_choice(rivals, hour_of(scene), scene.world.calendar.season(scene.clock))):
            return chosen
    return None


def _as_it_stands(scene: Scene, encounters: RollTable) -> RollTable:
    """A table of encounters without the dead, or those whose lair has been emptied."""
    place = scene.group.place
    return without_the_gone(scene.world, place, scene.clock, encounters) if place else encounters


def _scopes(scene: Scene, purpose: Purpose) -> Iterator[Scope]:
    """The scopes that cover the group, narrowest first. A site has the weather outside, but its own encounters."""
    place, outside = scene.group.place, scene.group.outside
    if place and place != outside and purpose != "weather":
        yield Scope("site", place.map)
    elif outside:
        yield from _scopes_of_hex(scene, outside)


def _scopes_of_hex(scene: Scene, place: Place) -> Iterator[Scope]:
    if found := scene.world.hex_at(place):
        yield from (Scope("place", str(place)), Scope("region", found.region), Scope("terrain", found.terrain))
        yield Scope("anywhere")


class Draw(TableDraw):
    """A draw in play, whose rolls are asked of the table under keys that begin with `key`.

    In one `of_encounters`, the tables that a row names are without their dead too.
    """

    def __init__(self, table: Table, key: str, *, for_players: bool = False, of_encounters: bool = False) -> None:
        def throw(number: int, title: str, dice: Dice) -> int:
            return table.roll(Check(f"{key}/{number}/{title}", TABLES.rules(title), dice, TOTAL, 1))

        # Most draws roll no other table, and so need no index of them.
        index = cache(lambda: by_name(table.world.tables.values()))

        def table_called(name: str) -> RollTable | None:
            found = index()(name)
            return _as_it_stands(table, found) if found and of_encounters else found

        super().__init__(throw, table_called, hour_of(table), for_players)
