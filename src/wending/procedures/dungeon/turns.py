"""The dungeon turn: a site's time counted in equal spans, with something to roll as each one ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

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
from wending.engine.widgets.vocabulary import Widget
from wending.maps.kind import MapKind


@dataclass(frozen=True)
class DungeonTurn:
    """How a book counts turns in a site. `book` is the book's id, and `maps` the kinds of map on which it counts."""

    book: str
    maps: tuple[MapKind, ...]
    minutes: Callable[[Scene], Cited[int]]
    has_rolls: Callable[[Scene], bool]
    """Whether there is anything to roll for in this site. If not, passing time does not stop as turns end."""
    at_its_end: Callable[[Table, int], None]
    """Played as each turn ends, with that moment, by which to key its rolls."""
    before_passing: Callable[[Table], None] = lambda _: None
    """Played before the GM lets a whole turn pass. It may refuse."""


def dungeon_turn_parts(turn: DungeonTurn) -> tuple[Part, ...]:
    """The counting of turns, and the `next-turn` action.

    A group's turns are counted from the moment at which it entered the site, whatever stairs it then takes.
    """
    came_in = Mark(f"{turn.book}.came_in", int | None, None, on=Group, shared=CHOSEN)

    def length(scene: Scene) -> int:
        return turn.minutes(scene).value * MINUTE

    def seconds_into_the_turn(scene: Scene) -> int:
        return (scene.clock - (scene.mark(came_in, scene.group) or 0)) % length(scene)

    def start_counting(table: Table, _: Entered) -> None:
        if not table.runs_here(turn.book, *turn.maps):
            table.set_mark(came_in, table.group, None)
        elif table.mark(came_in, table.group) is None:
            table.set_mark(came_in, table.group, table.clock)

    def next_end(scene: Scene) -> Iterator[int]:
        if turn.has_rolls(scene):
            yield scene.clock - seconds_into_the_turn(scene) + length(scene)

    def end_the_turn(table: Table, passed: TimePassed) -> None:
        if turn.has_rolls(table) and seconds_into_the_turn(table) == 0:
            turn.at_its_end(table, passed.until)

    def pass_a_turn(table: Table, _: NoArguments) -> None:
        turn.before_passing(table)
        minutes = turn.minutes(table)
        table.tell_group("A turn passes.", minutes.why(f"A turn is {minutes.value} min"))
        table.pass_time(length(table))

    next_turn = Action("next-turn", "Next turn", "clock", NoArguments, pass_a_turn, holds="group", maps=turn.maps)

    def turn_tool(scene: Scene, _: str) -> Iterator[Widget]:
        yield offer(scene, next_turn)

    in_a_site = only(
        PartScope(turn.maps), Alarm(next_end), Reaction(TimePassed, end_the_turn), Display("tools", turn_tool)
    )
    return came_in, next_turn, Reaction(Entered, start_counting), *in_a_site
