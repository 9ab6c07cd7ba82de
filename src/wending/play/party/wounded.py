"""The warning that someone with no health left is on the move. Whether they may be is the table's to say."""

from wending.engine.model.character import Character
from wending.engine.rules.happenings import Entered, Walked
from wending.engine.rules.table import Table, reaction


def _warning(member: Character) -> str:
    return f"{member.name} has no health left, and would have to be carried."


@reaction(Entered)
def warn_of_a_journey(table: Table, _: Entered) -> None:
    for member in table.members:
        if member.hp == 0:
            table.warn(_warning(member))


@reaction(Walked)
def warn_of_a_walk(table: Table, walked: Walked) -> None:
    member = table.world.characters.get(walked.who)
    if member is None or member.hp > 0 or len(walked.labels) < 2:
        return
    if table.rehearsing:
        table.warn(_warning(member))
    else:
        table.tell_group(f"{member.name} has no health left.")


PARTS = (warn_of_a_journey, warn_of_a_walk)
