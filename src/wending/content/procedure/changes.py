"""Changes: how a switch, a job, a condition or a load alters the numbers while it holds."""

from typing import Annotated, Literal

from wending.content.procedure.values import FEW, Names, Number, Piece

Way = Literal["none", "path", "road"]

Changed = Literal[
    "allowance", "cost", "cap", "speed", "bonus", "target", "advantage", "disadvantage", "repeats", "passive", "use",
    "load", "max_health", "healing",
]  # fmt: skip
"""What a change alters, and what its `of` names.

    allowance     the day's travel
    cost          the cost of entering a hex
    cap           a switch's highest position, counted from its first; `of` switches
    speed         a character's speed
    bonus         what is added to a roll; `of` rolls, stats, "checks" or "saves"
    target        a roll's DC, or the X of X-in-N; `of` the same
    advantage     the better of two throws, which takes no number; `of` the same
    disadvantage  the worse of two
    repeats       how many times a roll is made, which is 1; `of` rolls
    passive       a passive score; `of` stats
    use           a day's use of a supply; `of` supplies
    load          what a character carries
    max_health    a character's most health
    healing       what a rest heals
"""


class Change(Piece, frozen=True, kw_only=True):
    """One alteration. Where several apply, the last `to` comes first, then every `add`, every `times`, and `least`.

    - `of`: limits it to the things with these names. With none, a change to rolls applies to all that use a stat.
    - `terrain`, `ways`: limit it to steps into these terrains, or along these ways.
    """

    what: Changed
    of: Names = ()
    to: Number | None = None
    add: Number = 0
    times: Number = 1
    least: Number | None = None
    terrain: Names = ()
    ways: Annotated[tuple[Way, ...], FEW] = ()


Changes = Annotated[tuple[Change, ...], FEW]
