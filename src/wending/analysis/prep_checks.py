"""Gaps in the prep: what a GM would rather hear of now than at the table."""

from collections.abc import Iterator
from typing import get_args

from wending.analysis.finding import Finding, Topic, named_with_place
from wending.analysis.map_checks import map_findings
from wending.analysis.unreached import sites_cut_off
from wending.content.living.factions.faction import factions_of, progress_of
from wending.content.living.factions.flaws import flaw_in
from wending.content.roll_tables.draw import by_name
from wending.content.roll_tables.flaws import flaws
from wending.content.roll_tables.row_text import missing_tables, tables_rolled
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap, World
from wending.naming import mid_sentence


def findings(world: World) -> list[Finding]:
    """Every gap, by topic, and then in the order of the tables and maps."""
    found = [*_ways(world), *_tables(world), *_factions(world), *_party(world)]
    for land in world.maps.values():
        found += [*_off_the_map(world, land), *map_findings(world, land)]
    return sorted(found, key=lambda finding: get_args(Topic).index(finding.topic))


def _ways(world: World) -> Iterator[Finding]:
    cut_off = sites_cut_off(world)
    led_to = {way.leads_to.map for way in world.features.values() if way.leads_to and way.leads_to.map != way.place.map}
    for land in world.maps.values():
        features = world.features_on(land.id)
        if land.id in cut_off:
            cause = "is entered only from sites that have no entrance" if land.id in led_to else "has no entrance"
            yield Finding("Ways in", f"{land.name} {cause}.", Place(land.id, ""))
        elif land.id in led_to and not land.overland and not any(way.leads_to for way in features):
            yield Finding("Ways in", f"{land.name} has a way in, and no way out.", Place(land.id, ""))
        for way in features:
            if way.leads_to and not world.ground_at(way.leads_to):
                yield Finding(
                    "Ways in", f"{named_with_place(world, way)} leads to a place that is no longer there.", way.place
                )
            elif way.role == "stairs" and not way.leads_to:
                yield Finding("Ways in", f"{named_with_place(world, way)} leads nowhere.", way.place)


def _off_the_map(world: World, land: AnyMap) -> Iterator[Finding]:
    for feature in world.features_on(land.id):
        if feature.extent == (1, 1) and not land.ground(feature.place.label):
            yield Finding("Out of reach", f"{named_with_place(world, feature)} is off the map.", Place(land.id, ""))


def _tables(world: World) -> Iterator[Finding]:
    tables = world.tables.values()
    exists = by_name(tables)
    nested = {name.casefold() for table in tables for row in table.rows for name in tables_rolled(row.text, exists)}
    for table in tables:
        yield from (Finding("Tables", f"{table.name}: {flaw}") for flaw in flaws(table))
        for name in missing_tables(table.rows, exists):
            yield Finding("Tables", f"{table.name} rolls on “{name}”, and there is no such table.")
        if table.purpose != "other" and not table.scopes and table.name.casefold() not in nested:
            yield Finding("Tables", f"{table.name} is attached to nothing, so play never rolls it.")


def _factions(world: World) -> Iterator[Finding]:
    for faction in factions_of(world):
        for step in faction.steps[len(progress_of(world, faction).done) :]:
            for flaw in dict.fromkeys(filter(None, (flaw_in(world, each) for each in step.effects))):
                yield Finding("Factions", f"“{step.text}”, a step of {mid_sentence(faction.name)}, {flaw}.")


def _party(world: World) -> Iterator[Finding]:
    if not any(each.kind == "player" and not each.fate for each in world.characters.values()):
        yield Finding("The party", "There are no characters yet. Add or import them, or let the players make theirs.")
    for group in world.groups.values():
        if not (group.place and world.ground_at(group.place)):
            yield Finding("The party", f"{group.name} is not on a map yet.")
