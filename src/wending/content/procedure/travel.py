"""The day's allowance of travel, and what hexes cost."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, field

from wending.content.procedure.effects import Effects
from wending.content.procedure.values import FEW, Count, Name, NameOrBlank, Number, NumberByTerrain, Piece

USUALLY_COUNTS_AS = {"farmland": "plains", "deep forest": "jungle", "snow": "desert"}
"""What these terrains count as, unless `counts_as` says otherwise."""

_PLURAL_ENDINGS = (("ies", "y"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("ss", "ss"), ("s", ""))

Hours = Annotated[int, Meta(ge=1, le=24)]


def singular(unit: str) -> str:
    """A unit that the GM gave as a plural, as it reads after 1."""
    return next((unit.removesuffix(many) + one for many, one in _PLURAL_ENDINGS if unit.endswith(many)), unit)


class SpeedBand(Piece, frozen=True, kw_only=True):
    """The day's allowance for speeds `up_to` this one. The last band also serves any that are higher."""

    up_to: Count
    allowance: Number


class ForcedMarch(Piece, frozen=True, kw_only=True):
    """Going on when the day's allowance is spent, at the same rate. Rolls for it say `forced_hour` or `forced_watch`.

    - `share`, `adds`: how much further: this share of the day's allowance, and so many units.
    - `rest_after`: whether a day of rest is then owed.
    - `effects`: what it costs everyone, each day.
    - `safe_days`, `safe_stat`: the days running on which it has no `effects`: these and the stat, and at least 1.
    """

    share: Number = 0
    adds: Number = 0
    rest_after: bool = False
    effects: Effects = ()
    safe_days: Count = 0
    safe_stat: NameOrBlank = ""


class Travel(Piece, frozen=True, kw_only=True):
    """How far a day goes. A hex takes `hours` × its `cost` ÷ the `allowance`.

    - `unit`: what the allowance and the costs are counted in, as a plural.
    - `by_speed`: whether the allowance is in proportion to the slowest member's speed, or read from `speed_bands`.
    - `counts_as`: for a terrain that a table by terrain leaves out, the terrain to look up in its place. A terrain of
      the GM's own may be named in tables once it is named here, and otherwise counts as the one that it looks like.
    - `carry_over`: whether progress into a hex is kept overnight. If not, a hex that the day cannot finish waits for
      the next, unless no day could.
    - `search_cost`: the cost of searching a hex. By default it is the cost of entering it by no way.
    - `rest_every`: a day of rest is owed after this many days of travel, if any.
    - `without_rest`: what befalls everyone on each day of travel while one is owed.
    """

    unit: Name = "hexes"
    hex_miles: Number = 6
    allowance: Number = 3
    hours: Hours = 8
    watch_hours: Hours = 4
    by_speed: Literal["no", "proportion", "bands"] = "no"
    speed_bands: Annotated[tuple[SpeedBand, ...], FEW] = ()
    cost: NumberByTerrain = 1
    counts_as: Annotated[dict[Name, Name], FEW] = field(default_factory=dict)
    carry_over: bool = True
    search_cost: NumberByTerrain | None = None
    forced_march: ForcedMarch = ForcedMarch()
    rest_every: Count = 0
    without_rest: Effects = ()

    def unit_for(self, amount: Fraction) -> str:
        """The unit as it reads after an amount: "watch" after 1, and "watches" after any other."""
        return singular(self.unit) if amount == 1 else self.unit
