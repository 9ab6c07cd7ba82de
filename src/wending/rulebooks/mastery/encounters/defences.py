"""A camp's defences, and how an intruder fares against them."""

from collections.abc import Iterator

from msgspec import Struct

from wending.rulebooks.mastery.called_checks import strangers_trial
from wending.sdk import CHOSEN, Group, Mark, Table


class Defences(Struct, frozen=True):
    """What has been done to guard tonight's camp.

    `hidden` is the DC to find it, and `snares` has the DC of the snare on each side that has one.
    """

    hidden: int = 0
    snares: dict[str, int] = {}
    managed: bool = False
    cover: bool = False
    cooking: bool = False


DEFENCES = Mark("mastery.defences", Defences, Defences(), on=Group, seen_by="group", shared=CHOSEN)


def try_the_defences(table: Table, side: str, adjust: int) -> Iterator[str]:
    """Roll for an intruder to find the camp and avoid the snare on its side. Yields a note for the GM on each."""
    defences = table.mark(DEFENCES, table.group)
    if defences.hidden:
        found = table.roll(
            strangers_trial(table, "Their Perception").against(
                "camouflage", None, defences.hidden + adjust, secret=True
            )
        )
        yield f"They {'find' if found else 'do not find'} the camp, at DC {defences.hidden + adjust}."
        if not found:
            return
    if dc := defences.snares.get(side):
        avoided = table.roll(strangers_trial(table, "Avoid the snare").against("snare", None, dc, secret=True))
        yield f"They {'avoid' if avoided else 'are caught in'} the snare, at DC {dc}."


PARTS = (DEFENCES,)
