"""One step of a journey, as it is handed to a book to play."""

from dataclasses import dataclass
from typing import Literal

from wending.engine.model.citation import Why
from wending.engine.model.feature import Place
from wending.engine.rules.table import Table
from wending.procedures.travel.going import Going

Crossed = Literal["arrived", "nearer", "stuck"]
"""How a leg ended: in the next hex, part of the way there with the journey going on, or with the journey held up."""


@dataclass(frozen=True)
class Leg:
    """One step of a journey. It truly leads `to` one hex, which a lost group takes for another, its `label`.

    `manner` is such as " by road", and `terrain` is None in a preview of unknown land. `navigation` is how the check
    to keep to the way went.
    """

    to: Place
    label: str
    going: Going
    manner: str
    terrain: str | None
    navigation: Literal["unchecked", "passed", "failed"] = "unchecked"

    @property
    def words(self) -> str:
        """The step as the log names it, such as "0304 (forest) by road"."""
        return f"{self.label} ({self.terrain or 'unknown'}){self.manner}"


def tell_of_leg(table: Table, leg: Leg, took: str, *why: Why, pace: str = "", arrives: bool = True) -> None:
    """Log what a leg `took`, as in "To 0304 (forest) by road, fast: 2 h." The going's own lines come before `why`."""
    heading = f"{'To' if arrives else 'Towards'} {leg.words}"
    if pace:
        heading += f", {pace}"
    table.tell_group(f"{heading}: {took}", *leg.going.why, *why)
