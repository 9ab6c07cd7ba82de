"""Characters, and the groups in which they travel."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.model.feature import Place

Fate = Literal["left", "dismissed", "dead", "home"]


class Character(Struct, frozen=True, omit_defaults=True):
    """A player's character, a follower or an animal, with only what every book shares.

    A book's own sheet is kept in marks. Only a `player` has knowledge of their own.

    A follower or animal that is `lent_to` a player's character is played by that player. One who is in no group has a
    `fate`. `size` is in squares. One whose player is `absent` is carried along, and the GM answers for them.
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
    """Characters who travel together.

    A group has a place and a clock even with no members. A `leader` moves it without asking the GM.

    `outside` is the hex where it last stood, whose weather it has while in a site. A lost group `believes` that it is
    at another hex, and is never told so.
    """

    id: str
    name: str
    members: tuple[str, ...] = ()
    leader: str | None = None
    believes: str = ""
    outside: Place | None = None
    place: Place | None = None
    clock: int = FIRST_MORNING
