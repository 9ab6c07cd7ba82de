"""What is carried."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.coins import NO_COINS, Coins

ItemKind = Literal["gear", "food", "light", "coin"]
WeightUnit = Literal["slots", "coins", "pounds"]


def money(amount: int) -> str:
    """An amount of copper in words, such as "3 gp 5 sp"."""
    return str(Coins.fewest(amount))


class Weight(Struct, frozen=True):
    """What one thing weighs, or the slots that it fills."""

    amount: float
    unit: WeightUnit


class Item(Struct, frozen=True, omit_defaults=True):
    """A stack of like things in a pack.

    - `count`: how many there are. Coin is counted in copper.
    - `burn`: how many seconds a light lasts.
    - `until`: the moment at which a light that has been lit goes out.
    - `private`: whether this is a find that only its holder knows of.
    - `weight`: that of each one, if it has its own.
    - `worth`: what each one is worth in copper, if that is stated. Only the GM knows it.
    - `loose`: the part of a stack of coin that is still in the coins in which it was found.
    - `unclaimed`: how much of the `count` is treasure that has yet to earn its experience. Only the GM knows it.
    """

    id: str
    name: str
    count: int = 1
    kind: ItemKind = "gear"
    burn: int = 0
    until: int | None = None
    private: bool = False
    gm_note: str = ""
    weight: Weight | None = None
    worth: float = 0
    loose: Coins = NO_COINS
    unclaimed: int = 0

    @property
    def amount(self) -> str:
        """The size of the stack in words."""
        return money(self.count) if self.kind == "coin" else str(self.count)

    @property
    def sort(self) -> tuple[str, str, int, int | None, bool]:
        """What two stacks must share to be the same sort of thing."""
        return self.kind, self.name.casefold(), self.burn, self.until, self.private

    @property
    def coins(self) -> Coins:
        """The coins in a stack of coin: the loose ones, and the fewest that make up the rest."""
        return self.loose + Coins.fewest(self.count - self.loose.value)

    def as_found(self) -> "Item":
        """The item as players know it. Built up, so that a new field is secret until it is named here."""
        return Item(
            self.id,
            self.name,
            self.count,
            self.kind,
            self.burn,
            self.until,
            self.private,
            weight=self.weight,
            loose=self.loose,
        )

    def part(self, count: int, named: Coins = NO_COINS) -> "Item":
        """So much of the stack.

        Coin is made up of those `named`, then of what is not loose, and then of loose coins. Unclaimed treasure is the
        last to go.
        """
        loose = self.loose & named
        lacking = count - loose.value - (self.count - self.loose.value)
        if lacking > 0:
            loose += (self.loose - loose).within(lacking)
        return replace(self, count=count, loose=loose, unclaimed=max(0, count - (self.count - self.unclaimed)))

    def share(self, parts: int, of: int) -> "Item":
        """So many parts of the stack, rounded down, with as many of each kind of coin."""
        count, unclaimed = self.count * parts // of, self.unclaimed * parts // of
        return replace(self, count=count, loose=self.loose.share(parts, of), unclaimed=unclaimed)

    def plus(self, more: "Item") -> "Item":
        """The stack with more of its sort on it."""
        return replace(
            self,
            count=self.count + more.count,
            gm_note="\n".join(dict.fromkeys(note for note in (self.gm_note, more.gm_note) if note)),
            weight=more.weight or self.weight,
            loose=self.loose + more.loose,
            unclaimed=self.unclaimed + more.unclaimed,
        )

    def less(self, part: "Item") -> "Item":
        """What is left of the stack without a part of it."""
        count, unclaimed = self.count - part.count, max(0, self.unclaimed - part.unclaimed)
        return replace(self, count=count, loose=self.loose - part.loose, unclaimed=unclaimed).trimmed()

    def trimmed(self) -> "Item":
        """The stack with no more loose coin or unclaimed treasure than its count covers. The rest was changed."""
        return replace(self, loose=self.loose.within(self.count), unclaimed=min(self.count, self.unclaimed))
