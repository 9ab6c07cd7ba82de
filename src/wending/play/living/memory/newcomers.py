"""What might move into a cleared place: a roamer from nearby, a faction's agents, or something from the tables."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wending.content.living.factions.faction import factions_of
from wending.content.living.roamers.cleared import Cleared, without_the_gone
from wending.content.living.roamers.tracks import ground_for, tracks_on
from wending.content.roll_tables.row_text import NESTED
from wending.content.roster import creatures_in
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.command import derived_id
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.maps.hex.map import HexMap
from wending.naming import mid_sentence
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


def newcomers(scene: Scene, land: HexMap, cleared: Cleared) -> list[Newcomer]:
    """At most one from each source. They stay the same for as long as the world does."""
    sources = (_roamers, _agents, _from_the_table)
    return [first for source in sources if (first := next(source(scene, land, cleared), None))]


def _distance(land: HexMap, cleared: Cleared, label: str) -> int:
    return land.grid.distance(hex_cell(cleared.at), hex_cell(label))


def _roamers(scene: Scene, land: HexMap, cleared: Cleared) -> Iterator[Newcomer]:
    """The living roamers that could lair here, nearest first. One with a route keeps to it."""
    free = [each for each in tracks_on(scene.world, land.id) if each.at(scene.clock) and each.roaming.died is None]
    wanderers = [each.roaming for each in free if not each.roaming.roamer.route]
    for each in sorted(wanderers, key=lambda each: _distance(land, cleared, each.roamer.lair)):
        roamer, ground = each.roamer, ground_for(scene.world, land, each.roamer.gait)
        if 0 < _distance(land, cleared, roamer.lair) <= NEARBY and ground.bears(hex_cell(cleared.at)):
            yield Newcomer("roamer", roamer.name, f"a roamer, which leaves its lair at {roamer.lair}", each.id)


def _agents(scene: Scene, land: HexMap, cleared: Cleared) -> Iterator[Newcomer]:
    """The agents of the factions that hold land nearby, nearest first."""
    near = []
    for faction in factions_of(scene.world):
        held = [each for each in (faction.seat, *faction.territory) if each and each.map == land.id]
        distance = min((_distance(land, cleared, each.label) for each in held), default=NEARBY + 1)
        if distance <= NEARBY and faction.seat != Place(land.id, cleared.at):
            near.append((distance, faction))
    for _, faction in sorted(near, key=lambda each: each[0]):
        what = f"2d6 agents of {mid_sentence(faction.name)}"
        yield Newcomer("faction", what, f"a faction, whose goal is: {faction.goal}")


def _from_the_table(scene: Scene, land: HexMap, cleared: Cleared) -> Iterator[Newcomer]:
    """What is met round about, in an order that is this clearing's own. Creatures that keep lairs come first."""
    place = Place(land.id, cleared.at)
    source = encounters_at(scene, place)
    if source is None:
        return

    def order(row: TableRow) -> tuple[bool, str]:
        keeps_a_lair = any(each.lair for each in creatures_in(scene.world, row.text))
        return not keeps_a_lair, derived_id(str(place), str(cleared.since), row.text)

    rows = without_the_gone(scene.world, place, max(scene.clock, cleared.since), source).rows
    for row in sorted((each for each in rows if not (each.signs or NESTED.search(each.text))), key=order):
        yield Newcomer("table", row.text, f"from the table {source.name}")
