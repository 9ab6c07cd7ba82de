"""The formats of characters, a file to each. Each gives a `CharacterDraft`, which a book's `Conversion` takes."""

from collections.abc import Callable

from wending.formats.characters import foundry, pathbuilder
from wending.formats.imported import ImportedCharacter
from wending.formats.source import Source

FORMATS: dict[str, Callable[[Source], ImportedCharacter | None]] = {
    "Pathbuilder 2e": pathbuilder.read,
    "Foundry": foundry.read,
}
"""The readers, by the name of the program. Each gives None for a file of another format."""


def character_in(source: Source) -> ImportedCharacter | None:
    """The character in a file, or None if it is in none of these formats."""
    for read in FORMATS.values():
        if character := read(source):
            return character
    return None
