"""One token's steps: what bars them, what they set off, and what they cost."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from wending.engine.model.calendar import half_up
from wending.engine.model.citation import Why
from wending.engine.rules.table import Table
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.procedures.dungeon.squares.moving.bumping import bump
from wending.procedures.dungeon.squares.moving.footing import Footing
from wending.procedures.dungeon.squares.tokens import set_down
from wending.procedures.dungeon.squares.walking import walking


class Walker:
    """One token on its way. `trail` is where it has been, and `stopped` whether it can go no further.

    It is `caught` if a trap stopped it, `warned` if it stopped short of one, and `barred` if there was a square that it
    could not enter or stop on. It has `bumped` if a creature stood there.
    """

    def __init__(self, table: Table, token: Token) -> None:
        self.table, self.token, self.footing = table, token, Footing(table, token)
        self.trail = [token.corner]
        self.stopped = self.caught = self.warned = self.barred = self.bumped = False
        self._moves = [Fraction(0)]  # At each square of the trail, how many times its speed it has covered.
        self._book = walking(table)
        floor, traps = self.footing.floor, self._book.traps
        live = [trap for trap in floor.each("trap") if traps.would_fire(table, trap, token)]
        self._traps = [(trap, traps.trigger_area(table, floor, trap, token)) for trap in live]

    def step(self, to: Cell) -> None:
        """Take one step if nothing bars it, and spring any trap that it sets off."""
        before = replace(self.token, corner=self.trail[-1])
        if not self.footing.allows(before.corner, to):
            self.stopped = self.barred = True
            if self.footing.floor.passage.allows(before.corner, to, self.token.size):
                self.bumped = bump(self.table, self.token, to)
            return
        traps, entered = self._book.traps, set(before.squares(to)) - set(before.squares())
        triggered = [(trap, area) for trap, area in self._traps if area & entered]
        if any(traps.is_noticed(self.table, trap, before) for trap, _ in triggered):
            self.stopped = self.warned = True
            return
        move = Fraction(self.footing.feet_along((before.corner, to)), max(1, self.footing.speed_into(to)))
        self._moves.append(self._moves[-1] + move)
        self.trail.append(to)
        set_down(self.table, before, to)
        for trap, area in triggered:
            self._traps.remove((trap, area))
            if traps.goes_off(self.table, trap, before):
                traps.spring(self.table, trap, before)
                self.stopped = self.caught = not self.table.rehearsing

    def _footing_now(self) -> Footing:
        known = self.table.known if self.token.member else None
        return Footing(self.table, replace(self.token, corner=self.trail[-1]), known)

    def can_stop(self) -> bool:
        """Whether the token has its square to itself."""
        return self._footing_now().is_free(self.trail[-1])

    def would_spring(self, traps: Collection[str], to: Cell) -> bool:
        """Whether a step would set off any of the traps with these ids."""
        return any(trap.id in traps and area.intersection(self.token.squares(to)) for trap, area in self._traps)

    def come_to_rest(self) -> None:
        """Leave a square that is someone else's, back along the trail or else aside. A trap's victim stays there."""
        footing = self._footing_now()
        if self.caught or footing.is_free(self.trail[-1]):
            return
        self.barred = True
        self.bumped |= bump(self.table, self.token, self.trail[-1])
        free = next((index for index in reversed(range(len(self.trail))) if footing.is_free(self.trail[index])), None)
        if free is not None:
            self.trail, self._moves = self.trail[: free + 1], self._moves[: free + 1]
            set_down(self.table, self.token, self.trail[-1])
            return
        for cell in footing.way_aside()[1:]:
            if not (self.caught or self.warned):
                self.step(cell)

    @property
    def feet(self) -> int:
        """The movement that the trail has cost."""
        return self.footing.feet_along(self.trail)

    @property
    def seconds(self) -> int:
        """The time that the trail takes out of a fight."""
        return half_up(self._moves[-1] * self._book.movement.seconds(self.table).value)

    def why(self) -> list[Why]:
        """The lines of the sum behind the trail's feet."""
        movement = self._book.movement
        size, factor = self.table.setting(movement.square_feet), self.table.setting(movement.difficult_factor)
        is_difficult = Counter((self.footing.price(*step) or 1) > 1 for step in pairwise(self.trail))
        why = []
        if plain := is_difficult[False]:
            why.append(size.why(f"Squares: {plain} × {size.value} ft"))
        if difficult := is_difficult[True]:
            why.append(factor.why(f"Difficult squares: {difficult} × {size.value * factor.value} ft", size))
        return why
