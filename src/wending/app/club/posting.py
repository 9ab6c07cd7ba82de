"""Who posts on the board, and the limits on what they post."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from wending.engine.knowledge.home import known_at_home, waits_at_home
from wending.engine.knowledge.state import State
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.command import Denied, derived_id
from wending.journal.club import HOUR, Author, Expedition, Report

DAY = 24 * HOUR
LONGEST_TITLE = 80
MOST_CELLS = 2000
MOST_A_DAY = 10
"""How many expeditions one player may post in 24 hours, and how many reports."""

MOST_IN_ALL = 5000
"""How many expeditions a campaign may have had, and how many reports."""

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Control characters, and those that turn the words after them back to front."""


@dataclass(frozen=True)
class Poster:
    """Someone who uses the board at the real time `now`.

    A player posts as `author`, and answers for all the `characters` of their seat. A GM has neither.
    """

    now: int
    author: Author | None = None
    characters: tuple[str, ...] = ()

    @property
    def is_gm(self) -> bool:
        return self.author is None

    def wrote(self, post: Expedition | Report) -> bool:
        return post.author is not None and post.author.character in self.characters

    def owns(self, report: Report) -> bool:
        """Whether a report is this poster's to edit. What one GM has written is every GM's."""
        return self.wrote(report) if report.author else self.is_gm

    def speaks_for(self, character: str) -> bool:
        return self.is_gm or character in self.characters

    def sees_home(self, world: World) -> bool:
        """Whether this poster may see what is known at home. A player needs a character who waits there."""
        return self.is_gm or any(waits_at_home(world, each) for each in self.characters)

    def known_for_goals(self, state: State) -> Knowledge:
        """What this poster can pick a goal from: all that is known at home, or nothing if they do not see it."""
        return known_at_home(state) if self.sees_home(state.world) else Knowledge(World())

    def id_for(self, key: str) -> str:
        """The id of what a request posts. It rests on the poster too, so that nobody can take another's."""
        return derived_id("posted", self.author.character if self.author else "", key)


def require_room(poster: Poster, posts: Iterable[Expedition | Report], kind: str) -> None:
    """Refuse one more post if the campaign has too many of this kind, or the poster has made too many today."""
    posts = list(posts)
    if len(posts) >= MOST_IN_ALL:
        raise Denied(f"A campaign can have at most {MOST_IN_ALL:,} {kind}.")
    if sum(poster.wrote(post) and abs(poster.now - post.posted) < DAY for post in posts) >= MOST_A_DAY:
        raise Denied(f"A player can post at most {MOST_A_DAY} {kind} a day.")


def checked_text(text: str, name: str, longest: int) -> str:
    """Typed text, with its line breaks but no other control characters. `name` is its field's."""
    if len(text) > longest:
        raise Denied(f"The {name} can have at most {longest:,} characters, not {len(text):,}.", argument=name)
    lines = text.splitlines()
    # Markdown fills out a table's short rows, so a few words could otherwise make a great many cells.
    if len(lines) * max((line.count("|") for line in lines), default=0) > MOST_CELLS:
        raise Denied(f"The {name} has too large a table.", argument=name)
    return _UNPRINTABLE.sub("", "\n".join(lines)).strip()


def checked_title(text: str) -> str:
    if title := " ".join(checked_text(text, "title", LONGEST_TITLE).split()):
        return title
    raise Denied("Give it a title.", argument="title")
