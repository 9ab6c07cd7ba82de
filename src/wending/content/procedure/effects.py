"""Effects: the closed list of what can come of a roll, a shortage or a forced march.

One that befalls a character falls on whoever rolled or went short, and on everyone if the GM rolled.
"""

from typing import Annotated, Literal

from wending.content.procedure.values import FEW, Amount, Count, Name, NameOrBlank, Number, Piece, Whole, Words


class _Effect(Piece, frozen=True, kw_only=True, tag_field="do"):
    pass


class Veer(_Effect, frozen=True, kw_only=True, tag="veer"):
    """The group strays unawares: to either side of the hex that it meant, to one side, or into any hex beside it."""

    way: Literal["side", "left", "right", "any"] = "side"


class StayPut(_Effect, frozen=True, kw_only=True, tag="stay_put"):
    """The group loses its way, and the travel that the roll was made for gets it nowhere."""


class LoseTime(_Effect, frozen=True, kw_only=True, tag="lose_time"):
    """Time is lost: so many of the unit of travel, or underground so many turns. With `lost`, it is by straying.

    With `dice`, the `amount` is lost for each point that they show.
    """

    amount: Number = 1
    dice: Amount = ""
    lost: bool = False


class GainTime(_Effect, frozen=True, kw_only=True, tag="gain_time"):
    """The day holds so many more of the unit of travel."""

    amount: Number = 1


class Meet(_Effect, frozen=True, kw_only=True, tag="encounter"):
    """An encounter."""


class Sign(_Effect, frozen=True, kw_only=True, tag="sign"):
    """A sign of the next encounter, which is drawn now."""


class Gain(_Effect, frozen=True, kw_only=True, tag="gain"):
    """The group gains some of a supply: the `amount`, plus the roller's stat `plus`.

    With `helpers_up_to`, the die is one size larger for each other holder of the job, up to that many sides.
    """

    supply: Name
    amount: Amount = "1"
    plus: NameOrBlank = ""
    helpers_up_to: Count = 0


class Lose(_Effect, frozen=True, kw_only=True, tag="lose"):
    """Some of a supply is used up: by `each` whom it befalls, or else once."""

    supply: Name
    amount: Amount = "1"
    each: bool = True


class Harm(_Effect, frozen=True, kw_only=True, tag="harm"):
    """Damage, which is proposed to the GM."""

    amount: Amount = "1"


class Afflict(_Effect, frozen=True, kw_only=True, tag="condition"):
    """Levels of a condition, or with a negative number fewer. Whoever has it already takes `again`, if given."""

    condition: Name
    levels: Whole = 1
    again: Whole | None = None


class SetSwitch(_Effect, frozen=True, kw_only=True, tag="switch"):
    """A switch is put `to` one of its positions, or "on" or "off"."""

    switch: Name
    to: Name = "on"


class DimLights(_Effect, frozen=True, kw_only=True, tag="lights"):
    """Every lit light burns down by some `minutes`, or with none goes out."""

    minutes: Count = 0


class RollOnTable(_Effect, frozen=True, kw_only=True, tag="table"):
    """One of the campaign's random tables is rolled for the GM."""

    table: Name


class RollAgain(_Effect, frozen=True, kw_only=True, tag="roll"):
    """Another of the procedure's rolls is made."""

    roll: Name


class Tell(_Effect, frozen=True, kw_only=True, tag="text"):
    """Words are shown to the GM, or to the whole group."""

    text: Words
    to: Literal["gm", "group"] = "gm"


PlainEffect = (
    Veer | StayPut | LoseTime | GainTime | Meet | Sign | Gain | Lose | Harm | Afflict | SetSwitch | DimLights
    | RollOnTable | RollAgain | Tell
)  # fmt: skip


class Choose(_Effect, frozen=True, kw_only=True, tag="choice"):
    """The players choose one of a few effects. The first is suggested."""

    between: Annotated[tuple[PlainEffect, ...], FEW]


Effect = PlainEffect | Choose
Effects = Annotated[tuple[Effect, ...], FEW]
