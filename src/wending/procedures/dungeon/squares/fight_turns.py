"""What a fight's turns allow on the map. Under a book that has none, everything is allowed."""

from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.square.token import Token
from wending.procedures.dungeon.squares.walking import TokenTurn, walking


def turn_under_way(scene: Scene) -> TokenTurn | None:
    """The present turn of a fight, or None if no turns are being taken."""
    fights = walking(scene).fights
    return fights.current(scene) if fights else None


def require_for_the_fight(table: Table, allowed: bool, refusal: str) -> None:
    """Refuse what is not `allowed`, citing the book's rule for fights."""
    if fights := walking(table).fights:
        table.require(allowed, refusal, fights.rule)


def on_their_turn(table: Table, token: Token) -> TokenTurn | None:
    """Require that any turn under way is this token's, and return it."""
    turn = turn_under_way(table)
    if turn:
        require_for_the_fight(table, turn.who == token.id, f"It is not {token.name}'s turn.")
    return turn
