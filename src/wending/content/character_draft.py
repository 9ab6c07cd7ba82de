"""A character who is not yet in a campaign, as an importer hands them over."""

from typing import Annotated

from msgspec import Meta, Struct

from wending.engine.model.item import Item
from wending.engine.rules.arguments import LONGEST_LINE

PATHFINDER = "Pathfinder 2e"
"""The `game` of a `CharacterDraft` that was made for Pathfinder."""

FIFTH_EDITION = "fifth edition"
"""The `game` of a `CharacterDraft` that was made for either year's fifth edition."""

ABILITIES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
"""The six abilities, by the short names under which a draft has them."""


def modifier_of(score: int) -> int:
    """The modifier that an ability's score gives."""
    return (score - 10) // 2


class CharacterDraft(Struct, frozen=True):
    """A character as another program gives one.

    - `sheet`: values that mean the same in any game, under plain names such as "speed". Each of the campaign's books
      takes those that its own sheet has.
    - `pack`: what the character carries, with no ids yet. If this is empty, they are given the usual supplies.
    - `game`: the game that the character was made for.
    - `totals`: sums worked out by that game's rules, under the names of its skills and saves in lower case. They
      reach a sheet only through a book's `Conversion`.
    - `modifiers`: ability modifiers, which a `Conversion` may also use.
    - `skilled`: the skills that the character is trained in, which a `Conversion` may also use.
    - `scores`: the abilities' whole scores, likewise.
    """

    name: Annotated[str, Meta(max_length=LONGEST_LINE, pattern=r"\S")]
    level: Annotated[int, Meta(ge=0, le=99)]
    max_hp: Annotated[int, Meta(ge=1, le=9999)]
    sheet: dict[str, bool | int | str] = {}
    pack: tuple[Item, ...] = ()
    game: str = ""
    totals: dict[str, int | str] = {}
    modifiers: dict[str, int] = {}
    skilled: tuple[str, ...] = ()
    scores: dict[str, int] = {}
