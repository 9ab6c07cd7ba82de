"""Walking a route square by square, until it ends or something stops it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace as changed
from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from wending.maps.hex.grid import Cell
from wending.maps.square.map import square_label
from wending.rulebooks.grid.fights.turns import ROUND_SECONDS, current_turn, use_movement
from wending.rulebooks.grid.movement.bumping import bump
from wending.rulebooks.grid.movement.footing import DIFFICULT_FACTOR, Footing, trigger_area
from wending.rulebooks.grid.movement.measure import SQUARE_FEET, Token, feet, floor_of, set_down
from wending.rulebooks.grid.seeing.lookout import Lookout
from wending.rulebooks.grid.things.springing import spring, would_fire
from wending.sdk import SquaresSet, Table, Walked, Why, duration, half_up


def cost_of(footing: Footing, route: list[Cell]) -> int:
    """In feet."""
    return feet(footing.scene, sum(footing.price(*step) or 1 for step in pairwise(route)))


class Walker:
    """One token on its way. `trail` is where it has been, and `stopped` whether it can go no further.

    It is `caught` if a trap stopped it, and `barred` if there was a square that it could not enter. It has
    `bumped` if a creature stood there.
    """

    def __init__(self, table: Table, token: Token) -> None:
        self.table, self.token, self.footing = table, token, Footing(table, token)
        self.trail = [token.corner]
        self.stopped = self.caught = self.barred = self.bumped = False
        floor = self.footing.floor
        live = [trap for trap in floor.each("trap") if would_fire(table, trap, token)]
        self._traps = [(trap, trigger_area(table, floor, trap.id, token)) for trap in live]

    def step(self, to: Cell) -> None:
        before = changed(self.token, corner=self.trail[-1])
        if not self.footing.allows(before.corner, to):
            self.stopped = self.barred = True
            if self.footing.floor.passage.allows(before.corner, to, self.token.size):
                self.bumped = bump(self.table, self.token, to)
            return
        self.trail.append(to)
        set_down(self.table, before, to)
        entered = set(before.squares(to)) - set(before.squares())
        for trap, area in [each for each in self._traps if each[1] & entered]:
            self._traps.remove((trap, area))
            spring(self.table, trap, before)
            self.stopped = self.caught = not self.table.rehearsing

    def _footing_now(self) -> Footing:
        known = self.table.known if self.token.member else None
        return Footing(self.table, changed(self.token, corner=self.trail[-1]), known)

    def can_stop(self) -> bool:
        """Whether it has its square to itself."""
        return self._footing_now().is_free(self.trail[-1])

    def would_spring(self, traps: Collection[str], to: Cell) -> bool:
        return any(trap.id in traps and area.intersection(self.token.squares(to)) for trap, area in self._traps)

    def come_to_rest(self) -> None:
        """Nobody ends on another's square: they step back the way they came, or else aside. A trap holds its victim."""
        footing = self._footing_now()
        if self.caught or footing.is_free(self.trail[-1]):
            return
        bump(self.table, self.token, self.trail[-1])
        free = next((index for index in reversed(range(len(self.trail))) if footing.is_free(self.trail[index])), None)
        if free is not None:
            self.trail = self.trail[: free + 1]
            set_down(self.table, self.token, self.trail[-1])
            return
        for cell in footing.way_aside()[1:]:
            if not self.caught:
                self.step(cell)

    def leave_footprints(self) -> None:
        land = floor_of(self.table).land
        trodden = {cell: land.squares.get(cell) for corner in self.trail for cell in self.token.squares(corner)}
        snow = {cell: it for cell, it in trodden.items() if it and it.ground == "snow" and not it.bridge}
        prints = tuple((cell, replace(it, footprints=True)) for cell, it in snow.items() if not it.footprints)
        if prints and not self.token.fly and len(self.trail) > 1:
            self.table.record(SquaresSet(land.id, prints))

    @property
    def feet(self) -> int:
        return cost_of(self.footing, self.trail)

    @property
    def seconds(self) -> int:
        steps = ((cost_of(self.footing, [*step]), self.footing.speed_into(step[1])) for step in pairwise(self.trail))
        rounds = sum(Fraction(cost, max(1, speed)) for cost, speed in steps)
        return half_up(Fraction(rounds) * self.table.setting(ROUND_SECONDS).value)

    def sum(self) -> list[Why]:
        size, factor = self.table.setting(SQUARE_FEET), self.table.setting(DIFFICULT_FACTOR)
        steps = Counter((self.footing.price(*step) or 1) > 1 for step in pairwise(self.trail))
        why = [size.why(f"Squares: {steps[False]} × {size.value} ft")] if steps[False] else []
        if steps[True]:
            why.append(factor.why(f"Difficult squares: {steps[True]} × {size.value * factor.value} ft", size))
        if not current_turn(self.table) and self.token.member:
            each = self.table.setting(ROUND_SECONDS)
            why.append(each.why(f"{each.value} s for each {self.token.speed} ft: {duration(self.seconds)}"))
        return why


class Walk:
    """Walkers who move together, of whom the first leads. A creature or a trap that comes into view stops them."""

    def __init__(self, table: Table, walkers: list[Walker]) -> None:
        self.table, self.walkers = table, walkers
        self.lookout = Lookout(table, (each.token.id for each in walkers if each.token.member))

    def step(self, walker: Walker, to: Cell) -> None:
        """Take a step, unless it is onto a trap that has just come into view."""
        if any(walker.would_spring(dangers, to) for dangers in self.lookout.sighted.values()):
            walker.stopped = True
        else:
            walker.step(to)

    def halts(self, walker: Walker) -> bool:
        """Whether a walker goes no further.

        The leader halts at whatever anyone sights. A follower closes up, unless they sight something that the leader
        has not. Someone who is crossing an ally's square goes on to the next free one, or they could never pass.
        """
        leader, sighted = self.walkers[0], self.lookout.sighted
        if walker is leader:
            alerted = bool(sighted)
        else:
            alerted = bool(sighted.get(walker.token.id, {}).keys() - sighted.get(leader.token.id, {}).keys())
        return walker.stopped or (alerted and walker.can_stop())

    def finish(self) -> None:
        table = self.table
        leader, *followers = self.walkers
        # Where two share a square, the first to rest gives way: whoever walked onto it, or else the one further back.
        followers.sort(key=lambda each: len(each.trail) > 1)
        for walker in reversed(followers):
            walker.come_to_rest()
        leader.come_to_rest()
        self.lookout.report()
        for walker in self.walkers:
            walker.leave_footprints()
            table.announce(Walked(walker.token.id, tuple(map(square_label, walker.trail))))
        self._take_the_time()

    def _take_the_time(self) -> None:
        first = self.walkers[0]
        if current_turn(self.table):
            use_movement(self.table, first.token, first.feet)
        elif len(self.walkers) > 1:
            # Those who march together set out together, so nobody keeps time in hand.
            end = self.table.clock + max(walker.seconds for walker in self.walkers)
            for walker in self.walkers:
                self.table.spend_time(walker.token.id, end - self.table.world.characters[walker.token.id].clock)
        elif first.token.member and first.seconds:
            self.table.spend_time(first.token.id, first.seconds)
