"""What a campaign gives the generators to work with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wending.content.creature import Creature
from wending.content.generated.requests import DungeonKind
from wending.generation.bestiary import bestiary
from wending.generation.progress import Progress, unwatched
from wending.generation.word_tables import WordTables, shipped_words
from wending.maps.terrain import TERRAINS, Terrain


@dataclass(frozen=True)
class Materials:
    """Tables of words, creatures and terrains, by default the shipped ones, and the kind of map that dungeons are.

    `factions` has the names of the campaign's factions, which no new one may take.
    """

    words: WordTables = field(default_factory=shipped_words)
    creatures: Sequence[Creature] = field(default_factory=bestiary)
    terrains: Mapping[str, Terrain] = field(default_factory=TERRAINS.copy)
    dungeons: DungeonKind = "square"
    progress: Progress = unwatched
    factions: Sequence[str] = ()
