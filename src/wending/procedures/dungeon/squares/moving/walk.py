"""Walking a route square by square, until it ends or something stops it."""

from wending.engine.model.calendar import duration
from wending.engine.model.citation import Why
from wending.engine.rules.happenings import Walked
from wending.engine.rules.table import Table
from wending.maps.hex.grid import Cell
from wending.maps.square.map import square_label
from wending.naming import listing
from wending.procedures.dungeon.squares.fight_turns import turn_under_way
from wending.procedures.dungeon.squares.moving.walker import Walker
from wending.procedures.dungeon.squares.seeing.lookout import Lookout
from wending.procedures.dungeon.squares.tokens import tell_about
from wending.procedures.dungeon.squares.walking import walking


class Walk:
    """Walkers who move together, of whom the first leads. A creature or a trap that comes into view stops them."""

    def __init__(self, table: Table, walkers: list[Walker]) -> None:
        self.table, self.walkers, self.leader = table, walkers, walkers[0]
        self.lookout = Lookout(table, (each.token.id for each in walkers if each.token.member))
        self._seconds_paid, self._interrupted = 0, False

    def take_stock(self) -> None:
        """Look around after a round of steps, and pass their time if it has reached the book's next check."""
        self.lookout.look()
        table, next_check = self.table, walking(self.table).movement.next_check
        if next_check and self.leader.token.member and not turn_under_way(table) and self._due() >= next_check(table):
            self._spend_the_time()
            self._interrupted = table.interrupted

    def step(self, walker: Walker, to: Cell) -> None:
        """Take a step, unless it is onto a trap that has just come into view."""
        if any(walker.would_spring(dangers, to) for dangers in self.lookout.sighted.values()):
            walker.stopped = True
        else:
            walker.step(to)

    def halts(self, walker: Walker) -> bool:
        """Whether a walker goes no further.

        The leader halts at an interruption, or at whatever anyone sights. A follower closes up, unless they sight
        something that the leader has not. Someone who is crossing an ally's square goes on to the next free one, or
        they could never pass.
        """
        sighted = self.lookout.sighted
        if walker is self.leader:
            alerted = bool(sighted) or self._interrupted
        else:
            alerted = bool(sighted.get(walker.token.id, {}).keys() - sighted.get(self.leader.token.id, {}).keys())
        return walker.stopped or (alerted and walker.can_stop())

    def finish(self, name: str, goal: Cell) -> None:
        """Bring everyone to rest, pay for the walk, and tell how far those called `name` got towards their `goal`."""
        table = self.table
        # Where two share a square, the first to rest gives way: whoever walked onto it, or else the one further back.
        followers = sorted(self.walkers[1:], key=lambda each: len(each.trail) > 1)
        for walker in (*reversed(followers), self.leader):
            walker.come_to_rest()
        self.lookout.report()
        for walker in self.walkers:
            walking(table).movement.after_walk(table, walker.token, walker.trail)
            table.announce(Walked(walker.token.id, tuple(map(square_label, walker.trail))))
        self._pay()
        self._narrate(name, goal)

    def _pay(self) -> None:
        table, leader, fights = self.table, self.leader, walking(self.table).fights
        if fights and fights.current(table):
            fights.use_movement(table, leader.token, leader.feet)
        elif len(self.walkers) > 1 or (leader.token.member and leader.seconds):
            self._spend_the_time()

    @property
    def _seconds(self) -> int:
        return max(walker.seconds for walker in self.walkers)

    def _due(self) -> int:
        """The moment that the steps so far bring them to. Those who march together keep no time in hand."""
        table = self.table
        now = table.clock if len(self.walkers) > 1 else self.leader.token.character(table).clock
        return now + max(0, self._seconds - self._seconds_paid)

    def _spend_the_time(self) -> None:
        end, self._seconds_paid = self._due(), self._seconds
        for walker in self.walkers:
            self.table.spend_time(walker.token.id, end - walker.token.character(self.table).clock)

    def _why_so_long(self) -> list[Why]:
        table, leader, movement = self.table, self.leader, walking(self.table).movement
        if not leader.token.member or turn_under_way(table):
            return []
        each = movement.seconds(table)
        if movement.explain_pace is None:
            return [each.why(f"{each.value} s for each {leader.token.speed} ft: {duration(leader.seconds)}")]
        slowest = max(self.walkers, key=lambda walker: walker.seconds)
        return [*movement.explain_pace(table, slowest.token), each.why(f"It takes {duration(self._seconds)}")]

    def _narrate(self, name: str, goal: Cell) -> None:
        table, leader, sighted = self.table, self.leader, self.lookout.sighted
        end, feet = leader.trail[-1], leader.feet
        table.headline = f"{feet} ft"
        if walking(table).movement.next_check and self._seconds_paid:  # Such a walk is slow enough for that to matter.
            table.headline += f", {duration(self._seconds_paid)}"
        text = f"{name} moves {feet} ft to {square_label(end)}." if len(leader.trail) > 1 else f"{name} stays put."
        tell_about(table, leader.token, text, *leader.why(), *self._why_so_long(), first=True)
        if sighted or leader.barred:
            table.interrupt("The move is cut short.")
            if end != goal and not leader.bumped:
                cause = "Something has come into view." if sighted else "Something is in the way."
                tell_about(table, leader.token, cause)
        if sighted:
            seen = (
                f"{each.true_name} at {each.place.label}" for dangers in sighted.values() for each in dangers.values()
            )
            table.tell_gm(f"In view: {listing(dict.fromkeys(seen))}.")
