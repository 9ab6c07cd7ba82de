"""The encounter check: the secret roll for whether anything comes.

A book says when to roll, with which dice, and which results bring an encounter. If one comes, the book finishes the
step that it was taking and then calls `encounter`.
"""

from wending.dice.notation import Dice
from wending.dice.readings import Reading
from wending.engine.model.citation import Why
from wending.engine.rules.happenings import Unknowable
from wending.engine.rules.questions import NO_ENCOUNTER, Check
from wending.engine.rules.table import Table


def check_for_encounter(
    table: Table,
    key: str,
    why: Why,
    dice: Dice,
    comes_on: Reading[bool],
    *,
    each_hex: bool = False,
    secret_odds: bool = False,
) -> bool:
    """Roll for the GM's eyes only, and return whether an encounter comes.

    `comes_on` says which throws bring one, such as `AnyOne()` or `ByTotal(lambda total: total <= 2)`. A preview gives
    the chance of an encounter, and then tells what would happen without one. `key` and `each_hex` are a `Check`'s.

    With `secret_odds`, the chance rests on something that players do not know, such as a region's own DC. Their
    previews then leave it out, and their forecasts call it unknown.
    """
    risk = "An encounter"
    if secret_odds and table.state.partial:
        risk = ""
        table.announce(Unknowable("encounter"))
    return table.roll(
        Check(
            key,
            why,
            dice,
            comes_on,
            usual=False,
            shown="secret",
            risk=risk,
            words=encounter_or_quiet,
            each_hex=each_hex,
            proviso=NO_ENCOUNTER,
        )
    )


def encounter_or_quiet(comes: bool) -> str:
    """The word for a check's result, in the log and in a calculator's odds."""
    return "encounter" if comes else "quiet"
