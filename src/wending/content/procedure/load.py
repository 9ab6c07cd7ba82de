"""Load, and what treasure is worth when it is brought home."""

from typing import Annotated, Literal

from msgspec import field

from wending.content.procedure.changes import Changes
from wending.content.procedure.values import FEW, Count, Name, NameOrBlank, Number, Piece


class LoadBand(Piece, frozen=True, kw_only=True):
    """Loads `up_to` this much, and above the band before, multiply speed by `speed` and bring these `changes`."""

    up_to: Number
    speed: Number = 1
    changes: Changes = ()


class Load(Piece, frozen=True, kw_only=True):
    """How what is carried is weighed. Whoever carries more than the last band cannot move.

    - `animal_bands`: if there are none, an animal carries as a person does.
    - `stat`: if given, the limit of each of the `bands` is multiplied by this stat of the carrier's.
    - `gear`: a flat load for a person's ordinary gear.
    - `item`: the load of an item that has none of its own.
    - `gem`, `jewellery`: the load of a gem, and of a piece of jewellery or other finery, if they are not as any item.
    - `weights`: loads for items whose names hold these words.
    - `coins`: how many coins make one unit. With 0 they weigh nothing.
    - `spread_pool`: whether the pool's weight is shared among the carriers.
    - `experience_per_gp`: the experience for each gold piece that is brought home, shared evenly.
    """

    unit: Literal["off", "slots", "coins", "pounds"] = "off"
    bands: Annotated[tuple[LoadBand, ...], FEW] = ()
    animal_bands: Annotated[tuple[LoadBand, ...], FEW] = ()
    stat: NameOrBlank = ""
    gear: Number = 0
    item: Number = 0
    gem: Number | None = None
    jewellery: Number | None = None
    weights: Annotated[dict[Name, Number], FEW] = field(default_factory=dict)
    coins: Count = 0
    spread_pool: bool = True
    experience_per_gp: Number = 0
