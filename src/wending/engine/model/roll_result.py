"""A roll as players see it land."""

from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "good", "mixed", "bad"]


class Verdict(Struct, frozen=True):
    """What a roll came to, in a word or two, and whether the roller should be glad."""

    words: str = ""
    tone: Tone = "plain"


class LandedDie(Struct, frozen=True):
    """One die of a roll. `sides` is its highest face, and it has no `face` if the roll is blind."""

    sides: int
    face: int | None


class RollResult(Struct, frozen=True):
    """All that is shown of a roll. Of a blind one that is only what was asked for, so it has no `total`.

    - `who`: the name of the character who rolled, or blank for the GM.
    - `notation`: the dice that were asked for, such as "2d20kh1".
    - `bonus`: how much of the `total` is not from the dice.
    """

    who: str
    title: str
    notation: str
    dice: tuple[LandedDie, ...]
    bonus: int = 0
    total: int | None = None
    verdict: Verdict = Verdict()


class Landed(Struct, frozen=True):
    """A roll that is not secret, and who may see it.

    - `key`: the roll's key within its command.
    - `player`: the id of the character whose player rolled it, or None for the GM.
    - `group`: the id of the group before which it was rolled, or None if it was blind.
    """

    key: str
    result: RollResult
    player: str | None
    group: str | None
