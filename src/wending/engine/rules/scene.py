"""A world as one group, and one person at the table, meets it. It can be read, and not changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Protocol, TypeVar

from wending.engine.knowledge.home import HOME_GROUP, home_group, known_at_home, known_from_home, waits_at_home
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import DAY, seconds_at
from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap, M, World
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import H, Mark, MarksByHolder, holder_id
from wending.engine.rules.rulebook import Books, P, Rulebook, ScopedPart, parts_of
from wending.engine.rules.setting import Cited, Setting, T
from wending.engine.rules.shared_settings import shared_value
from wending.engine.widgets.slots import Slot
from wending.engine.widgets.vocabulary import Widget
from wending.maps.kind import MapKind


class _Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def named(things: Iterable[N], name: str, noun: str) -> N:
    """The thing with this id or, in any letter case, this name. Raises `Denied` unless there is just one."""
    things = list(things)
    found = [each for each in things if each.id == name]
    if not found:
        found = [each for each in things if each.name.casefold() == name.casefold()]
    if len(found) != 1:
        raise Denied(f"There is {'more than one' if found else 'no'} {noun} called “{name}”.")
    return found[0]


ANY_PLAYER = "any player"
"""Given as `by` to a scene or a trial that several players are to share."""


class AsksWho(BaseException):
    """Unwinds whatever reads `by` in the scene of `ANY_PLAYER`. It is no `Exception`, so no rule swallows it."""


class Scene:
    """The world as one group meets it, for reading only.

    One who waits at home has the notional group that is there.

    - `is_a_players`: whether `by` is a player. What asks only this, and not which, can be shared between players.
    - `sender`: `by` or `ANY_PLAYER`, only for handing on to another scene or a command.
    - `listed`: the campaign's books, in order, less any that is no longer installed.
    - `worked_out`: the results of `remembered` functions, after the state that they are true of.
    """

    def __init__(self, books: Books, state: State, by: str | None = None, group: str | None = None) -> None:
        self.books, self.state, self.world = books, state, state.world
        self.sender, self.is_a_players = by, by is not None
        if by == ANY_PLAYER:
            by = None
        else:
            self.by = by
        self.listed = _listed(tuple(books.values()), state.world.books)
        self._marks = MarksByHolder(state.world)
        self.worked_out: tuple[State, dict[object, Any]] = state, {}
        first_group = next(iter(self.world.groups), "")
        found = self.world.group_of(by or group or first_group)
        self.group_id = found.id if found else None
        if found is None and (waits_at_home(self.world, by) if by else group == HOME_GROUP):
            self.group_id = HOME_GROUP

    @cached_property
    def by(self) -> str | None:
        """The id of the character who is acting or looking, or None for the GM."""
        raise AsksWho  # Every scene but that of `ANY_PLAYER` was given a value when it was made.

    def _become(self, state: State) -> None:
        """Read another state from now on, as a table does when its rule changes the draft."""
        if state.world.books is not self.world.books:
            self.listed = _listed(tuple(self.books.values()), state.world.books)
        if state.world.marks is not self.world.marks:
            self._marks = MarksByHolder(state.world)
        self.state, self.world = state, state.world

    @property
    def is_from_home(self) -> bool:
        """Whether this is the world as it is met from home, by someone who is in no group."""
        return self.group_id == HOME_GROUP

    def believed(self) -> "Scene":
        """The scene as `by` knows it. The GM knows the truth."""
        if self.by is None:
            return self
        known = self.state.knows(self.by)
        if self.is_from_home and not self.state.partial:
            known = known_from_home(self.state, self.by, _seen_marks(self.listed))
            return Scene(self.books, State.believed(known), self.by)
        common = self.group_id is not None and self.state.knows_the_same(self.by, self.group.members)
        return Scene(self.books, State.believed(known, common=common), self.by)

    @property
    def known(self) -> World:
        """What the group knows. In a partial scene, that is the whole world."""
        return self.state.knows(self.group.id)

    @property
    def group(self) -> Group:
        if self.group_id is None:
            raise Denied("You are not with a group." if self.by else "There is no such group.")
        if self.group_id == HOME_GROUP and not self.state.partial:
            return home_group(known_at_home(self.state), self.world.characters.get(self.by or ""))
        return self.world.groups[self.group_id]

    @property
    def members(self) -> list[Character]:
        return self.world.members(self.group)

    @property
    def minds(self) -> tuple[str, ...]:
        """Who learns what the group learns: the group itself, and its players' characters."""
        return self.world.minds(self.group)

    @property
    def clock(self) -> int:
        return self.world.clock(self.group)

    @property
    def place(self) -> Place:
        """Where the group truly is. Raises `Denied` if it is on no map."""
        if (place := self.group.place) is None:
            raise Denied("The group is not on a map yet. The GM places it first.")
        return place

    @property
    def where(self) -> str:
        """The label to use in anything that the group is told, which for a lost group is not the true one."""
        return self.group.believes or self.place.label

    @property
    def here(self) -> Place:
        """Where `by` stands, which in a site need not be where the group does."""
        if self.by and (own := self.world.characters[self.by].place):
            return own
        return self.place

    @property
    def land(self) -> AnyMap:
        """The map that the group is on."""
        return self.world.maps[self.place.map]

    def land_as(self, kind: type[M]) -> M:
        """The map that the group is on. Raises `Denied` unless it is of this kind."""
        land = self.land
        if not isinstance(land, kind):
            raise Denied(f"That cannot be done on {land.name}.")
        return land

    def character(self, name: str | None) -> Character:
        """A character whom `by` may act for, by id or name. With no name, `by` themselves."""
        if not (name := name or self.by):
            raise Denied("Say which character.", argument="who")
        character = named(self.believed().world.characters.values(), name, "character")
        if not self.acts_for(character):
            raise Denied(f"{character.name} is not yours to play.")
        return self.world.characters[character.id]

    def acts_for(self, character: Character) -> bool:
        """Whether `by` may act for a character. The GM may act for any."""
        return self.by in (None, character.played_by)

    def setting(self, setting: Setting[T], of: str = "") -> Cited[T]:
        """A setting's value in this campaign, with its citation.

        `of` names a terrain or a region. The campaign's value for that comes first, then its general value, then the
        book's default.
        """
        if setting.same_as:
            changed = shared_value(self.books, self.world, setting)
        elif of and setting.key(of) in self.world.settings:
            changed = self.world.settings[setting.key(of)]
        else:
            changed = self.world.settings.get(setting.name)
        return setting.by_the_book if changed is None else Cited(changed, setting.rule, "house")

    def mark(self, mark: Mark[T, H], holder: H) -> T:
        """The holder's value of a mark, or the mark's default."""
        stored = self._marks[holder_id(holder)].get(mark.name)
        return mark.default if stored is None else mark.read(stored)

    def next_at(self, time: str) -> int:
        """The next moment, after this one, at which the group's clock reads `time`."""
        clock = self.clock
        return clock + (seconds_at(time) - clock - 1) % DAY + 1

    def parts(self, kind: type[P]) -> list[P]:
        """The listed books' parts of one kind, whatever their scopes."""
        return [part for _, part in self.parts_by_book(kind)]

    def parts_by_book(self, kind: type[P]) -> Sequence[tuple[Rulebook, P]]:
        """The listed books' parts of one kind, each with its book."""
        part_class: type = kind  # mypy does not take a `type[P]` for hashable.
        return parts_of(self.listed, part_class)

    def applies(self, book: Rulebook, part: ScopedPart) -> bool:
        """Whether the group is, at this moment, within the scopes of a book's part."""
        for scope in part.scopes:
            if scope.day and not self.keeps_the_day(book.id):
                return False
            if scope.maps and not self.runs_here(book.id, *scope.maps):
                return False
        return True

    def widgets(self, slot: Slot, target: str = "") -> list[Widget]:
        """What the listed books show in a slot."""
        return [widget for each in self.displays(slot) for widget in each.widgets(self, target)]

    def displays(self, slot: Slot) -> list["Display"]:
        """The listed books' displays for a slot that apply at this moment."""
        return [each for book, each in _displays(self.listed, slot) if self.applies(book, each)]

    def book_for(self, kind: MapKind) -> Rulebook | None:
        """The first listed book that can run maps of this kind."""
        return _book_for(self.listed, kind)

    def keeps_the_day(self, book: str) -> bool:
        """Whether the book with this id alone settles food, sleep and fatigue, as the first for hex maps does."""
        overland = self.book_for("hex")
        return overland is not None and overland.id == book

    def runs_here(self, book: str, *kinds: MapKind) -> bool:
        """Whether the group is on a map under the book with this id, and of one of these kinds if any are named."""
        if self.group_id is None or (place := self.group.place) is None:
            return False
        land = self.world.maps[place.map]
        return land.book == book and (not kinds or land.kind in kinds)


