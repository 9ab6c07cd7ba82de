"""The flat check for an encounter, made once for each day's travel and once a night."""

from wending.procedures.characters.people import people
from wending.rulebooks.sythian.encounters.meeting import MEETING, Meeting
from wending.rulebooks.sythian.sheet import SKILLS
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import is_hiding
from wending.sdk import ByTotal, Group, Mark, Table, check_for_encounter, encounter, greatest, next_dawn, parse

ENCOUNTER_DC = TEXT.setting("encounter_dc", int)

CHECKED_UNTIL = Mark("sythian.checked_until", int, 0, on=Group, shared=greatest())
"""The dawn after which a group's travel is checked for an encounter again."""


def something_comes(table: Table, key: str, title: str) -> bool:
    """Roll a d20 against the DC of the region that the group is in."""
    # Sheets are filled in before the roll. Asking for them only when something came would give it away.
    table.consult_sheets([each.id for each in people(table)], SKILLS["perception"])
    table.consult_sheets([each.id for each in people(table) if is_hiding(table, each)], SKILLS["stealth"])
    dc = table.setting(ENCOUNTER_DC, table.world.region_at(table.group.outside))
    why, reaches_dc = dc.why(f"{title}, DC {dc.value}"), ByTotal(lambda face: face >= dc.value)
    # A region may have a DC of its own, which no player knows.
    return check_for_encounter(table, key, why, parse("1d20"), reaches_dc, secret_odds=True)


def meets_on_the_way(table: Table) -> bool:
    """Make the day's check, unless it has already been made today."""
    if table.clock < table.mark(CHECKED_UNTIL, table.group):
        return False
    table.set_mark(CHECKED_UNTIL, table.group, next_dawn(table))
    return something_comes(table, "encounter", "The day's encounter check")


def meet(table: Table, *, camp: bool = False, watcher: str = "") -> None:
    """Bring an encounter, and note where it finds the group."""
    if encounter(table):
        table.set_mark(MEETING, table.group, Meeting(table.clock, camp, watcher))


PARTS = (CHECKED_UNTIL,)
