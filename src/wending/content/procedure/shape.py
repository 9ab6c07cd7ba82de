"""The whole of a procedure."""

from typing import Annotated, Literal

from wending.content.procedure.dungeon import Dungeon, Encounters
from wending.content.procedure.load import Load
from wending.content.procedure.rolls import Job, Roll
from wending.content.procedure.sheet import Sheet
from wending.content.procedure.switches import Switch
from wending.content.procedure.travel import Travel
from wending.content.procedure.upkeep import Condition, Rest, Supply
from wending.content.procedure.values import FEW, Name, Piece, Words

PresetId = Literal["5e", "5e2014", "bx", "pf2e", "cairn", "points", "own"]
"""The presets, in the order in which they are offered: the best known first."""


class Procedure(Piece, frozen=True, kw_only=True):
    """How one table travels, camps and delves.

    - `plays`: a sentence or two on what play is like.
    - `credit`: whose game it is.
    - `based_on`: the id of the preset that it began as. Whatever differs from that is cited as a house rule.
    - `rulings`: the paths of the parts that are not from the game's book, such as "rolls.Forage" or "travel.hours".
    """

    name: Name
    plays: Words = ""
    credit: Words = ""
    based_on: Literal[PresetId, ""] = ""
    rulings: Annotated[tuple[Words, ...], FEW] = ()
    travel: Travel = Travel()
    switches: Annotated[tuple[Switch, ...], FEW] = ()
    jobs: Annotated[tuple[Job, ...], FEW] = ()
    rolls: Annotated[tuple[Roll, ...], FEW] = ()
    supplies: Annotated[tuple[Supply, ...], FEW] = ()
    conditions: Annotated[tuple[Condition, ...], FEW] = ()
    rest: Rest = Rest()
    load: Load = Load()
    dungeon: Dungeon = Dungeon()
    encounters: Encounters = Encounters()
    sheet: Sheet = Sheet()
