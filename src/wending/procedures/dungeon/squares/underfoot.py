"""Traps that are set off without a step: by arriving on a square, or by handling what they guard."""

from collections.abc import Sequence

from wending.engine.model.feature import Feature
from wending.engine.rules.table import Table
from wending.mapping.square.floor import Floor
from wending.mapping.square.sight import stands_in
from wending.mapping.square.token import Token
from wending.procedures.dungeon.squares.tokens import floor_of
from wending.procedures.dungeon.squares.walking import walking


def spring_underfoot(table: Table, arrivals: Sequence[Token]) -> None:
    """Spring each trap where these tokens now stand, on the first of them that it can catch."""
    floor, traps = floor_of(table), walking(table).traps
    for trap in floor.each("trap"):
        for token in arrivals:
            is_in_its_area = not traps.trigger_area(table, floor, trap, token).isdisjoint(token.squares())
            if is_in_its_area and traps.would_fire(table, trap, token) and traps.goes_off(table, trap, token):
                traps.spring(table, trap, token)
                break


def guards(floor: Floor, trap: Feature, thing: Feature) -> bool:
    """Whether a trap guards a thing. It guards the lids on its square or, if there are none, the doors beside it."""
    square = floor.squares_of(trap)
    if lids := [each.id for each in floor.each("object") if each.state and stands_in(floor, each, square)]:
        return thing.id in lids
    return thing.place == trap.place or stands_in(floor, thing, square)
