"""Coins, counted by kind."""

from collections.abc import Mapping
from operator import add, mul

from msgspec import Struct
from msgspec.structs import asdict, astuple

WORTH = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
"""What each kind of coin is worth in copper, the greatest first."""


class Coins(Struct, frozen=True, omit_defaults=True):
    """So many coins of each kind."""

    pp: int = 0
    gp: int = 0
    ep: int = 0
    sp: int = 0
    cp: int = 0

    @classmethod
    def fewest(cls, copper: int) -> "Coins":
        """The fewest gp, sp and cp that make a sum."""
        return cls(gp=copper // 100, sp=copper // 10 % 10, cp=copper % 10)

    @property
    def by_kind(self) -> Mapping[str, int]:
        return asdict(self)

    @property
    def number(self) -> int:
        return self.pp + self.gp + self.ep + self.sp + self.cp

    @property
    def value(self) -> int:
        """What they are worth, in copper."""
        return sum(map(mul, astuple(self), WORTH.values()))

    def __str__(self) -> str:
        return " ".join(f"{count:,} {kind}" for kind, count in self.by_kind.items() if count) or "0 gp"

    def __add__(self, other: "Coins") -> "Coins":
        return Coins(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: "Coins") -> "Coins":
        """These without the others, as far as there are any of each kind."""
        return Coins(*[max(0, mine - theirs) for mine, theirs in zip(astuple(self), astuple(other), strict=True)])

    def __and__(self, other: "Coins") -> "Coins":
        """The coins that both have."""
        return Coins(*map(min, astuple(self), astuple(other)))

    def share(self, parts: int, of: int) -> "Coins":
        """So many parts of each kind, rounded down."""
        return Coins(**{kind: count * parts // of for kind, count in self.by_kind.items()})

    def greatest(self, number: int) -> "Coins":
        """So many of these, the greatest first."""
        counts = {}
        for kind, count in self.by_kind.items():
            counts[kind] = min(count, number)
            number -= counts[kind]
        return Coins(**counts)

    def within(self, copper: int) -> "Coins":
        """As many of these as a sum covers, the greatest first."""
        counts = {}
        for kind, count in self.by_kind.items():
            counts[kind] = min(count, copper // WORTH[kind])
            copper -= counts[kind] * WORTH[kind]
        return Coins(**counts)


NO_COINS = Coins()
