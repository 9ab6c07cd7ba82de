"""How a book fills in its sheet for a character who comes from another program."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from wending.content.character_draft import CharacterDraft
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene


@dataclass(frozen=True)
class Conversion(BasePart):
    """A part that works out a book's sheet from an imported character, as values by their full names.

    `left_out` gives a line for the import's report on each part of the draft that the sheet cannot take.
    """

    rule: Callable[[Scene, CharacterDraft], Mapping[str, object]]
    left_out: Callable[[Scene, CharacterDraft], Iterable[str]] = lambda *_: ()
