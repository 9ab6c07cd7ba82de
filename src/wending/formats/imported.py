"""What the formats give back, and what they raise."""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from wending.content.character_draft import CharacterDraft
from wending.content.maps.draft import MapDraft, MapSource
from wending.maps.kind import MapKind

Kind = Literal[MapKind, "picture", "key", "table", "character", "rules", "procedure"]


class Unreadable(ValueError):
    """A file that cannot be imported. The message names the cause, in words for a GM."""


class Unrecognised(Unreadable):
    """A file that is not surely of one kind. It `could_be` any of these, or perhaps none."""

    def __init__(self, refusal: Unreadable, *could_be: Kind) -> None:
        super().__init__(*refusal.args)
        self.could_be = could_be


class TerrainWord(Struct, frozen=True):
    """A word of the source, and the terrain that it was taken for: "" if it was taken for none.

    `hexes` counts the hexes that carry the word. `known` is false if the importer has never heard of it.
    """

    word: str
    terrain: str
    hexes: int
    known: bool


class Picture(Struct, frozen=True):
    """A picture file, not yet opened, that covers `width` by `height` squares from the map's top left."""

    hash: str
    content: bytes
    width: float
    height: float

    @classmethod
    def of(cls, content: bytes, width: float, height: float) -> "Picture":
        """A picture under a hash of its content and its size, which decides how it is cut up."""
        return cls(sha256(f"{width} {height} ".encode() + content).hexdigest(), content, width, height)


class ImportedMap(Struct, frozen=True):
    """A map that has been read from a file.

    `skipped` says what was not taken, and why. `counts` measures what was, such as its `hexes` or `doors`.

    It is `also_zones` if the same file can be read as a zone map. It has an `encoding` if it is not Unicode.
    """

    draft: MapDraft
    words: tuple[TerrainWord, ...]
    skipped: tuple[str, ...]
    counts: dict[str, int]
    picture: Picture | None = None
    also_zones: bool = False
    source: MapSource = MapSource()
    encoding: str = ""

    @property
    def kind(self) -> MapKind:
        return self.draft.kind


class ImportedCharacter(Struct, frozen=True):
    draft: CharacterDraft
    skipped: tuple[str, ...]
