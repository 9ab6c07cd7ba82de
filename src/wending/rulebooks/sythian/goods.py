"""The campsite's kit and other gear, and whether the group has them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from wending.procedures.supplies.packs import everyone
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import KNOWN, Cited, Group, Mark, Scene, Sum, money

SILVER = 10
"""The worth of a silver piece, in copper."""

_COUNTS = TEXT.column("kit", "count", int)
_PRICES = TEXT.column("kit", "price", int)
KIT = tuple(_COUNTS)
GEAR = TEXT.column("gear", "price", int)
"""The price of each piece of gear, by name."""
ONE_EACH = ("weather gear",)
"""The gear of which every member needs their own."""


@dataclass(frozen=True)
class Good:
    """A piece of the kit. Its `price` is for the whole `count`."""

    name: str
    count: Cited[int]
    price: Cited[int]

    def bill(self, count: int) -> Sum[int]:
        """The price of so many, and the line that explains it."""
        price = self.price.value * count // self.count.value
        return Sum(price, (self.price.why(f"{count} × {self.name}: {money(price)}", self.count),))


STAND_INS = Mark("sythian.stand_ins", dict[str, str], {}, on=Group, seen_by="group", shared=KNOWN)
"""The item that the GM lets stand in for a piece of the kit."""


@lru_cache(maxsize=1024)
def is_a(name: str, word: str) -> bool:
    """Whether an item is called by this word, as "silk rope" is by "rope"."""
    return bool(re.search(rf"(?<!\w){re.escape(word)}s?(?!\w)", name.replace("’", "'"), re.IGNORECASE))


def carried(scene: Scene, word: str, holders: Iterable[str] | None = None) -> int:
    """How many items of this name the whole group has, or only these holders."""
    if holders is None:
        holders = everyone(scene)
    packs = (scene.world.pack(holder) for holder in holders)
    return sum(item.count for pack in packs for item in pack if not item.private and is_a(item.name, word))


def kit_of(scene: Scene) -> list[Good]:
    """The pieces of a campsite kit in this campaign."""
    goods = (Good(name, scene.setting(_COUNTS[name]), scene.setting(_PRICES[name])) for name in KIT)
    return [good for good in goods if good.count.value]


def kit_lacking(scene: Scene) -> dict[Good, int]:
    """How many of each piece of the kit the group lacks, leaving out those for which it has a stand-in."""

    def replaced(good: Good) -> bool:
        stand_in = scene.mark(STAND_INS, scene.group).get(good.name)
        lantern = good.name == "candle" and carried(scene, "lantern") and carried(scene, "oil")
        return bool(lantern or (stand_in and carried(scene, stand_in)))

    short = {good: good.count.value - carried(scene, good.name) for good in kit_of(scene)}
    return {good: count for good, count in short.items() if count > 0 and not replaced(good)}
