"""How far flames shine, and who sees without them."""

from wending.rulebooks.grid.sheet import DARKVISION
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Character, Glow, Scene

APPLY_DARKVISION = TEXT.setting("darkvision", bool)
DIM_PERCENT = TEXT.setting("dim_percent", int)
FLAME_FEET = {sort: TEXT.setting(f"{sort}_feet", int) for sort in ("candle", "torch", "lantern", "campfire")}


def flame(scene: Scene, sort: str, until: int | None = None) -> Glow:
    """The light of a candle, torch, lantern or campfire, which may die at the moment `until`."""
    bright = scene.setting(FLAME_FEET[sort]).value
    return Glow(bright, bright * scene.setting(DIM_PERCENT).value // 100, until)


def darkvision_feet(scene: Scene, member: Character) -> int:
    """How far a member sees in the dark, which is not at all unless the campaign applies darkvision."""
    return scene.mark(DARKVISION, member) if scene.setting(APPLY_DARKVISION).value else 0
