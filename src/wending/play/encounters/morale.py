"""The check of whether the other side stands its ground, in an encounter or in a fight."""

from msgspec.structs import replace

from wending.common.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, encounter_of, require_encounter
from wending.procedures.encounters.fight import UNDERWAY, Fight, fight_of, other_side
from wending.procedures.encounters.outset import MoraleDice, settled_by_the_books

MORALE_DICE = TEXT.setting("morale_dice", str)
USUAL_MORALE = TEXT.setting("usual_morale", int)


@action("morale", "Morale", "flag", NoArguments)
def check_morale(table: Table, _: NoArguments) -> None:
    """Roll for the encounter that waits, or else for the fight, and show the result on its card."""
    fight = None if encounter_of(table) else fight_of(table)
    met = fight.met if fight else require_encounter(table)
    own = next((each.morale for each in other_side(table, met) if each.morale), None)
    details = met.details.copy()
    details["morale"] = _roll(table, own)
    table.tell_gm(f"Morale: {details['morale']}.")
    if fight:
        table.set_mark(UNDERWAY, table.group, Fight(replace(met, details=details)))
    else:
        table.set_mark(PENDING, table.group, replace(met, details=details))


def _roll(table: Table, own: int | None) -> str:
    dice, usual = table.setting(MORALE_DICE), table.setting(USUAL_MORALE)
    why = dice.why("Morale") if own else dice.why("Morale, for a creature with none of its own", usual)
    rule = settled_by_the_books(table).morale_dice or MoraleDice(parse(dice.value), why)
    morale = own or rule.usual or usual.value
    total = table.roll(Check("morale", rule.why, rule.dice, TOTAL, morale))
    return f"{'they hold' if rule.holds(total, morale) else 'they break'} ({total} against {morale})"


PARTS = (check_morale,)
