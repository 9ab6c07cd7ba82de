"""Traps that catch someone who comes to a square without a step."""

from collections.abc import Sequence

from wending.engine.rules.table import Table
from wending.mapping.square.token import Token
from wending.procedures.dungeon.squares.tokens import floor_of
from wending.procedures.dungeon.squares.walking import walking


def spring_underfoot(table: Table, arrivals: Sequence[Token]) -> None:
    """Spring each trap where these tokens now stand, on the first of them that it can catch."""
    floor, traps = floor_of(table), walking(table).traps
    for trap in floor.each("trap"):
        for token in arrivals:
            is_in_its_area = not traps.trigger_area(table, floor, trap, token).isdisjoint(token.squares())
            if is_in_its_area and traps.would_fire(table, trap, token):
                traps.spring(table, trap, token)
                break
