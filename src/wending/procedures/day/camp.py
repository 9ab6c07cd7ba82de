"""Making camp, in every book: the form, the evening, the night, and taking it up again after an interruption."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.calendar import moment
from wending.engine.model.character import Character
from wending.engine.model.citation import Rule, Why
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import KEEPING_THE_DAY, Part, only
from wending.engine.rules.scene import Display, Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Field, Readout, Row, Widget
from wending.procedures.day.food import fast_tonight
from wending.procedures.day.night import (
    SLEEP_ON,
    Night,
    begin_night,
    break_night,
    get_up,
    sleep_on,
    sleep_through,
    unfinished_night,
)


class CampRow(Protocol):
    """A struct of one member's choices for the night, each a field of the form. Every book's has whether they eat."""

    @property
    def meal(self) -> bool: ...


R = TypeVar("R", bound=CampRow)


class CampForm(Struct, Generic[R], frozen=True):
    """The arguments of the `camp` action.

    - `rows`: each member's choices, by character id. Whoever is left out does as last night, and eats.
    """

    rows: dict[str, R] = {}


@dataclass(frozen=True)
class Choices(Generic[R]):
    """The members' choices for the night, by character id.

    - `sent`: the rows that were sent tonight.
    - `before`: what the same members had chosen last time.
    """

    sent: Mapping[str, R]
    before: Mapping[str, R]


@dataclass(frozen=True)
class Intruder:
    """Something that comes in the night.

    - `at`: the moment at which it comes. The group sleeps until then.
    - `meet`: begins the encounter.
    """

    at: int
    meet: Callable[[Table], object]


@dataclass(frozen=True)
class Camp(Generic[R]):
    """What a book decides about making camp.

    - `form`: the `CampForm` of a struct that holds one member's choices, which is their row.
    - `last_night`: the mark that keeps each member's row.
    - `rule`: cited when a broken night is slept out.
    - `spend_evening`: does the evening's work once the rows are kept, and returns the night that is to follow.
    - `keep_watch`: runs once the group has bedded down, and returns whatever comes in the night.
    - `campers`: the members who have a row.
    - `notes`: readouts to go above the form.
    - `adapt_field`: fits a field of the form to one member.
    - `book`: if given, this camp can be made only while the book with that id keeps the day.

    To restore something for a night, react to `Slept`, which an inn announces too.
    """

    form: type[CampForm[R]]
    last_night: Mark[R, Character]
    rule: Rule
    spend_evening: Callable[[Table, Choices[R]], Night]
    keep_watch: Callable[[Table, Night], Intruder | None] = lambda _table, _night: None
    campers: Callable[[Scene], list[Character]] = lambda scene: scene.members
    notes: Callable[[Scene], Iterable[Readout]] = lambda _: ()
    adapt_field: Callable[[Scene, Character, Field], Field] = lambda _scene, _member, field: field
    book: str | None = None

    @cached_property
    def action(self) -> Action[CampForm[R]]:
        """The `camp` action, to be given to the book's `Overland`."""
        return Action("camp", "Make camp", "camp", self.form, self._make, "leader", holds="group", previews=True)

    def _make(self, table: Table, form: CampForm[R]) -> None:
        if self.book and not table.keeps_the_day(self.book):
            raise Denied("Another book keeps the day in this campaign, and so makes camp.")
        if unfinished_night(table):
            sleep_on(table, self.rule)
            return
        get_up(table)
        choices = self._keep_choices(table, form.rows)
        night = self.spend_evening(table, choices)
        begin_night(table, night)
        intruder = self.keep_watch(table, night)
        if intruder is None:
            sleep_through(table)
        elif break_night(table, intruder.at):
            intruder.meet(table)
        else:
            table.tell_gm("This takes the place of what the dice would have brought tonight.")

    def _keep_choices(self, table: Table, rows: Mapping[str, R]) -> Choices[R]:
        """Keep the rows for later nights, and note who fasts. Refuse a form that was filled in before someone left."""
        campers = {member.id: member for member in self.campers(table)}
        if rows.keys() - campers.keys():
            raise Denied("Someone in this camp is no longer with the group.")
        before = {who: table.mark(self.last_night, campers[who]) for who in rows}
        for who, row in rows.items():
            table.set_mark(self.last_night, campers[who], row)
        fast_tonight(table, [who for who, row in rows.items() if not row.meal])
        return Choices(rows, before)

    def sheet(self, scene: Scene) -> Iterator[Widget]:
        """The Camp screen: tonight's form, or the offer to sleep out a night that was interrupted."""
        if scene.group.place is None or not makes_camp(scene):
            return
        if unfinished_night(scene):
            yield offer(scene, self.action, title=SLEEP_ON, style="open")
            return
        yield from self.notes(scene)
        yield offer(scene, self.action, rows=[self._row(scene, each) for each in self.campers(scene)], style="open")

    def _row(self, scene: Scene, member: Character) -> Row:
        """A member's line of the form, with what they can expect to recover. It starts as last night, but eating."""
        last_night = scene.mark(self.last_night, member)
        assert isinstance(last_night, Struct)
        fields = []
        for name, argument in arguments(type(last_night)).items():
            value = True if name == "meal" else getattr(last_night, name)
            fields.append(self.adapt_field(scene, member, replace(argument.field, value=value)))
        recovery = [each.text for each in scene.widgets("recovery", member.id) if isinstance(each, Readout)]
        return Row(member.id, member.name, tuple(fields), ", ".join(recovery))


def camp_parts(camp: Camp[R]) -> tuple[Part, ...]:
    """The mark and the Camp screen of a book's camp. Its action comes with `overland_parts`."""
    return camp.last_night, *only(KEEPING_THE_DAY, Display("camp", lambda scene, _: camp.sheet(scene)))


def makes_camp(scene: Scene) -> bool:
    """Whether a night here is the overland book's to offer. On another's tactical map, it is a rest under that book."""
    return scene.group.place is None or not scene.land.tactical or scene.keeps_the_day(scene.land.book)


def tell_of_the_camp(table: Table, night: Night, *why: Why, manner: str = "") -> None:
    """Tell the group where it camps and until when. `manner` is a word for how, such as "rough"."""
    where = f"{manner} at {table.where}," if manner else f"at {table.where}"
    table.tell_group(f"{table.group.name} camps {where} until {moment(night.until)}.", *why)
