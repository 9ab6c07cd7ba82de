"""The dungeon turn: a site's time counted in equal spans, with something to roll as each one ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from wending.engine.model.calendar import MINUTE
from wending.engine.model.character import Group
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.happenings import Entered, TimePassed
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import Part, PartScope, only
from wending.engine.rules.scene import Display, Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.sharing import CHOSEN
from wending.engine.rules.table import Alarm, Reaction, Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.maps.kind import MapKind


@dataclass(frozen=True)
class TurnCount:
    """How a book counts turns in a site. `book` is the book's id, and `maps` the kinds of map on which it counts."""

    book: str
    maps: tuple[MapKind, ...]
    minutes: Callable[[Scene], Cited[int]]

    @cached_property
    def came_in(self) -> Mark[int | None, Group]:
        """The moment from which a group's turns are counted, while it is in a site."""
        return Mark(f"{self.book}.came_in", int | None, None, on=Group, seen_by="group", shared=CHOSEN)

    def seconds(self, scene: Scene) -> int:
        """The length of a turn."""
        return self.minutes(scene).value * MINUTE

    def has_begun(self, scene: Scene) -> bool:
        """Whether the group's turns are being counted."""
        return scene.mark(self.came_in, scene.group) is not None

    def ended(self, scene: Scene) -> int:
        """How many of the group's turns have ended."""
        return self._elapsed(scene) // self.seconds(scene)

    def next_end(self, scene: Scene) -> int:
        """The moment at which the present turn will end."""
        return scene.clock + self.seconds(scene) - self._elapsed(scene) % self.seconds(scene)

    def _elapsed(self, scene: Scene) -> int:
        return scene.clock - (scene.mark(self.came_in, scene.group) or 0)


@dataclass(frozen=True)
class DungeonTurn(TurnCount):
    """Turns that are counted by the clock, with something to roll as each one ends."""

    has_rolls: Callable[[Table], bool]
    """Whether there is anything to roll for just now. If not, passing time does not stop as turns end."""
    at_its_end: Callable[[Table, int], None]
    """Played as each turn ends, with that moment, by which to key its rolls."""
    before_passing: Callable[[Table], None] = lambda _: None
    """Played before the GM lets a whole turn pass. It may refuse."""
    turns_to_rest: Callable[[Scene], int | None] = lambda _: None
    """How many turns are left before one must be a rest: 0 if this one must, and less if that was missed."""


def turn_count_parts(count: TurnCount) -> tuple[Part, ...]:
    """What counts a group's turns from the moment at which it enters a site, whatever stairs it then takes."""

    def start_counting(table: Table, _: Entered) -> None:
        if not table.runs_here(count.book, *count.maps):
            table.set_mark(count.came_in, table.group, None)
        elif table.mark(count.came_in, table.group) is None:
            table.set_mark(count.came_in, table.group, table.clock)

    return count.came_in, Reaction(Entered, start_counting)


def _turn_readout(turn: DungeonTurn, scene: Scene) -> Readout:
    number, left = turn.ended(scene) + 1, turn.turns_to_rest(scene)
    if left is None:
        return Readout("clock", "Turn", str(number))
    if left > 0:
        return Readout("clock", "Turn", f"{number}, rest in {left}")
    return Readout("clock", "Turn", f"{number}, rest {'now' if left == 0 else 'overdue'}", warn=True)


def dungeon_turn_parts(turn: DungeonTurn) -> tuple[Part, ...]:
    """The counting of turns, their readout, and the `next-turn` action."""
    came_in = turn.came_in

    def next_end(table: Table) -> Iterator[int]:
        if turn.has_rolls(table):
            yield turn.next_end(table)

    def end_the_turn(table: Table, passed: TimePassed) -> None:
        length = turn.seconds(table)
        if table.mark(came_in, table.group) is None:  # The map was given to this book with the group already on it.
            table.set_mark(came_in, table.group, passed.since - passed.since % length)
        if turn.has_rolls(table) and turn.next_end(table) == passed.until + length:
            turn.at_its_end(table, passed.until)

    def pass_a_turn(table: Table, _: NoArguments) -> None:
        turn.before_passing(table)
        minutes = turn.minutes(table)
        table.tell_group("A turn passes.", minutes.why(f"A turn is {minutes.value} min"))
        table.pass_time(turn.seconds(table))

    next_turn = Action("next-turn", "Next turn", "clock", NoArguments, pass_a_turn, holds="group", maps=turn.maps)

    def turn_tool(scene: Scene, _: str) -> Iterator[Widget]:
        yield offer(scene, next_turn, importance="main")

    def count(scene: Scene, _: str) -> Iterator[Widget]:
        if turn.has_begun(scene):
            yield _turn_readout(turn, scene)

    displays = Display("tools", turn_tool), Display("status", count)
    in_a_site = only(PartScope(turn.maps), Alarm(next_end), Reaction(TimePassed, end_the_turn), *displays)
    return *turn_count_parts(turn), next_turn, *in_a_site
