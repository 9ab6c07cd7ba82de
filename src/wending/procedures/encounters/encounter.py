"""An encounter: what is kept about it until the GM settles it, and how a rule brings one about."""

from enum import StrEnum
from typing import Literal, TypedDict

from msgspec import Struct

from wending.engine.model.character import Group
from wending.engine.rules.arguments import ActionSignature, NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Befell
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import INTENDED, afoot
from wending.engine.rules.table import Table

Detail = Literal["distance", "surprise", "reaction", "doing"]


class Surprised(StrEnum):
    """Who is surprised by a meeting. The values are saved in campaigns, and shown to the GM."""

    NEITHER = "neither side"
    GROUP = "the group"
    OTHER_SIDE = "the other side"
    BOTH = "the group and the other side"


class Details(TypedDict, total=False):
    """The details of an encounter that have been rolled, in the order in which they were.

    `distance` has its unit, as in "40 ft". `reaction` is from the campaign's table of reactions, which the GM can edit.
    `morale` is the result of the latest check.
    """

    distance: str
    surprise: Surprised
    reaction: str
    doing: str
    morale: str


class Encounter(Struct, frozen=True):
    """Something that a group has met, as the GM knows it.

    `what` is the row that was drawn, or blank if no table applied and the GM is to invent it. With `signs`, the group
    finds only its traces. The players know only what they were `told`. `roamers` are the ids of any that it is with.
    """

    what: str = ""
    how_many: str = ""
    notes: str = ""
    signs: bool = False
    details: Details = {}
    told: str = ""
    roamers: tuple[str, ...] = ()


PENDING = Mark("common.encounter", Encounter | None, None, on=Group, shared=afoot("has an encounter to settle"))

AT_HAND = Mark("common.at_hand", Encounter | None, None, on=Group, shared=INTENDED)
"""What the next draw is to give in place of a table's row. Its dice, as in "2d4 wolves", are still to be rolled."""

_DRAW = ActionSignature("encounter", NoArguments)
"""The common book's action that draws what is met."""


def encounter_of(scene: Scene) -> Encounter | None:
    """The group's encounter that waits to be settled, if it has one."""
    return scene.mark(PENDING, scene.group)


def require_encounter(scene: Scene) -> Encounter:
    """The group's encounter that waits to be settled. Refuses the command if it has none."""
    if met := encounter_of(scene):
        return met
    raise Denied("There is no encounter to settle.")


def encounter(table: Table, certain: Encounter | None = None) -> bool:
    """Stop the group, and draw what it meets once this command is committed. The players are told nothing.

    What is `certain` is met, whatever else the same command brings.

    Returns whether there will be a card for the book to add to. A forecast only counts the encounter, and has none.
    """
    table.interrupt(f"They will meet {certain.what} at {table.place.label}." if certain else "An encounter.")
    table.announce(Befell("encounter"))
    if table.sampling:
        return False
    if certain:
        table.set_mark(AT_HAND, table.group, certain)
    table.then(_DRAW, once=True)
    return True


def has_encountered(table: Table) -> bool:
    """Whether this command has already brought an encounter."""
    return Befell("encounter") in table.happenings
