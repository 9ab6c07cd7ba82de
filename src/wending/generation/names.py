"""Names that do not repeat, and how a name is written in a sentence."""

from collections.abc import Iterable

from wending.content.creature import Creature
from wending.generation.roller import Roller
from wending.naming import capitalised, numbered

_TRIES = 12


class Names:
    """Hands out names that differ from each other and from those `taken`, whatever their case or article.

    `given` lists those handed out so far.
    """

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(_bare, taken))
        self.given: list[str] = []

    def deal(self, roller: Roller, table: str) -> str:
        """A new name from a table, as in the middle of a sentence."""
        for _ in range(_TRIES):
            name = roller.deal(table)
            if _bare(name) not in self._taken:
                break
        return self.take(roller, name)

    def title(self, roller: Roller, table: str) -> str:
        """A new name from a table, with a capital letter."""
        return capitalised(self.deal(roller, table))

    def take(self, roller: Roller, name: str) -> str:
        """This name if it is free, or else with words that tell it from its namesake, or at the last a number."""
        free = name
        for _ in range(_TRIES):
            if _bare(free) not in self._taken:
                break
            free = roller.deal("Namesakes", name=name)
        free = next(each for each in numbered(free) if _bare(each) not in self._taken)
        self._taken.add(_bare(free))
        self.given.append(free)
        return free


def called(creature: Creature) -> str:
    """What follows "the" to mean those of a creature that live in one place: "ditch wolves", or "toll ogre"."""
    return creature.name if creature.number == "1" else creature.plural or creature.name


def _bare(name: str) -> str:
    return name.casefold().removeprefix("the ")
