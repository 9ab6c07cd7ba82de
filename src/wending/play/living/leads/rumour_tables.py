"""Finding the nearest table of rumours, and making a lead of one of its rows."""

from math import inf

from msgspec.structs import replace

from wending.content.generated.marks import BACKGROUND
from wending.content.living.leads.heard import heard_by
from wending.content.living.leads.lead import Lead
from wending.content.living.leads.pointing import hex_pointed_to, without_pointing
from wending.content.roll_tables.row_truth import NO_WORDS, is_named_for_rumours, truth_in, with_secrets_apart
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.hex.distance import hexes_to_nearest
from wending.play.living.leads.hearing import hear
from wending.play.living.leads.starting import start_lead
from wending.procedures.encounters.draws import Draw
from wending.procedures.supplies.settlements import settlement_in_sight


def rumour_tables(scene: Scene) -> list[RollTable]:
    """The tables that are named for rumours, or whose first row has a truth. The nearest to the group comes first."""
    tables = scene.world.tables.values()
    by_name = {each.id: each for each in tables if is_named_for_rumours(each.name)}
    by_truth = {each.id: each for each in tables if each.rows and each.rows[0].truth}
    return sorted((by_name | by_truth).values(), key=lambda each: _hexes_to(scene, each))


def _attached_to(source: RollTable) -> list[Place]:
    return [Place.of(scope.name) for scope in source.scopes if scope.kind == "place"]


def _hexes_to(scene: Scene, source: RollTable) -> float:
    """How far the group is from the nearest hex that a table is attached to, which is endless if it is to none."""
    outside = scene.group.outside
    return hexes_to_nearest(scene.world, outside, _attached_to(source)) if outside else inf


def unheard_rows(scene: Scene, source: RollTable) -> list[TableRow]:
    """The rows whose words are those of no lead that the group knows."""
    heard = {each.text for each in heard_by(scene.known).values()}
    return [row for row in source.rows if " ".join(with_secrets_apart(row).text.split()) not in heard]


def _without_repeats(scene: Scene, source: RollTable) -> RollTable:
    """The table with each row that the group has heard giving way to the next that it has not, if any is left."""
    unheard = unheard_rows(scene, source)
    if not unheard:
        return source

    def in_place_of(row: TableRow) -> TableRow:
        other = next((each for each in unheard if each.low >= row.low), unheard[0])
        return row if row in unheard else replace(other, low=row.low, high=row.high, when=row.when)

    return replace(source, rows=tuple(map(in_place_of, source.rows)))


def is_opening(scene: Scene, source: RollTable) -> bool:
    """Whether a table is of a stocked map of which the group has no lead yet. Its first row leads to a dungeon."""
    outside = scene.group.outside
    if outside is None or _hexes_to(scene, source) == inf:
        return False
    has_a_lead = any(each.at and each.at.map == outside.map for each in heard_by(scene.known).values())
    return not has_a_lead and BACKGROUND.is_set(scene.world, scene.world.maps[outside.map])


def tell_from(table: Table, source: RollTable) -> None:
    """Roll a rumour and tell it to the group. A table that `is_opening` gives its first row, with no roll."""
    draw = Draw(table, "rumour", for_players=True)
    words = draw.of(source.rows[0]) if is_opening(table, source) else draw.on(_without_repeats(table, source))
    if not draw.whole:
        table.tell_gm(f"They are told nothing, since a table has a gap. It gave: {words}")
        return
    truth, notes = truth_in(" ".join(draw.notes))
    home = next(iter(_attached_to(source)), table.group.outside)
    at = hex_pointed_to(table.world, home.map, words, notes) if home else None
    tell_new(table, Lead(words, truth, without_pointing(notes) if at else notes, at))


def tell_new(table: Table, lead: Lead) -> None:
    """Add a lead and tell it to the group. One that is told in a settlement spreads from there."""
    if lead.text == NO_WORDS:
        table.tell_gm("They are told nothing, since all of that rumour is secret.")
        table.tell_gm(lead.verdict, topic="rumour")
        return
    town = settlement_in_sight(table)
    if town and table.world.is_overland(town.place.map):
        lead = replace(lead, source=town.place)
    id = start_lead(table, replace(lead, since=table.clock))
    hear(table, id, lead)
