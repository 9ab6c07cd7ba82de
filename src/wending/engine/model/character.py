"""Characters, and the groups in which they travel."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.model.feature import Place

Fate = Literal["left", "dismissed", "dead", "home"]


class Character(Struct, frozen=True, omit_defaults=True):
    """A player's character, a follower or an animal, with only what every book shares. A book's sheet is in marks.

    - `kind`: only a "player" has knowledge of their own.
    - `size`: how many squares across they are.
    - `lent_to`: for a follower or an animal, the id of the character whose player runs them.
    - `fate`: why they are in no group, if they are in none.
    - `absent`: whether their player is away. If so they are carried along, and the GM answers for them.
    """

    id: str
    name: str
    kind: Literal["player", "follower", "animal"] = "player"
    level: int = 1
    hp: int = 10
    max_hp: int = 10
    size: int = 1
    conditions: tuple[str, ...] = ()
    lent_to: str | None = None
    fate: Fate | None = None
    place: Place | None = None
    clock: int = FIRST_MORNING
    absent: bool = False

    @property
    def played_by(self) -> str | None:
        """The character whose player acts and rolls for this one, if anyone's does."""
        return self.id if self.kind == "player" else self.lent_to


class Group(Struct, frozen=True, omit_defaults=True):
    """Characters who travel together. A group has a place and a clock even with no members.

    - `members`: the characters' ids.
    - `leader`: the id of the member who may move the group without asking the GM.
    - `believes`: for a lost group, the label of the hex where it thinks it is. Players are never told that this is set.
    - `outside`: the hex where the group last stood, whose weather it has while in a site.
    """

    id: str
    name: str
    members: tuple[str, ...] = ()
    leader: str | None = None
    believes: str = ""
    outside: Place | None = None
    place: Place | None = None
    clock: int = FIRST_MORNING
