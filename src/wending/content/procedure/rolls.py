"""Rolls: when each is made, by whom, and what comes of it. A job is a share of them that a character takes on."""

from typing import Annotated, Literal

from msgspec import Meta

from wending.content.procedure.changes import Changes
from wending.content.procedure.effects import Effects
from wending.content.procedure.values import (
    FEW,
    Amount,
    Name,
    NameOrBlank,
    Names,
    Number,
    Piece,
    Whole,
    WholeByTerrain,
    Words,
)
from wending.dice.notation import as_digits

When = Literal[
    "hex", "day", "watch", "hours", "forced_hour", "forced_watch", "search", "night", "night_watch", "turns", "area",
    "demand", "dungeon_demand",
]  # fmt: skip
"""When a roll is made. One with no time is made only when an effect calls for it.

    hex             for each hex entered
    day             once a day, with the day's first move on which it is not skipped
    watch           for each watch of travel or work
    hours           after `every` so many hours of travel in a day
    forced_hour     after each hour of a forced march
    forced_watch    after each watch of a forced march
    search          on searching a hex, which then finds nothing unless the roll succeeds
    night           once a night, in camp
    night_watch     for each watch of the night in camp, from dusk
    turns           after `every` so many dungeon turns
    area            on coming into a zone or a room for the first time
    demand          when someone asks for it, in the open
    dungeon_demand  when someone asks for it, underground
"""

Skip = Literal["road", "path", "river", "boat", "visited", "settlement"]


class Test(Piece, frozen=True, kw_only=True):
    """Dice, and what they must show in order to succeed. With no dice it always does.

    - `stats`: the roller adds the best of these. Like any bonus it helps: where low is good, it raises the limit.
    - `at_least`: a DC.
    - `at_most`: the X of X-in-N.
    - `under_stat`: the dice must show the stat or less, and it is not added.
    """

    dice: Amount = ""
    stats: Names = ()
    at_least: WholeByTerrain | None = None
    at_most: WholeByTerrain | None = None
    under_stat: bool = False

    @property
    def notation(self) -> str:
        """The dice as they are thrown, in which a d66 is a die for the tens and one for the units."""
        return as_digits(self.dice)


class Row(Piece, frozen=True, kw_only=True):
    """What comes of the totals from `low` to `high`, or of `low` alone. Without `in_camp`, it is ignored at night."""

    low: Whole
    high: Whole | None = None
    text: Words = ""
    effects: Effects = ()
    in_camp: bool = True


class Roll(Test, frozen=True, kw_only=True):
    """A roll of the procedure. It has `then` for success and `otherwise` for failure, or else `rows`.

    A roll that can lose the way is made before its step, and any other on arriving.

    - `by`: the GM in secret, whoever has the `job`, or everyone.
    - `blind`: whether the players who roll it are not shown the result. One that can lose the way always is.
    - `before_moving`: whether it too is made before its step, as one for the day's weather is.
    - `rises_by`: what is added to the DC for each hour or watch of a forced march, or for each day past its
      grace of a shortage that calls for this roll.
    - `cost`: what a roll on demand takes: so many of the unit of travel, or underground so many turns.
    - `hours`: what a roll on demand takes besides, whatever the group's speed.
    - `only_while`, `unless`: switches, each as "Name" for on or as "Name: position".
    """

    name: Name
    when: Annotated[tuple[When, ...], FEW] = ()
    every: Annotated[int, Meta(ge=1, le=100)] = 1
    by: Literal["gm", "job", "everyone"] = "gm"
    job: NameOrBlank = ""
    blind: bool = False
    before_moving: bool = False
    rises_by: Whole = 0
    cost: Number = 0
    hours: Number = 0
    skip: Annotated[tuple[Skip, ...], FEW] = ()
    only_while: Names = ()
    unless: Names = ()
    then: Effects = ()
    otherwise: Effects = ()
    rows: Annotated[tuple[Row, ...], FEW] = ()

    @property
    def notation(self) -> str:
        """The same as any test's, but that rows which begin below 11 make a d66 one die, as in a random table."""
        return self.dice if any(row.low < 11 for row in self.rows) else as_digits(self.dice)


class Job(Piece, frozen=True, kw_only=True):
    """Something that a character does on the way, such as navigating. Its rolls name it.

    - `always_done`: with no holder, it falls to whoever is best at it. Otherwise its rolls are not made.
    - `shared`: whether several may hold it.
    - `passive`: a stat whose passive score, for the holder, is shown on the encounter card.
    - `changes`: what it costs, which holds while someone has it.
    """

    name: Name
    text: Words = ""
    always_done: bool = False
    shared: bool = False
    passive: NameOrBlank = ""
    changes: Changes = ()
