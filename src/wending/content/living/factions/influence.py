"""What factions' steps have left in force. Each thing has a date, and a group reads them as of its own."""

from msgspec import Struct

from wending.content.living.factions.faction import faction_with_id
from wending.content.living.factions.steps import ChangeEncounters
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark


class Taking(Struct, frozen=True):
    """Hexes that changed hands at the moment `since`. `by` and `held_by` are factions' ids, or blank for nobody."""

    since: int
    hexes: tuple[Place, ...]
    by: str
    held_by: str = ""


class EncounterChange(Struct, frozen=True):
    """A change to what is met, from the moment `since`, by the faction with this id."""

    id: str
    since: int
    faction: str
    change: ChangeEncounters


TAKINGS: Mark[tuple[Taking, ...], World] = Mark("common.takings", tuple[Taking, ...], (), on=World)
ENCOUNTER_CHANGES: Mark[tuple[EncounterChange, ...], World] = Mark(
    "common.encounter_changes", tuple[EncounterChange, ...], (), on=World
)


def holds(world: World, faction: str, place: Place, moment: int) -> bool:
    """Whether a hex is in a faction's territory at a moment, which may be before it was taken or lost."""
    for taking in sorted(TAKINGS.value_in(world, world), key=lambda each: each.since):
        if taking.since > moment and faction in (taking.by, taking.held_by) and place in taking.hexes:
            return faction == taking.held_by
    found = faction_with_id(world, faction)
    return found is not None and (place == found.seat or place in found.territory)


def encounter_changes_at(world: World, place: Place | None, moment: int) -> list[EncounterChange]:
    """The changes to what is met that are in force in a hex at a moment, oldest first."""
    if place is None or not world.is_overland(place.map):
        return []
    changes = [each for each in ENCOUNTER_CHANGES.value_in(world, world) if each.since <= moment]
    in_force = [each for each in changes if _covers(world, each, place, moment)]
    return sorted(in_force, key=lambda each: each.since)


def _covers(world: World, each: EncounterChange, place: Place, moment: int) -> bool:
    if each.change.region:
        return each.change.region == world.region_at(place)
    return holds(world, each.faction, place, moment)
