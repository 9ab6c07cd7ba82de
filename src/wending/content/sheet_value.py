"""The values that books put on a character's sheet, as both the rules and an import's preview read them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wending.engine.model.character import Character
from wending.engine.rules.arguments import Argument
from wending.engine.rules.mark import Mark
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


def sheet_values(scene: Scene) -> list[AnySheetValue]:
    """Every value that the listed books put on a sheet, book by book."""
    values: list[AnySheetValue] = []
    for book in scene.listed:
        values += (_kept_in(mark, f"{book.text.title} sheet") for mark in book.each(Mark) if mark.sheet)
        values += (value for part in book.each(SheetValues) for value in part.values(scene))
    return values


def _kept_in(mark: Mark[T, Character], form: str) -> SheetValue[T]:
    """A mark as a sheet value. It is in the `form` if it is a minor one."""
    return SheetValue(
        mark.name,
        mark.argument,
        lambda scene, member: scene.mark(mark, member),
        lambda table, member, value: table.set_mark(mark, member, value),
        form if mark.argument.field.minor else "",
    )
