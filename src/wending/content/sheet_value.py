"""The values that books put on a character's sheet, as both the rules and an import's preview read them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wending.engine.model.character import Character
from wending.engine.rules.arguments import Argument
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class SheetValue(Generic[T]):
    """One value on every character's sheet.

    - `name`: its full name, which starts with its book's id. Commands are saved with it.
    - `argument`: how it is edited and checked. The name of its field is the short one that a person types.
    - `form`: the title of the form that holds it. With none, it has a control of its own.
    """

    name: str
    argument: Argument
    read: Callable[[Scene, Character], T]
    write: Callable[[Table, Character, T], None]
    form: str = ""

    @property
    def short_name(self) -> str:
        return self.argument.field.name


AnySheetValue = SheetValue[Any]


@dataclass(frozen=True)
class SheetValues(BasePart):
    """A part that gives sheet values which differ from campaign to campaign, and so cannot each be a mark."""

    values: Callable[[Scene], Iterable[AnySheetValue]]
