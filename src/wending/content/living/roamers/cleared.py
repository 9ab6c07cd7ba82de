"""Places whose dwellers are gone, and the rows of encounter tables that go with them."""

import re
from collections.abc import Callable, Iterator
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from wending.content.living.roamers.tracks import tracks_on
from wending.content.roll_tables.row_text import DICE
from wending.content.roster import creatures_in, words_of
from wending.engine.model.feature import Feature, Place
from wending.engine.model.roll_table import RollTable, TableRow, When
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.mark import Mark
from wending.maps.hex.grid import cell_of
from wending.maps.hex.map import HexMap

LEAST_REACH = 3
"""How many hexes round a lair its dwellers are taken to range, unless a roamer of theirs went further."""

_COUNT = re.compile(rf"(?:{DICE.pattern}|\d+|an?|some) +", re.IGNORECASE)
_QUIET = TableRow(0, 0, "Old tracks, and nothing stirring", "Whatever was met here is dead or gone.", signs=True)


class Cleared(Struct, frozen=True, omit_defaults=True):
    """A hex whose lair has been empty `since` some moment.

    - `name`: what the GM calls the place.
    - `dwellers`: the names of those who lived there, who are no longer met within `reach` hexes.
    - `restocked`: whether the GM has settled what, if anything, moves in.
    - `moved_in`: the id of the feature for what did.
    """

    at: str
    name: str
    since: int
    dwellers: tuple[str, ...] = ()
    reach: int = LEAST_REACH
    restocked: bool = False
    moved_in: str = ""


CLEARED: Mark[tuple[Cleared, ...], AnyMap] = Mark("common.cleared", tuple[Cleared, ...], (), on=AnyMap)
"""A hex map's cleared places, in the order in which the GM cleared them."""


def clearing_of(world: World, feature: Feature) -> Cleared | None:
    """The latest clearing of a feature's hex, at any date, unless the feature is for what has moved in since."""
    cleared = CLEARED.value_in(world, world.maps[feature.place.map])
    latest = next((each for each in reversed(cleared) if each.at == feature.place.label), None)
    return None if latest is None or latest.moved_in == feature.id else latest


def uncounted(name: str) -> str:
    """What is met, without its number: "2d4 wolves" gives "wolves"."""
    count = _COUNT.match(name)
    return name[count.end() :] if count else name


def without_the_gone(world: World, place: Place, moment: int, source: RollTable) -> RollTable:
    """A table of encounters as it stands at a place and a date. The rows that are left stand in for any that are not.

    Gone are a dead roamer with a name of its own, and near an emptied lair, whatever names its dwellers or its hex.
    """
    tests = [*_tests_for_the_gone(world, place, moment)]
    gone = [row for row in source.rows if any(test(row) for test in tests)]
    if not gone:
        return source
    left = [row for row in source.rows if row not in gone]
    hours: tuple[When, ...] = ("day", "night")
    stand_ins = {hour: cycle([row for row in left if row.when in ("always", hour)] or [_QUIET]) for hour in hours}
    rows = []
    for row in source.rows:
        if row in gone:
            its_hours = hours if row.when == "always" else (row.when,)
            rows += [replace(next(stand_ins[hour]), low=row.low, high=row.high, when=hour) for hour in its_hours]
        else:
            rows.append(row)
    return replace(source, rows=tuple(rows))


def _tests_for_the_gone(world: World, place: Place, moment: int) -> Iterator[Callable[[TableRow], bool]]:
    land, here = world.map_as(HexMap, place.map), cell_of(place.label)
    if land is None or here is None:
        return
    for track in tracks_on(world, land.id):
        if track.roaming.is_dead(moment) and _is_one_of_a_kind(track.name):
            yield _naming(world, track.name)
    for each in CLEARED.value_in(world, land):
        lair = cell_of(each.at)
        if lair and each.since <= moment and land.grid.distance(here, lair) <= each.reach:
            yield _citing(each.at)
            yield from (_naming(world, name) for name in each.dwellers)


def _is_one_of_a_kind(name: str) -> bool:
    """Whether a name is someone's own, as "the Grey Wyrm" is, and not a kind's, as "2d4 wolves" and "a troll" are."""
    return uncounted(name) == name and name != name.lower()


def _naming(world: World, name: str) -> Callable[[TableRow], bool]:
    """A test for a row that speaks of these creatures. One of the bestiary's is known in the singular and plural."""
    words = _plain(uncounted(name)).removeprefix("the ")
    kinds = [each for each in creatures_in(world, words) if words in map(_plain, (each.name, each.many))]

    def names_it(row: TableRow) -> bool:
        text = f"{row.text}. {row.notes}" if row.signs else row.text
        if kinds:
            return kinds[0] in creatures_in(world, text)
        return bool(words) and f" {words} " in f" {_plain(text)} "

    return names_it


def _plain(text: str) -> str:
    return " ".join(words_of(text))


def _citing(label: str) -> Callable[[TableRow], bool]:
    """A test for a row whose notes say that it comes from this hex, as those of a generated table do."""
    return lambda row: row.notes.endswith(f"({label}).")
