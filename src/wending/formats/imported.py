"""What every importer gives back."""

from msgspec import Struct

from wending.engine.draft import HexMapDraft


class Unreadable(ValueError):
    """A file that cannot be imported. The message names the cause, in words for a GM."""


class TerrainWord(Struct, frozen=True):
    """A word of the source, and the terrain that it was taken for: "" if it was taken for none.

    `hexes` counts the hexes that carry the word. `known` is false if the importer has never heard of it.
    """

    word: str
    terrain: str
    hexes: int
    known: bool


class ImportedMap(Struct, frozen=True):
    """`skipped` says what was not taken, and why."""

    draft: HexMapDraft
    words: tuple[TerrainWord, ...]
    skipped: tuple[str, ...]