@lru_cache(maxsize=64)
def _listed(installed: tuple[Rulebook, ...], ids: tuple[str, ...]) -> tuple[Rulebook, ...]:
    by_id = {book.id: book for book in installed}
    return *(book for book in installed if book.always), *(by_id[id] for id in ids if id in by_id)


@lru_cache(maxsize=256)
def _book_for(books: tuple[Rulebook, ...], kind: MapKind) -> Rulebook | None:
    return next((book for book in books if kind in book.maps), None)


@lru_cache(maxsize=256)
def _displays(books: tuple[Rulebook, ...], slot: Slot) -> tuple[tuple[Rulebook, "Display"], ...]:
    return tuple((book, each) for book, each in parts_of(books, Display) if each.slot == slot)


@lru_cache(maxsize=64)
def _seen_marks(books: tuple[Rulebook, ...]) -> frozenset[str]:
    return frozenset(mark.name for _, mark in parts_of(books, Mark) if mark.seen_by == "group")


@dataclass(frozen=True)
class Display(ScopedPart):
    """A part that gives the widgets for one slot. A player's scene holds only their knowledge, so it cannot leak."""

    slot: Slot
    widgets: Callable[[Scene, str], Iterable[Widget]]


def display(slot: Slot) -> Callable[[Callable[[Scene, str], Iterable[Widget]]], Display]:
    """Make the decorated function a `Display`. It is handed the scene and the slot's target."""
    return lambda widgets: Display(slot, widgets)
