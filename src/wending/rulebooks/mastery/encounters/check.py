"""The encounter die, rolled for each half day's travel and once a night."""

from wending.rulebooks.mastery.encounters.meeting import MEETING, Meeting
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import AnyOne, Table, check_for_encounter, encounter, parse

ENCOUNTER_DIE = TEXT.setting("encounter_die", int)


def something_comes(table: Table, key: str, title: str) -> bool:
    """Roll the encounter die, on which a 1 brings one."""
    die = table.setting(ENCOUNTER_DIE)
    return check_for_encounter(table, key, die.why(title), parse(f"1d{die.value}"), AnyOne())


def meet(table: Table, meeting: Meeting) -> None:
    """Bring an encounter, and note how it finds the group."""
    if encounter(table):
        table.set_mark(MEETING, table.group, meeting)
