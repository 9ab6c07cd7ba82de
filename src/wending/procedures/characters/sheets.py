"""The marks that a book adds to a character sheet."""

from typing import TypeVar

from typing_extensions import TypeForm

from wending.engine.model.character import Character
from wending.engine.rules.mark import Mark

T = TypeVar("T")


def sheet_mark(name: str, kind: TypeForm[T], default: T) -> Mark[T, Character]:
    """A mark that is a field on every character's sheet, and that the whole group sees."""
    return Mark(name, kind, default, on=Character, seen_by="group", sheet=True)
