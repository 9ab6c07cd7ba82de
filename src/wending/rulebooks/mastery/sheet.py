"""The book's part of a character sheet."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from wending.procedures.characters.sheets import sheet_mark
from wending.sdk import Befell, Character, Mark, Readout, Scene, Table, Widget, about, display

Attribute = Literal["strength", "agility", "physique", "endurance", "intelligence", "wisdom", "charisma", "perception"]
Kin = Literal["other", "elf", "gnome", "orc", "druid", "ranger"]
Companion = Literal["none", "animal", "puca", "fae_agathion", "agathion", "familiar"]
_SKILLS = ("alertness", "athletics", "lore", "stealth", "tactics", "thievery", "trade", "wilderness")


def _number(name: str, label: str, default: int, least: int, most: int, *, front: bool = False) -> Mark[int, Character]:
    return sheet_mark(f"mastery.{name}", Annotated[int, about(label, minor=not front, ge=least, le=most)], default)


def _switch(name: str, label: str) -> Mark[bool, Character]:
    return sheet_mark(f"mastery.{name}", Annotated[bool, about(label, minor=True)], False)


TIERS = {name: _number(f"{name}_tier", f"{name.capitalize()} tier", 2, 1, 7) for name in get_args(Attribute)}
LEVELS = {name: _number(f"{name}_level", f"{name.capitalize()} level", 1, 1, 7) for name in _SKILLS}
EXHAUSTED = _number("exhausted", "Exhausted", 0, 0, 3, front=True)
MAGAN = _number("magan", "Magan", 0, 0, 9999, front=True)
MAX_MAGAN = _number("max_magan", "Most magan", 0, 0, 9999)
CASTING = _number("casting_tier", "Casting tier, or 0", 0, 0, 7)
MAGAN_BONUS = _number("magan_bonus", "Extra magan from a rest", 0, 0, 99)
KIN = sheet_mark("mastery.kin", Annotated[Kin, about("At home in the wild as", minor=True)], "other")
SMALL = _switch("small", "Small")
NIGHT_SIGHT = _number("night_sight", "Night sight, in feet", 0, 0, 500)
ARMOUR_WEAR = _number("armour_wear", "Armour durability lost", 0, 0, 9999)
WEAPON_WEAR = _number("weapon_wear", "Weapon durability lost", 0, 0, 9999)
XP = _number("xp", "Experience", 0, 0, 10**9)
COMPANION = sheet_mark(
    "mastery.companion", Annotated[Companion, about("A companion, to whoever plays it", minor=True)], "none"
)
ABSENT = _switch("absent", "Phased out or discorporated")
WALK = _number("walk", "A mount's Speed at a walk", 6, 1, 99)
TROT = _number("trot", "At a trot", 12, 1, 99)
GALLOP = _number("gallop", "At a gallop", 16, 1, 99)
BURDENED = _switch("burdened", "A burdened mount")


def exhaust(table: Table, who: str, tiers: int) -> int:
    """Add tiers of Exhausted, or take them away, within 0 and 3. Gives the tier that the member is now at."""
    member = table.world.characters[who]
    tier = max(0, min(3, table.mark(EXHAUSTED, member) + tiers))
    table.set_mark(EXHAUSTED, member, tier)
    if tiers > 0:
        table.announce(Befell("fatigued"))
    return tier


def tiers_of(count: int) -> str:
    return "a tier of Exhausted" if count == 1 else f"{count} tiers of Exhausted"


def restore_magan(table: Table, who: str, amount: int) -> int:
    """Give back magan, up to the member's most. Gives how much they gained."""
    member = table.world.characters[who]
    gained = max(0, min(amount, table.mark(MAX_MAGAN, member) - table.mark(MAGAN, member)))
    if gained:
        table.set_mark(MAGAN, member, table.mark(MAGAN, member) + gained)
    return gained


@display("member")
def in_brief(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if most := scene.mark(MAX_MAGAN, member):
        yield Readout("magic", "Magan", f"{scene.mark(MAGAN, member)} of {most} magan")
    if tier := scene.mark(EXHAUSTED, member):
        effects = "Impotence, half speed" if tier == 3 else "Impotence"
        yield Readout("tired", "Exhausted", f"Exhausted {tier}: {effects}", warn=True)


PARTS = (
    EXHAUSTED, MAGAN, *TIERS.values(), *LEVELS.values(), MAX_MAGAN, CASTING, MAGAN_BONUS, KIN, SMALL, NIGHT_SIGHT,
    ARMOUR_WEAR, WEAPON_WEAR, XP, COMPANION, ABSENT, WALK, TROT, GALLOP, BURDENED, in_brief,
)  # fmt: skip
