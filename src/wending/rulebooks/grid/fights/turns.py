"""Whose turn it is in a fight, and what an act costs in or out of one."""

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.grid.movement.measure import Token
from wending.rulebooks.grid.text import TEXT
from wending.sdk import HELD, MINUTE, Group, Mark, Scene, Table, Why, afoot

FIGHTS = TEXT.rule("fight")
ROUND_SECONDS = TEXT.setting("round_seconds", int)
TASK_MINUTES = TEXT.setting("task_minutes", int)


class Turn(Struct, frozen=True):
    """`moved` is in feet."""

    round: int
    who: str = ""
    moved: int = 0
    acted: bool = False


class Fight(Struct, frozen=True):
    order: tuple[str, ...]
    turn: Turn


FIGHT = Mark("grid.fight", Fight | None, None, on=Group, shared=afoot("is in a fight"))

TURN = Mark("grid.turn", Turn | None, None, on=Group, seen_by="group", shared=HELD)
"""What the group is told of a fight. The order, and whose turn it is if not theirs, could give away a lurker."""


def current_turn(scene: Scene) -> Turn | None:
    fight = scene.mark(FIGHT, scene.group)
    return fight.turn if fight else scene.mark(TURN, scene.group)


def set_fight(table: Table, fight: Fight | None) -> None:
    table.set_mark(FIGHT, table.group, fight)
    told = None if fight is None else fight.turn if fight.turn.who in table.group.members else Turn(fight.turn.round)
    table.set_mark(TURN, table.group, told)


def _set_turn(table: Table, turn: Turn) -> None:
    if fight := table.mark(FIGHT, table.group):
        set_fight(table, replace(fight, turn=turn))


def on_their_turn(table: Table, token: Token) -> Turn | None:
    """The turn that is underway, which must be this token's. None out of a fight."""
    turn = current_turn(table)
    if turn:
        table.require(turn.who == token.id, f"It is not {token.name}'s turn.", FIGHTS)
    return turn


def use_movement(table: Table, token: Token, feet: int) -> None:
    if (turn := current_turn(table)) and turn.who == token.id:
        _set_turn(table, replace(turn, moved=turn.moved + feet))


def use_action(table: Table, token: Token) -> bool:
    """False out of a fight, where there is none to use."""
    turn = on_their_turn(table, token)
    if turn and turn.who == token.id:
        table.require(not turn.acted, f"{token.name} has already taken an action this turn.", FIGHTS)
        _set_turn(table, replace(turn, acted=True))
    return turn is not None


def take_the_time(table: Table, token: Token) -> Why:
    """For a search, a pick, a force or a disarm."""
    if use_action(table, token):
        return FIGHTS.says("It takes the turn's action")
    minutes = table.setting(TASK_MINUTES)
    table.spend_time(token.id, minutes.value * MINUTE)
    return minutes.why(f"It takes {minutes.value} min")


PARTS = (FIGHT, TURN)
