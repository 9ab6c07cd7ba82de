"""Progress into a hex, or with a piece of work, as a share of the whole. So it outlasts a change of pace."""

from fractions import Fraction
from typing import Self

from msgspec.structs import replace

from wending.game.travel.today import SLACK
from wending.procedures.travel.progress import Partway, Progress, Stint, stint_of


class Share(Partway, frozen=True):
    """So many `parts` of a whole that has `of` them. A hex is `begun` once its own rolls before the step are made."""

    parts: int = 0
    of: int = 1
    begun: bool = False

    @property
    def done(self) -> Fraction:
        return Fraction(self.parts, self.of)

    def having_done(self, done: Fraction) -> Self:
        near = done.limit_denominator(10**9)
        return replace(self, parts=near.numerator, of=near.denominator)


INTO_HEX = Progress("game.into_hex", Share)
SEARCHING = Progress("game.searching", Share)
AT_WORK = Progress("game.at_work", Share)


def next_stint(share: Share, seconds: int, most: int) -> Stint[Share]:
    """The next stretch of something that takes so many `seconds`. It takes `most`, or a scrap more to finish."""
    if not seconds:
        return Stint(0, 0, 1 - share.done, share.having_done(Fraction(1)))
    needed = share.needs(1, seconds)
    return stint_of(share, 1, None if most and needed <= most + SLACK else most, seconds)


PARTS = (*INTO_HEX.parts, *SEARCHING.parts, *AT_WORK.parts)
