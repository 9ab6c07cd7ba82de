"""Meeting an encounter, and what is kept about it until it is settled."""

from typing import Literal

from msgspec import Struct

from wending.engine.rules.happenings import Befell
from wending.engine.rules.mark import Mark
from wending.engine.rules.sharing import afoot
from wending.engine.rules.table import Table

Detail = Literal["distance", "surprise", "reaction"]


class Encounter(Struct, frozen=True):
    """An encounter that waits for the GM.

    With no `what`, no table applied and it is the GM's to invent. The players know only what they were `told`.
    """

    what: str = ""
    how_many: str = ""
    notes: str = ""
    signs: bool = False
    details: dict[Detail, str] = {}
    told: str = ""


PENDING: Mark[Encounter | None] = Mark(
    "common.encounter", Encounter | None, None, shared=afoot("has an encounter to settle")
)


def encounter(table: Table) -> bool:
    """Stop the group, and draw what it meets once this command is committed. The players are told nothing.

    Gives whether there is a card for the book to add to. A forecast only counts the encounter, and has none.
    """
    table.interrupt("An encounter.")
    table.announce(Befell("encounter"))
    if not table.sampling:
        table.then("encounter")
    return not table.sampling


def has_encountered(table: Table) -> bool:
    """Whether this command has already met one."""
    return Befell("encounter") in table.happenings
