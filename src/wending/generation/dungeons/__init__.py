"""Making a dungeon from a seed.

Its `story` comes first: builder, purpose and occupants. Those decide its `rooms`. Each level's rooms are joined into a
`graph` with loops, which is dug as a `floor_plan` while it grows. Then come `locks`, `occupants` and other `contents`,
and last the level is written out `on_squares` or `on_zones`. One seed gives the same dungeon on both.

The words are the tables in `words/dungeons`.
"""

from wending.generation.dungeons.making import Dungeon, deal_dungeon, make_dungeon
from wending.generation.dungeons.request import (
    PURPOSES,
    DungeonRequest,
    Prize,
)

__all__ = [
    "PURPOSES",
    "Dungeon",
    "DungeonRequest",
    "Prize",
    "deal_dungeon",
    "make_dungeon",
]
