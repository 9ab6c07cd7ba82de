"""The values that a book adds to a character sheet: its marks, and any that depend on the campaign."""

from typing import TypeVar

from typing_extensions import TypeForm

from wending.content.sheet_value import AnySheetValue, SheetValue, SheetValues
from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene

T = TypeVar("T")


def sheet_mark(name: str, kind: TypeForm[T], default: T) -> Mark[T, Character]:
    """A mark that is a field on every character's sheet, and that the whole group sees."""
    return Mark(name, kind, default, on=Character, seen_by="group", sheet=True)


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
