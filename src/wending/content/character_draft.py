"""A character who is not yet in a campaign, as an importer hands them over."""

from typing import Annotated

from msgspec import Meta, Struct

from wending.engine.model.item import Item
from wending.engine.rules.arguments import LONGEST_LINE

PATHFINDER = "Pathfinder 2e"


class CharacterDraft(Struct, frozen=True):
    """A character as another program gives one.

    `sheet` has values under plain names, such as `speed`. Each listed book takes those that its own sheet has.

    Those mean the same in any game. The `totals` are sums by the rules of their own `game`, and reach a sheet only
    through its book's `Conversion`, which may also work from their ability `modifiers` and what they are `skilled` in.

    What they carry is in `pack`, with no ids yet. Without one, they are given the usual supplies.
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
