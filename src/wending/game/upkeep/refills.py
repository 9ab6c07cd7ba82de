"""Where a supply is to be had for nothing, and filling up there."""

from wending.content.procedure.upkeep import Source, Supply
from wending.engine.rules.happenings import Entered, TimePassed
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Reaction, Table
from wending.game.kept import rules_of
from wending.game.upkeep.stores import full_store, set_store, store_of
from wending.mapping.hex.water import has_river, is_by_a_lake
from wending.procedures.day.inn import is_at_the_inn
from wending.procedures.supplies.settlements import settlement_here

WHERE: dict[Source, str] = {"settlement": "in a settlement", "river": "at a river", "lake": "at a lake"}


def source_here(scene: Scene, supply: Supply) -> Source | None:
    """Where the group can refill a supply at its present place, if anywhere."""
    return next((source for source in supply.refills if _is_at(scene, source)), None)


def _is_at(scene: Scene, source: Source) -> bool:
    """Whether a source is at hand. Only what is in sight counts, so a refill tells a lost group nothing new."""
    if source == "settlement":
        return is_at_the_inn(scene) or settlement_here(scene) is not None
    place = scene.group.place
    if place is None:
        return False
    return has_river(scene, place) if source == "river" else is_by_a_lake(scene, place)


def _fill_up(table: Table, _: object) -> None:
    rules = rules_of(table)
    for supply in rules.procedure.supplies:
        if not supply.refills:
            continue
        low = [member for member in table.members if store_of(table, member, supply) < full_store(supply, member)]
        source = source_here(table, supply) if low else None
        if source is None:
            continue
        for member in low:
            set_store(table, member, supply, full_store(supply, member))
        why = rules.why(f"{supply.name}: free {WHERE[source]}", "supplies", supply.name, "refills")
        table.tell_group(f"{table.group.name} fills up with {supply.name.lower()}.", why, topic="cost")


PARTS = only(KEEPING_THE_DAY, Reaction(Entered, _fill_up), Reaction(TimePassed, _fill_up))
