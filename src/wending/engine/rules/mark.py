"""Marks: the state that a rulebook keeps, each declared with its type and with what holds it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, get_args

from msgspec import convert
from typing_extensions import TypeForm, TypeVar

from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.arguments import Argument, describe
from wending.engine.rules.mark_places import Relocate, relocated
from wending.engine.rules.sharing import Sharing
from wending.maps.zone.map import Link

Holder = Character | Group | Feature | Place | Link | AnyMap | World
"""What a mark can be kept on. The `World` holds the marks of the campaign as a whole."""

T = TypeVar("T")
H = TypeVar("H", bound=Holder | str, default=str)


def holder_id(holder: Holder | str) -> str:
    """The id under which a holder's marks are stored in `World.marks`."""
    if isinstance(holder, str):
        return holder
    if isinstance(holder, Place):
        return str(holder)
    if isinstance(holder, Link):
        return holder.key
    if isinstance(holder, World):
        return ""
    return holder.id


@dataclass(frozen=True)
class Mark(Generic[T, H]):
    """A piece of a book's state: a value of type `kind`, named `book.name` and stored as plain data.

    `on` is the type of its holder, and `scene.mark` and `table.set_mark` then take a holder of that type. A mark with
    no `on` takes any id, unchecked.

    A mark that is `seen_by` the group is told to it when it is on the group or a member. One on the `sheet` is a
    character's, can be edited there, and has an annotated `kind`. One on a group must say how it is `shared` when
    groups split and join.

    When a place is renamed or removed, the marks on it go with it, and so do the places that `kind` declares in any
    mark's value: see `mark_places`.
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

    def value_in(self, world: World, holder: Any) -> T:
        """The holder's value in the true world, or in what someone knows of it."""
        stored = world.marks.get(holder_id(holder), {}).get(self.name)
        value: T = self.default if stored is None else convert(stored, self.kind)
        return value

    def place_of(self, id: str) -> Place | None:
        """The place that a holder is, from its stored id, or None if it is no place. A whole map has a blank label."""
        if self.can_be_on(Place) and "/" in id:
            return Place.of(id)
        if self.can_be_on(*get_args(AnyMap)):
            return Place(id, "")
        return None

    def relocated(self, stored: object, relocate: Relocate) -> object:
        """A stored value with each place in it relocated, or None if it cannot do without one that is gone."""
        return relocated(self.kind, stored, relocate)


AnyMark = Mark[Any, Any]
