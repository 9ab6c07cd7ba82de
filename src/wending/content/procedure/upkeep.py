"""Supplies, conditions and rest: what keeps the characters going, and what wears them down."""

from typing import Annotated, Literal

from msgspec import Meta

from wending.content.procedure.changes import Changes
from wending.content.procedure.effects import Effects
from wending.content.procedure.values import FEW, Amount, Count, Name, NameOrBlank, Number, Piece, Words

Source = Literal["settlement", "river", "lake"]
Shortfall = Literal["none", "under_half", "under_all"]
Remedy = Literal["night", "fed_night", "supply", "rest_day", "rest_turn", "gm"]

MOST_USAGE_ROLLS = 10
"""The most times that a usage die is rolled for one member's day."""


class Shortage(Piece, frozen=True, kw_only=True):
    """What befalls someone at the end of a day on which they `had` too little. The first shortage that fits applies.

    - `grace_days`, `grace_stat`: the days running on which nothing does: these, and with a stat, that too and at
      least 1.
    """

    had: Shortfall = "under_all"
    grace_days: Count = 0
    grace_stat: NameOrBlank = ""
    effects: Effects = ()


class Supply(Piece, frozen=True, kw_only=True):
    """Something that is used up day by day.

    - `kind`: "food" is the rations in the packs. A "count" and a "usage_die" are values on each sheet. A usage die is
      rolled for each day's use, and is one size smaller after a 1 or a 2. Gaining or losing one changes it by a size.
    - `unit`: what it is counted in, as a plural.
    - `full`: what a refill brings each character up to, and unless it is food what a new one has. For a usage die,
      its sides.
    - `refills`: where it is to be had for nothing. A "lake" is any water but the sea that the group is on or beside.
    - `weight`: the load of one unit.
    - `holds_conditions`: whether levels that came of going short stay until a full day's use is met.
    - `stops_healing`: whether someone who has gone short heals nothing by resting.
    """

    name: Name
    kind: Literal["food", "count", "usage_die"] = "count"
    unit: NameOrBlank = ""
    per_day: Number = 1
    per_animal: Number = 0
    full: Count = 0
    refills: Annotated[tuple[Source, ...], FEW] = ()
    weight: Number = 0
    short: Annotated[tuple[Shortage, ...], FEW] = ()
    holds_conditions: bool = False
    stops_healing: bool = False


class Level(Piece, frozen=True, kw_only=True):
    """What one level of a condition adds to those below it."""

    text: Words = ""
    changes: Changes = ()


class Condition(Piece, frozen=True, kw_only=True):
    """Something that a character has levels of, such as exhaustion.

    - `most`: its highest level. With `fatal`, that is death, which the GM is asked to confirm.
    - `each_level`: changes that apply once for every level.
    - `levels`: what each level does besides, from the first.
    - `removed_by`: a night's sleep; a night's sleep after a meal; a day's full use of the supply whose lack brought
      it; a day of rest; a turn's rest underground, or a night's; or only the GM.
    - `removes`: how many levels that takes away, or with 0 all of them.
    """

    name: Name
    text: Words = ""
    most: Annotated[int, Meta(ge=1, le=50)] = 1
    fatal: bool = False
    each_level: Changes = ()
    levels: Annotated[tuple[Level, ...], FEW] = ()
    removed_by: Remedy = "night"
    removes: Count = 0


class Healing(Piece, frozen=True, kw_only=True):
    """What a rest heals: `everything`, or the `amount` and the `stat`, no less than `least`, perhaps `per_level`."""

    everything: bool = False
    amount: Amount = ""
    stat: NameOrBlank = ""
    least: Count = 0
    per_level: bool = False
    needs_food: bool = False


class Rest(Piece, frozen=True, kw_only=True):
    """What a night's sleep heals, and what a whole day without travel does."""

    night: Healing = Healing()
    day: Healing = Healing()
