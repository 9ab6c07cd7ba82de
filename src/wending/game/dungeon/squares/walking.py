"""The procedure's numbers, as the shared walking of square maps takes them."""

from collections.abc import Iterator
from math import floor

from wending.content.procedure.values import exact
from wending.engine.model.calendar import half_up
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.feature import Feature, Glow
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.game.dungeon.speed import speed_here
from wending.game.dungeon.squares import traps
from wending.game.dungeon.squares.areas import roll_for_the_room
from wending.game.dungeon.squares.cards import thing_widgets
from wending.game.dungeon.squares.editor import palette
from wending.game.dungeon.turns import TURN
from wending.game.kept import rules_of
from wending.game.load.burden import overload_of
from wending.game.sheet.stats import DARKVISION, unburdened_speed
from wending.game.situation import in_figures
from wending.game.text import TEXT
from wending.mapping.square.token import Speeds, Token
from wending.maps.square.map import Ground
from wending.procedures.dungeon.squares.moving.footprints import leave_footprints
from wending.procedures.dungeon.squares.parts import walking_parts
from wending.procedures.dungeon.squares.walking import Doors, Movement, Sight, StepCost, Stuck, Walking

SQUARES = TEXT.rule("squares")
FLAME_FEET = {sort: TEXT.setting(f"{sort}_feet", int) for sort in ("candle", "torch", "lantern", "campfire")}

LAST_SEEN = Mark("game.last_seen", dict[str, str], {}, on=Feature)
"""The square on which each member last saw a creature as they walked, by their id."""


def _speeds(scene: Scene, mover: Character | Feature) -> Speeds:
    """A member's speed as it now is. A creature has the usual one."""
    if isinstance(mover, Character):
        return Speeds(floor(speed_here(scene, mover).total))
    return Speeds(rules_of(scene).procedure.sheet.speed)


def _step_cost(token: Token, ground: Ground) -> StepCost:
    if not token.speed or ground in ("pit", "lava", "whirlpool"):
        return "barred"
    return "difficult" if ground in ("difficult", "shallow water", "deep water") else "plain"


def _seconds(scene: Scene) -> Cited[int]:
    rules = rules_of(scene)
    seconds = half_up(TURN.seconds(scene) / exact(rules.procedure.dungeon.speeds_a_turn))
    return rules.cited(max(1, seconds), "dungeon", "speeds_a_turn")


def _stuck(scene: Scene, token: Token) -> Stuck | None:
    if token.speed:
        return None
    if overload := overload_of(scene, token.character(scene)):
        speed = unburdened_speed(scene, token.character(scene))
        return Stuck(overload, SQUARES, holds_up_the_group=True, speed_if_overruled=speed)
    reasons = "; ".join(why.text for why in speed_here(scene, token.character(scene)).why)
    return Stuck(f"{token.name} cannot move. {reasons}.", TEXT.rule("dungeon"))


def _explain_pace(scene: Scene, token: Token) -> Iterator[Why]:
    rules = rules_of(scene)
    speed = speed_here(scene, token.character(scene))
    yield from speed.why
    if not speed.total:
        yield SQUARES.rules(f"That is overruled, so the speed is {token.speed}")
    feet = in_figures(token.speed * exact(rules.procedure.dungeon.speeds_a_turn))
    yield rules.why(f"At that speed, a turn covers {feet} ft", "dungeon", "speeds_a_turn")


def _flame(scene: Scene, sort: str) -> Glow:
    feet = scene.setting(FLAME_FEET[sort]).value
    return Glow(feet, feet)


WALKING = Walking(
    TEXT.id,
    Movement(
        SQUARES,
        square_feet=TEXT.setting("square_feet", int),
        difficult_factor=TEXT.setting("difficult_factor", int),
        speeds=_speeds,
        step_cost=_step_cost,
        seconds=_seconds,
        stuck=_stuck,
        after_walk=leave_footprints,
        after_new_room=roll_for_the_room,
        next_check=TURN.next_end,
        explain_pace=_explain_pace,
    ),
    Sight(TEXT.setting("sight_squares", int), _flame, lambda scene, member: scene.mark(DARKVISION, member), LAST_SEEN),
    Doors(
        SQUARES,
        reach_feet=TEXT.setting("reach_feet", int),
        intercepts=traps.is_warned_off,
        after_opening=traps.spring_guards,
        widgets=thing_widgets,
    ),
    traps.TRAPS,
    palette=palette,
)

PARTS = (LAST_SEEN, *walking_parts(WALKING))
