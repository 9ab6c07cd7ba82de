"""What an actor adds to its skill checks and its saving throws."""

from math import ceil, floor

from wending.formats.characters.foundry.actor import Actor

SKILLS = {
    "acr": ("acrobatics", "dex"), "ani": ("animal handling", "wis"), "arc": ("arcana", "int"),
    "ath": ("athletics", "str"), "dec": ("deception", "cha"), "his": ("history", "int"),
    "ins": ("insight", "wis"), "itm": ("intimidation", "cha"), "inv": ("investigation", "int"),
    "med": ("medicine", "wis"), "nat": ("nature", "int"), "prc": ("perception", "wis"),
    "prf": ("performance", "cha"), "per": ("persuasion", "cha"), "rel": ("religion", "int"),
    "slt": ("sleight of hand", "dex"), "ste": ("stealth", "dex"), "sur": ("survival", "wis"),
}  # fmt: skip
"""Each skill's name and its usual ability, by Foundry's key for it."""

_ATHLETIC = ("str", "dex", "con")


def is_skilled_at(actor: Actor, skill: str) -> bool:
    return actor.number(f"skills.{skill}.value") >= 1


def skill_total(actor: Actor, skill: str) -> int:
    ability = actor.document.text(f"skills.{skill}.ability")
    if ability not in actor.modifiers:
        ability = SKILLS[skill][1]
    bonuses = (
        f"skills.{skill}.bonuses.check",
        f"abilities.{ability}.bonuses.check",
        "bonuses.abilities.check",
        "bonuses.abilities.skill",
    )
    return actor.modifiers[ability] + _proficiency(actor, skill, ability) + floor(sum(map(actor.number, bonuses)))


def _proficiency(actor: Actor, skill: str, ability: str) -> int:
    """The share of the proficiency bonus that a skill has: none, half, all or, with expertise, double."""
    share = actor.number(f"skills.{skill}.value")
    if share < 1 and ability in _ATHLETIC and actor.has_flag("remarkableAthlete"):
        return ceil(actor.proficiency / 2)
    if share < 1 and actor.has_flag("jackOfAllTrades"):
        return actor.proficiency // 2
    return floor(share * actor.proficiency)


def saves_with_skill(actor: Actor, ability: str) -> bool:
    return actor.number(f"abilities.{ability}.proficient") >= 1 or actor.has_flag("diamondSoul")


def save_total(actor: Actor, ability: str) -> int:
    proficiency = actor.proficiency if saves_with_skill(actor, ability) else 0
    bonus = actor.number(f"abilities.{ability}.bonuses.save") + actor.number("bonuses.abilities.save")
    return actor.modifiers[ability] + proficiency + floor(bonus)
