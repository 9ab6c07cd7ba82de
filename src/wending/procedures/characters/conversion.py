"""How a book fills in its sheet for a character who comes from another program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wending.content.character_draft import CharacterDraft
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene


@dataclass(frozen=True)
class Conversion(BasePart):
    """A part that works out a book's sheet from an imported character, as values by the full names of its marks."""

    rule: Callable[[Scene, CharacterDraft], Mapping[str, object]]
