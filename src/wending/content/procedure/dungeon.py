"""Dungeon turns, and how encounters begin."""

from typing import Annotated, Literal

from msgspec import Meta

from wending.content.procedure.effects import Effects
from wending.content.procedure.rolls import Test
from wending.content.procedure.values import Amount, AmountByTerrain, Count, Number, Piece


class Task(Test, frozen=True, kw_only=True):
    """Something that a character tries underground.

    - `turns`: how long it takes.
    - `own_dc`: whether a door's or a trap's own DC, where it has one, replaces `at_least`.
    - `once`: whether each character gets only one try at one place.
    """

    turns: Count = 1
    own_dc: bool = False
    once: bool = False


class Dungeon(Piece, frozen=True, kw_only=True):
    """Turns underground, on squares and on zones alike. Rolls for them say `turns`, `area` or `dungeon_demand`.

    - `speeds_a_turn`: a turn on squares covers the mover's speed times this, in feet.
    - `zones_a_turn`: how many zones a turn covers, while nobody is slowed.
    - `rest_every`: one turn in this many is a rest, if any is.
    - `without_rest`: what befalls everyone when that rest is missed.
    - `search`, `listen`: rolled in secret.
    - `trap`: whether a trap that is triggered goes off.
    - `save`: rolled by each victim of a trap, who is unhurt if it succeeds. A trap's own DC replaces `at_least`. With
      no dice, there is no save.
    """

    turn_minutes: Annotated[int, Meta(ge=1, le=240)] = 10
    speeds_a_turn: Number = 4
    zones_a_turn: Annotated[int, Meta(ge=1, le=100)] = 1
    rest_every: Count = 0
    without_rest: Effects = ()
    search: Task = Task()
    listen: Task = Task()
    force: Task = Task()
    pick: Task = Task()
    disarm: Task = Task()
    trap: Test = Test()
    save: Test = Test()


class Encounters(Piece, frozen=True, kw_only=True):
    """How far away an encounter begins, and the dice for morale. Whatever is blank is as in any campaign."""

    distance: AmountByTerrain = ""
    distance_unit: Literal["feet", "yards"] = "feet"
    dungeon_feet: Amount = ""
    morale: Amount = ""
