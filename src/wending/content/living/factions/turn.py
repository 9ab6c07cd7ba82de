"""The numbers of a faction's turn, which play rolls and "If nobody interferes" works out."""

from wending.content.living.factions.faction import Faction, faction_with_id
from wending.dice.notation import parse
from wending.engine.model.world import World

TURN_DIE = parse("d6")
DAYS_BETWEEN_TURNS = 7
MARKS_PER_STEP = 3
"""Marks beyond these count towards the next step."""


def turn_bonus(world: World, faction: Faction) -> int:
    """What a faction adds to its die: its resources, less its rival's."""
    rival = faction_with_id(world, faction.rival)
    return faction.resources - (rival.resources if rival else 0)


def bonus_in_words(world: World, faction: Faction) -> str:
    """The terms of `turn_bonus`, such as "+ 2 for resources − 1 for The Abbey"."""
    rival = faction_with_id(world, faction.rival)
    against = f" − {rival.resources} for {rival.name}" if rival else ""
    return f"+ {faction.resources} for resources{against}"


def marks_for(total: int) -> int:
    """The marks that a turn's total makes."""
    if total >= 6:
        return 2
    return 1 if total >= 4 else 0
