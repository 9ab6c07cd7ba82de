"""The campsite's kit and other gear, and whether the group has them."""

import re
from collections.abc import Iterable
from importlib.resources import files

from msgspec import Struct, toml

from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.sharing import KNOWN
from wending.kit.packs import everyone

SILVER = 10
"""In copper."""


class Good(Struct, frozen=True):
    """`each` member needs their own of some."""

    name: str
    price: int
    count: int = 1
    each: bool = False


class _Goods(Struct, frozen=True):
    kit: tuple[Good, ...]
    gear: tuple[Good, ...]


_GOODS = toml.decode(files(__package__).joinpath("goods.toml").read_bytes(), type=_Goods)
KIT, GEAR = _GOODS.kit, _GOODS.gear

STAND_INS: Mark[dict[str, str]] = Mark("sythian.stand_ins", dict[str, str], {}, seen_by="group", shared=KNOWN)
"""On a group: the item that the GM lets stand in for a piece of the kit."""


def is_a(name: str, word: str) -> bool:
    """Whether an item is called by this word, as "silk rope" is by "rope"."""
    return bool(re.search(rf"(?<!\w){re.escape(word)}s?(?!\w)", name.replace("’", "'"), re.IGNORECASE))


def carried(scene: Scene, word: str, holders: Iterable[str] | None = None) -> int:
    """How many the group has, or these holders."""
    packs = (scene.world.pack(holder) for holder in (everyone(scene) if holders is None else holders))
    return sum(item.count for pack in packs for item in pack if not item.private and is_a(item.name, word))


def kit_lacking(scene: Scene) -> dict[Good, int]:
    """How many of each piece are missing."""

    def replaced(good: Good) -> bool:
        stand_in = scene.mark(STAND_INS, scene.group.id).get(good.name)
        lantern = good.name == "candle" and carried(scene, "lantern") and carried(scene, "oil")
        return bool(lantern or (stand_in and carried(scene, stand_in)))

    return {good: short for good in KIT if (short := good.count - carried(scene, good.name)) > 0 and not replaced(good)}
