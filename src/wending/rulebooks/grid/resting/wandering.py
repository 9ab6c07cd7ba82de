"""What wanders by as the turns pass in a site."""

from wending.procedures.encounters.draws import table_here
from wending.procedures.encounters.encounter import has_encountered
from wending.rulebooks.grid.fights.turns import FIGHTS, current_turn
from wending.rulebooks.grid.resting.disturbance import disturb_the_sleep, is_left_in_peace
from wending.rulebooks.grid.text import TEXT
from wending.sdk import AnyOne, DungeonTurn, Table, check_for_encounter, dungeon_turn_parts, encounter, parse

TURN_MINUTES = TEXT.setting("turn_minutes", int)
WANDERING_DIE = TEXT.setting("wandering_die", int)


def _wandering_check(table: Table, moment: int) -> None:
    """Check for an encounter. One command brings at most one, and so does one sleep."""
    if has_encountered(table) or is_left_in_peace(table):
        return
    die = table.setting(WANDERING_DIE)
    key, dice = f"wandering/{moment}", parse(f"1d{die.value}")
    if check_for_encounter(table, key, die.why("Wandering check"), dice, AnyOne()):
        encounter(table)
        disturb_the_sleep(table)


PARTS = dungeon_turn_parts(
    DungeonTurn(
        TEXT.id,
        maps=("square",),
        minutes=lambda scene: scene.setting(TURN_MINUTES),
        has_rolls=lambda scene: table_here(scene, "encounters") is not None,
        at_its_end=_wandering_check,
        before_passing=lambda table: table.require(not current_turn(table), "End the fight first.", FIGHTS),
    )
)
