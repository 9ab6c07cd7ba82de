"""What is carried."""

from typing import Literal

from msgspec import Struct

ItemKind = Literal["gear", "food", "light", "coin"]


def money(amount: int) -> str:
    """An amount of copper in words, such as "3 gp 5 sp"."""
    coins = ((amount // 100, "gp"), (amount // 10 % 10, "sp"), (amount % 10, "cp"))
    return " ".join(f"{count:,} {coin}" for count, coin in coins if count) or "0 gp"


class Item(Struct, frozen=True, omit_defaults=True):
    """A stack of like things in a pack.

    - `count`: how many there are. Coin is counted in copper.
    - `burn`: how many seconds a light lasts.
    - `until`: the moment at which a light that has been lit goes out.
    - `private`: whether this is a find that only its holder knows of.
    """

    id: str
    name: str
    count: int = 1
    kind: ItemKind = "gear"
    burn: int = 0
    until: int | None = None
    private: bool = False
    gm_note: str = ""

    @property
    def amount(self) -> str:
        """The size of the stack in words."""
        return money(self.count) if self.kind == "coin" else str(self.count)

    @property
    def sort(self) -> tuple[str, str, int, int | None, bool]:
        """What two stacks must share to be the same sort of thing."""
        return self.kind, self.name.casefold(), self.burn, self.until, self.private

    def as_found(self) -> "Item":
        """The item as players know it, without the GM's note."""
        return Item(self.id, self.name, self.count, self.kind, self.burn, self.until, self.private)
