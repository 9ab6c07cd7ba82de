"""The facts of a dungeon, from which its rooms and words follow."""

from collections.abc import Sequence
from dataclasses import dataclass

from wending.content.creature import Creature
from wending.engine.rules.command import Denied
from wending.generation.dungeons.request import PURPOSES, DungeonRequest
from wending.generation.names import called
from wending.generation.roller import Entry, Roller
from wending.naming import mid_sentence

_HOLDS_A_DUNGEON = ("low", "middling", "high")
_LODGES_IN_ONE = ("harmless", "low", "middling")
_NEIGHBOURS = 3


@dataclass(frozen=True)
class Story:
    """Who built a dungeon, as what, and who is there now.

    - `habit`: what all the builder's work has in common, as a line to read aloud and the GM's note on it.
    - `neighbours`: the other creatures that live there.
    """

    name: str
    purpose: str
    builder: str
    habit: Entry
    occupants: Creature
    neighbours: tuple[Creature, ...]

    @property
    def facts(self) -> dict[str, str]:
        """What `[dungeon]`, `[builder]` and `[occupants]` stand for in a row of a table."""
        return {"dungeon": mid_sentence(self.name), "builder": self.builder, "occupants": called(self.occupants)}


def roll_story(roller: Roller, request: DungeonRequest, creatures: Sequence[Creature]) -> Story:
    """Roll whatever the request leaves blank. Raises `Denied` for an unknown purpose, or if there are no creatures."""
    purpose = request.purpose or roller.chance.choice(PURPOSES)
    if purpose not in PURPOSES:
        raise Denied(f"A dungeon was built as one of these: {', '.join(PURPOSES)}.", argument="purpose")
    below = [each for each in creatures if each.lives_in("underground", request.climate)]
    settled = roller.chance.shuffled([each for each in below if each.lair] or below or creatures)
    holders = [each for each in settled if each.danger in _HOLDS_A_DUNGEON] or settled
    if not (request.occupants or holders):
        raise Denied("There are no creatures to put in a dungeon.")
    occupants = request.occupants or holders[0]
    lodgers = [each for each in settled if each.name != occupants.name and each.danger in _LODGES_IN_ONE]
    return Story(
        request.name or roller.deal(f"Dungeon {purpose} names"),
        purpose,
        request.builder or roller.deal("Dungeon builders"),
        roller.entry("Dungeon habits"),
        occupants,
        tuple(lodgers[:_NEIGHBOURS]),
    )
