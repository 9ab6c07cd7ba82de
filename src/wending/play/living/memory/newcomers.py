"""What might move into a cleared place: a roamer from nearby, a faction's agents, or something from the tables."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wending.content.living.factions.faction import factions_of
from wending.content.living.roamers.cleared import without_the_gone
from wending.content.living.roamers.tracks import ground_for, tracks_on
from wending.content.roll_tables.row_text import NESTED
from wending.content.roster import creatures_in
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.command import derived_id
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.distance import hexes_to_nearest
from wending.maps.hex.map import HexMap
from wending.naming import mid_sentence
from wending.play.living.memory.vacancies import Vacancy
from wending.procedures.encounters.draws import encounters_at

NEARBY = 6
"""The most hexes from which a roamer or a faction moves in."""

Source = Literal["roamer", "faction", "table"]


class Newcomer(NamedTuple):
    """Something that might move in: `what` it is, where it is `known_from` in words, and for a roamer its `id`."""

    source: Source
    what: str
    known_from: str
    id: str = ""


def newcomers(scene: Scene, vacancy: Vacancy) -> list[Newcomer]:
    """At most one from each source. They stay the same for as long as the world does."""
    sources = (_roamers, _agents, _from_the_table)
    return [first for source in sources if (first := next(source(scene, vacancy), None))]


def _roamers(scene: Scene, vacancy: Vacancy) -> Iterator[Newcomer]:
    """The living roamers that could lair in a hex, nearest first. One with a route keeps to it."""
    land = scene.world.map_as(HexMap, vacancy.place.map)
    if land is None:
        return
    here = hex_cell(vacancy.place.label)
    free = [each for each in tracks_on(scene.world, land.id) if each.at(scene.clock) and each.roaming.died is None]
    wanderers = [each.roaming for each in free if not each.roaming.roamer.route]
    distances = {each.id: land.grid.distance(here, hex_cell(each.roamer.lair)) for each in wanderers}
    for each in sorted(wanderers, key=lambda each: distances[each.id]):
        roamer = each.roamer
        if 0 < distances[each.id] <= NEARBY and ground_for(scene.world, land, roamer.gait).bears(here):
            yield Newcomer("roamer", roamer.name, f"a roamer, which leaves its lair at {roamer.lair}", each.id)


def _agents(scene: Scene, vacancy: Vacancy) -> Iterator[Newcomer]:
    """The agents of the factions that hold land nearby, nearest first."""
    if vacancy.outside is None:
        return
    near = []
    for faction in factions_of(scene.world):
        held = [each for each in (faction.seat, *faction.territory) if each]
        distance = hexes_to_nearest(scene.world, vacancy.outside, held)
        if distance <= NEARBY and faction.seat != vacancy.place:
            near.append((distance, faction))
    for _, faction in sorted(near, key=lambda each: each[0]):
        what = f"2d6 agents of {mid_sentence(faction.name)}"
        yield Newcomer("faction", what, f"a faction, with the goal “{faction.goal}”")


def _from_the_table(scene: Scene, vacancy: Vacancy) -> Iterator[Newcomer]:
    """What is met round about, in an order that is this vacancy's own. Creatures that keep lairs come first.

    A site with no table of its own draws on the land outside.
    """
    place = vacancy.place
    if vacancy.outside and encounters_at(scene, place) is None:
        place = vacancy.outside
    source = encounters_at(scene, place)
    if source is None:
        return

    def order(row: TableRow) -> tuple[bool, str]:
        keeps_a_lair = any(each.lair for each in creatures_in(scene.world, row.text))
        return not keeps_a_lair, derived_id(str(vacancy.place), str(vacancy.since), row.text)

    rows = without_the_gone(scene.world, place, max(scene.clock, vacancy.since), source).rows
    for row in sorted((each for each in rows if not (each.signs or NESTED.search(each.text))), key=order):
        yield Newcomer("table", row.text, f"from the table {source.name}")
