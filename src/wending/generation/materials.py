"""What a campaign gives the generators to work with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from wending.content.creature import Creature
from wending.content.generated.requests import DungeonKind
from wending.generation.bestiary import bestiary
from wending.generation.word_tables import WordTables, shipped_words
from wending.maps.terrain import TERRAINS, Terrain

Progress = Callable[[int, int], None]
"""Is told how many places have been written, and how many there are to write."""


def unwatched(_written: int, _places: int) -> None:
    """The `Progress` of work that nobody is watching."""


@dataclass(frozen=True)
class Materials:
    """Tables of words, creatures and terrains, by default the shipped ones, and the kind of map that dungeons are."""

    words: WordTables = field(default_factory=shipped_words)
    creatures: Sequence[Creature] = field(default_factory=bestiary)
    terrains: Mapping[str, Terrain] = field(default_factory=TERRAINS.copy)
    dungeons: DungeonKind = "square"
    progress: Progress = unwatched
