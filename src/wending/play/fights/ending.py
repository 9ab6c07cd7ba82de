"""Ending a fight that was played at the table."""

from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.procedures.encounters.aftermath import Aftermath, bring_back
from wending.procedures.encounters.fight import fight_of


@action("end-fight", "End the fight", "stop", Aftermath, holds="group")
def end_fight(table: Table, args: Aftermath) -> None:
    if fight_of(table) is None:
        raise Denied("There is no fight.")
    bring_back(table, args)


PARTS = (end_fight,)
