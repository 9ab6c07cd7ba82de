"""The book's part of a character sheet."""

from typing import Annotated

from wending.procedures.characters.sheets import sheet_mark
from wending.rulebooks.grid.text import TEXT
from wending.sdk import FIFTH_EDITION, Character, CharacterDraft, Conversion, Mark, Scene, Sum, about

PROFICIENCY = TEXT.setting("proficiency", int)
PROFICIENCY_LEVELS = TEXT.setting("proficiency_levels", int)

ABILITIES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


def _number(name: str, label: str, default: int = 0, least: int = -20, most: int = 40) -> Mark[int, Character]:
    return sheet_mark(f"grid.{name}", Annotated[int, about(label, minor=True, ge=least, le=most)], default)


def _switch(name: str, label: str) -> Mark[bool, Character]:
    return sheet_mark(f"grid.{name}", Annotated[bool, about(label, minor=True)], False)


SPEED = _number("speed", "Speed, in feet", 30, 0, 500)
SWIM = _number("swim", "Swim speed", 0, 0, 500)
FLY = _number("fly", "Fly speed", 0, 0, 500)
DARKVISION = _number("darkvision", "Darkvision, in feet", 0, 0, 500)
DEX = _number("dex", "Dexterity modifier")
CON = _number("con", "Constitution modifier")
ATHLETICS = _number("athletics", "Athletics")
PERCEPTION = _number("perception", "Perception")
INVESTIGATION = _number("investigation", "Investigation")
SURVIVAL = _number("survival", "Survival")
SAVES = {short: _number(f"{short}_save", f"{name} save") for short, name in ABILITIES.items()}
TRAINED = _switch("trained", "Trained with thieves' tools")
OPEN_LOCKS = _switch("open_locks", "Open Locks")
TRAPFINDING = _switch("trapfinding", "Trapfinding")
HIT_DIE = _number("hit_die", "Sides of the hit die", 8, 2, 20)
SLOTS_USED = _number("slots_used", "Spell slots used", 0, 0, 99)

MODIFIERS = {
    "dexterity": DEX,
    "constitution": CON,
    "athletics": ATHLETICS,
    "perception": PERCEPTION,
    "investigation": INVESTIGATION,
    "survival": SURVIVAL,
    **{f"{name.lower()} save": SAVES[short] for short, name in ABILITIES.items()},
}
"""All that is added to a d20, under the names that other games and programs use."""


def proficiency(scene: Scene, who: str) -> Sum[int]:
    """A character's proficiency bonus. It has a line of its own only if a house rule has changed it."""
    return _proficiency_at(scene, scene.world.characters[who].level)


def _proficiency_at(scene: Scene, level: int) -> Sum[int]:
    base, step = scene.setting(PROFICIENCY), scene.setting(PROFICIENCY_LEVELS)
    bonus = base.value + max(0, level - 1) // step.value
    return Sum(bonus, base.if_changed(f"At level {level}, proficiency is {bonus:+}", step))


def _converted(scene: Scene, draft: CharacterDraft) -> dict[str, object]:
    """Skills and saves: fifth edition's own totals, or else an ability's modifier, with proficiency if skilled."""
    if draft.game == FIFTH_EDITION:
        return {mark.name: draft.totals[name] for name, mark in MODIFIERS.items() if name in draft.totals}
    bonus = _proficiency_at(scene, draft.level).total
    abilities = {ATHLETICS: "str", PERCEPTION: "wis", INVESTIGATION: "int", SURVIVAL: "wis"}
    abilities |= {save: ability for ability, save in SAVES.items()}
    return {
        mark.name: draft.modifiers[ability] + (bonus if mark.argument.field.name in draft.skilled else 0)
        for mark, ability in abilities.items()
        if ability in draft.modifiers
    }


PARTS = (
    SPEED, SWIM, FLY, DARKVISION, DEX, CON, ATHLETICS, PERCEPTION, INVESTIGATION, SURVIVAL, *SAVES.values(), TRAINED,
    OPEN_LOCKS, TRAPFINDING, HIT_DIE, SLOTS_USED, Conversion(_converted),
)  # fmt: skip
