"""Marks: the state that a rulebook keeps, each declared with its type and with what holds it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, get_args

from msgspec import convert, json
from typing_extensions import TypeForm, TypeVar

from wending.engine.model.character import Character, Group
from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, Knowledge, World
from wending.engine.rules.arguments import Argument, describe
from wending.engine.rules.mark_places import Relocate, relocated
from wending.engine.rules.sharing import Sharing
from wending.maps.zone.map import Link


@dataclass(frozen=True)
class OwnId:
    """A holder that is only an id, so that each of many things can be saved by itself. Nothing moves or removes it."""

    id: str


Holder = Character | Group | Feature | Place | Link | AnyMap | World | OwnId
"""What a mark can be kept on. The `World` holds the marks of the campaign as a whole."""

T = TypeVar("T")
H = TypeVar("H", bound=Holder | str, default=str)

_MOST_RECENT = 64


def _is_immutable(value: object) -> bool:
    """Whether a mark's value holds no list, dict, set or unfrozen struct. None of those can be hashed."""
    try:
        hash(value)
    except TypeError:
        return False
    return True


def holder_id(holder: Holder | str) -> str:
    """The id under which a holder's marks are stored in `World.marks`."""
    if isinstance(holder, (Character, Group, Feature)):  # These are most holders, and marks are read very often.
        return holder.id
    if isinstance(holder, (Place, str)):
        return str(holder)
    if isinstance(holder, Link):
        return holder.key
    if isinstance(holder, World):
        return ""
    return holder.id


@dataclass(frozen=True)
class Mark(Generic[T, H]):
    """A piece of a book's state, kept on a holder such as a character or a group, and stored as plain data.

    - `name`: "book.name". It is saved, so it must never change.
    - `kind`: the type of its value.
    - `seen_by`: with "group", players are told the value when it is on their group, on a member or on the world.
    - `sheet`: whether it is shown and edited on a character's sheet. If so, `kind` must be annotated with `about`.
    - `shared`: what becomes of it when groups split and join. A mark on a group must have this.
    - `on`: the type of holder that `scene.mark` and `table.set_mark` take. If left out, they take any id, unchecked.

    When a place is renamed or removed, the marks on that place follow. So do places inside any mark's value, if `kind`
    declares them: see `mark_places`.
    """

    name: str
    kind: TypeForm[T]
    default: T
    seen_by: Literal["gm", "group"] = "gm"
    sheet: bool = False
    shared: Sharing | None = None
    on: TypeForm[H] | None = None

    def __post_init__(self) -> None:
        if self.on is Group and self.shared is None:
            raise ValueError(f"{self.name} is on a group, so it must say how it is `shared`.")
        if self.shared and not self.can_be_on(Group):
            raise ValueError(f"{self.name} is `shared`, so it must be on a group.")
        if self.sheet and not self.can_be_on(Character):
            raise ValueError(f"{self.name} is on the `sheet`, so it must be on a character.")

    @cached_property
    def argument(self) -> Argument:
        """How the mark is edited on a sheet."""
        return describe(self.name.partition(".")[2], self.kind, self.default)

    def can_be_on(self, *kinds: type[Holder]) -> bool:
        """Whether a holder of any of these types may have this mark."""
        declared = get_args(self.on) or (self.on,)
        return self.on is None or any(kind in declared for kind in kinds)

    def value_in(self, world: World, holder: H) -> T:
        """The holder's value in the true world, or in what someone knows of it."""
        return self.read(self.stored_in(world, holder))

    def read(self, stored: object) -> T:
        """The value that this plain data stands for. One that nobody can change is kept for whoever asks next."""
        if stored is None:
            return self.default
        if known := self._recent.get(id(stored)):
            return known[1]
        value: T = convert(stored, self.kind)
        if _is_immutable(value):
            if len(self._recent) >= _MOST_RECENT:
                self._recent.clear()
            self._recent[id(stored)] = stored, value  # The data is kept too, so that its id is not reused.
        return value

    @cached_property
    def _recent(self) -> dict[int, tuple[object, T]]:
        return {}

    def is_set(self, world: World, holder: H) -> bool:
        """Whether the holder has a value of its own. On a sheet, one that equals the default counts."""
        return self.stored_in(world, holder) is not None

    def changes(self, world: World, holder: H, value: T) -> list[MarkSet]:
        """The event that gives the holder this value, or none if it has it already."""
        # Through JSON, so that the value in play is the one that loading gives back.
        stored = json.decode(json.encode(value)) if self.sheet or value != self.default else None
        return self._storing(world, holder, stored)

    def news(self, truth: World, holder: H, known: Knowledge) -> list[MarkSet]:
        """The event that tells a mind the holder's true value, or none if it knows it."""
        return self._storing(known, holder, self.stored_in(truth, holder))

    def relocating(self, world: World, id: str, relocate: Relocate) -> Iterator[MarkSet]:
        """The events that make the value of the holder with this id follow the places that it is on and holds."""
        stored, feature = world.marks[id][self.name], world.features.get(id)
        changed = relocated(self.kind, stored, relocate, feature.place.map if feature else "")
        place = self._place_of(id)
        if place and (moved := relocate(place)) != place:
            yield MarkSet(id, self.name, None)
            if moved:
                yield MarkSet(holder_id(moved), self.name, changed)
        elif changed != stored:
            yield MarkSet(id, self.name, changed)

    def _place_of(self, id: str) -> Place | None:
        """The place or whole map that the holder with this id is, if it is one. Only a place's id has a slash."""
        if "/" in id:
            return Place.of(id) if self.can_be_on(Place) else None
        return Place(id, "") if self.can_be_on(*get_args(AnyMap)) else None

    def stored_in(self, world: World, holder: H) -> object:
        """The holder's value as plain data, or None. It is the same object for as long as the value is unchanged."""
        return world.marks.get(holder_id(holder), {}).get(self.name)

    def _storing(self, world: World, holder: H, stored: object) -> list[MarkSet]:
        return [] if stored == self.stored_in(world, holder) else [MarkSet(holder_id(holder), self.name, stored)]


class MarksByHolder(dict[str, Mapping[str, Any]]):
    """A world's marks as plain data, by holder id. It keeps each that it looks up, as a dict is faster than a `Map`."""

    __slots__ = ("_all",)

    def __init__(self, world: World) -> None:
        self._all = world.marks

    def __missing__(self, id: str) -> Mapping[str, Any]:
        marks = self[id] = self._all.get(id, {})
        return marks


AnyMark = Mark[Any, Any]
