"""Whose turn it is in a fight, and what an act costs in or out of one."""

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.dungeon.squares.fight_turns import on_their_turn
from wending.rulebooks.grid.text import TEXT
from wending.sdk import HELD, MINUTE, Group, Mark, Scene, Table, Token, Why, afoot

FIGHTS = TEXT.rule("fight")
ROUND_SECONDS = TEXT.setting("round_seconds", int)
TASK_MINUTES = TEXT.setting("task_minutes", int)


class Turn(Struct, frozen=True):
    """One token's turn, with the feet that it has `moved` so far. `who` is blank where the group may not know it."""

    round: int
    who: str = ""
    moved: int = 0
    acted: bool = False


class TurnOrder(Struct, frozen=True):
    """What this book adds to a fight that is played on the map: the tokens in order, and the present turn."""

    order: tuple[str, ...]
    turn: Turn


TURN_ORDER = Mark("grid.fight", TurnOrder | None, None, on=Group, shared=afoot("is in a fight"))

TURN = Mark("grid.turn", Turn | None, None, on=Group, seen_by="group", shared=HELD)
"""What the group is told of a fight. The order, and whose turn it is if not theirs, could give away a lurker."""


def current_turn(scene: Scene) -> Turn | None:
    """The turn that is under way, as far as the scene knows it, or None if no turns are being taken."""
    turns = scene.mark(TURN_ORDER, scene.group)
    return turns.turn if turns else scene.mark(TURN, scene.group)


def set_turn_order(table: Table, turns: TurnOrder | None) -> None:
    """Keep the order for the GM, and what may be told of it for the group. None ends the taking of turns."""
    table.set_mark(TURN_ORDER, table.group, turns)
    if turns is None:
        table.set_mark(TURN, table.group, None)
    elif turns.turn.who in table.group.members:
        table.set_mark(TURN, table.group, turns.turn)
    else:
        table.set_mark(TURN, table.group, Turn(turns.turn.round))


def _set_turn(table: Table, turn: Turn) -> None:
    if turns := table.mark(TURN_ORDER, table.group):
        set_turn_order(table, replace(turns, turn=turn))


def use_movement(table: Table, token: Token, feet: int) -> None:
    """Count some feet against the turn, if it is this token's."""
    if (turn := current_turn(table)) and turn.who == token.id:
        _set_turn(table, replace(turn, moved=turn.moved + feet))


def use_action(table: Table, token: Token) -> bool:
    """Use the token's action for this turn. Returns False out of a fight, where there is none to use."""
    on_their_turn(table, token)
    turn = current_turn(table)
    if turn and turn.who == token.id:
        table.require(not turn.acted, f"{token.name} has already taken an action this turn.", FIGHTS)
        _set_turn(table, replace(turn, acted=True))
    return turn is not None


def take_the_time(table: Table, token: Token) -> Why:
    """Pay for a search, a pick, a force or a disarm: with the turn's action in a fight, and otherwise with time."""
    if use_action(table, token):
        return FIGHTS.says("It takes the turn's action")
    minutes = table.setting(TASK_MINUTES)
    table.spend_time(token.id, minutes.value * MINUTE)
    return minutes.why(f"It takes {minutes.value} min")


PARTS = (TURN_ORDER, TURN)
