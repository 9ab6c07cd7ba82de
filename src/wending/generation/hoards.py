"""What a creature keeps in its lair. The worse it is to fight, the richer."""

from wending.content.creature import Creature, Danger
from wending.generation.chance import Chance

_GOLD: dict[Danger, int] = {"harmless": 5, "low": 20, "middling": 60, "high": 200, "deadly": 600}
"""The gold pieces in a lair for each pip of 2d6. The creature's own treasure is worth so much for each pip of a d6."""


def hoard_of(creature: Creature, chance: Chance) -> str:
    """What is in a creature's lair, as a line of loot: coin, and its own treasure with a note of the worth."""
    coin = f"{_GOLD[creature.danger] * (chance.randint(1, 6) + chance.randint(1, 6)):,} gp"
    if not creature.treasure:
        return coin
    return f"{coin}, {creature.treasure.rstrip('.')} | worth {worth_of_treasure(creature, chance)}"


def worth_of_treasure(creature: Creature, chance: Chance) -> str:
    return f"{_GOLD[creature.danger] * chance.randint(1, 6):,} gp"
