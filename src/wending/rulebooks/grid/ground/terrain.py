"""Who can cross which ground, and how fast."""

from wending.procedures.dungeon.squares.moving.footing import DEEP_WATER
from wending.rulebooks.grid.marks import CREATURE
from wending.rulebooks.grid.sheet import FLY, SPEED, SWIM
from wending.sdk import Character, Feature, Ground, Scene, Speeds, StepCost, Token


def speeds_of(scene: Scene, mover: Character | Feature) -> Speeds:
    """A member's speeds from their sheet, or a creature's from its numbers."""
    if isinstance(mover, Character):
        return Speeds(scene.mark(SPEED, mover), scene.mark(SWIM, mover), scene.mark(FLY, mover))
    creature = scene.mark(CREATURE, mover)
    return Speeds(creature.speed, creature.swim, creature.fly)


def step_cost(token: Token, ground: Ground) -> StepCost:
    """What some ground costs a token. Deep water is for swimmers, and pits and lava for fliers."""
    if token.speeds.fly:
        return "plain"
    if not token.speed or ground in ("pit", "lava") or (ground in DEEP_WATER and not token.speeds.swim):
        return "barred"
    return "difficult" if ground in ("difficult", "shallow water") else "plain"
