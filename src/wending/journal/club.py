"""What a club posts between games: expeditions and reports. They are part of the saved format, but not of history.

Times are in whole seconds since 1970, by the real clock. Characters' names are kept in case the characters are removed.
"""

from msgspec import Struct

from wending.engine.model.feature import Place

HOUR = 3600


class Author(Struct, frozen=True):
    """The character in whose name a player has posted something."""

    character: str
    name: str


class Goal(Struct, frozen=True):
    """Where an expedition is bound, in `words` that were known at home when it was posted."""

    words: str
    place: Place | None = None


class SignUp(Struct, frozen=True):
    """A character who wants to go. One that `waited` found the seats full."""

    character: str
    name: str
    waited: bool = False


class Expedition(Struct, frozen=True, kw_only=True):
    """A game that is planned for a real date. With no `author`, a GM posted it.

    The first of its `sign_ups` have the seats, and the rest wait. `sequence` counts the changes to the plan, of which
    the last was at `changed`. Signing up is not one. Whether it has set out is found from history.
    """

    id: str
    title: str
    goal: Goal | None = None
    details: str = ""
    starts: int
    hours: int = 4
    seats: int
    author: Author | None = None
    sign_ups: tuple[SignUp, ...] = ()
    cancelled: bool = False
    posted: int
    changed: int
    sequence: int = 0

    @property
    def ends(self) -> int:
        return self.starts + self.hours * HOUR


class Report(Struct, frozen=True, kw_only=True):
    """An account, in Markdown, perhaps of the `expedition` with this id. With no `author`, a GM wrote it.

    One that a GM has `hidden` is for its author and the GMs alone. One that its author has `removed` is kept
    without its words, so that neither a retry nor a recovery brings it back. `sequence` counts its edits.
    """

    id: str
    title: str
    text: str
    author: Author | None
    expedition: str | None = None
    hidden: bool = False
    removed: bool = False
    posted: int
    changed: int
    sequence: int = 0

    @property
    def byline(self) -> str:
        return self.author.name if self.author else "the GM"
