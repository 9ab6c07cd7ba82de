"""Who can cross which ground, how fast, and what tracks they leave."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.procedures.dungeon.squares.moving.footing import DEEP_WATER
from wending.procedures.dungeon.squares.tokens import floor_of
from wending.rulebooks.grid.marks import CREATURE
from wending.rulebooks.grid.sheet import FLY, SPEED, SWIM
from wending.sdk import Cell, Character, Feature, Ground, Scene, Speeds, SquaresSet, StepCost, Table, Token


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


def leave_footprints(table: Table, token: Token, trail: Sequence[Cell]) -> None:
    """Mark the snow along a trail, unless the token flew or never moved."""
    if token.speeds.fly or len(trail) == 1:
        return
    land = floor_of(table).land
    trodden = {cell: land.squares.get(cell) for corner in trail for cell in token.squares(corner)}
    prints = tuple(
        (cell, replace(square, footprints=True))
        for cell, square in trodden.items()
        if square and square.ground == "snow" and not (square.bridge or square.footprints)
    )
    if prints:
        table.record(SquaresSet(land.id, prints))
