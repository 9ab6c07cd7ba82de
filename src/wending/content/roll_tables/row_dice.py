"""Telling the dice that count something, which a draw rolls, from damage and statistics, which stay as written."""

import re

_NEARBY = 80
_WEAPONS = (
    "sword|axe|dagger|knife|knives|spear|mace|club|cudgel|hammer|flail|bow|sling|staff|halberd|pike|lance|whip|javelin"
    "|scimitar|rapier|sabre|saber|blade|sickle|scythe|trident|morning ?star|maul|glaive|polearm|pistol|musket|rifle"
    "|arrow|bolt|dart|weapon"
)
_ATTACKS = "bite|claw|sting|talon|fang|horn|tusk|gore|slam|tail|beak|hoof|hooves|fist|touch|breath|tentacle|attack"
_STATISTICS = "damage|dmg|dam|hp|hit points?|health|hd|hit dice|ac|atk|att|wounds?|harm|str|dex|con|wil|wis|cha|int"
_DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"

_HARM_AFTER = re.compile(
    rf"\)?\s*(?:(?:points? of )?(?:[\w-]+ ){{0,2}}(?:damage|dmg)\b|(?:{_STATISTICS})\b"
    rf"|(?:{_DAMAGE_TYPES}|healing|each)\s*(?:$|[,.;)]|(?:if|on)\b|(?:and|or|plus) \d)"
    rf"|, ?(?:\w+ ){{0,3}}save\b|(?:per|every|a) (?:round|turn|hit|level|\d+)\b|/)",
    re.IGNORECASE,
)
_HARM_BEFORE = re.compile(
    rf"\b(?:{_STATISTICS}|deal(?:s|ing)?|inflict(?:s|ing)?|heal(?:s|ing)?|(?:hit|{_ATTACKS})s? for"
    r"|roll(?:ing)?(?: an?)?)\W{0,3}$|d\d+(?:[+-]\d+)?/$",
    re.IGNORECASE,
)
_WEAPON_BEFORE = re.compile(rf"(?:{_WEAPONS}|\b(?:{_ATTACKS}))s?(?: [+-]\d)?\W{{0,3}}$", re.IGNORECASE)
_HURT_BEFORE = re.compile(r"\b(?:takes?|suffers?|loses?|does|do|for) $", re.IGNORECASE)
_STATISTIC = re.compile(rf"\b(?:{_STATISTICS}|to hit|armou?r)\b", re.IGNORECASE)
_THING_AFTER = re.compile(r"(?!\s*(?:if|on|or|and|to|when|unless|from|plus)\b)\s*[^\s,.;:)+]", re.IGNORECASE)
_PLURAL_BEFORE = re.compile(r"(?:[^\Ws]s|men|folk|sheep|deer|mice|geese|cattle)\W{1,3}$", re.IGNORECASE)
_ONE_THING = re.compile(r"\b(?:an?|with|each)\b[^,.;]*$", re.IGNORECASE)


def is_count(text: str, start: int, end: int) -> bool:
    """Whether the dice at this span of a row's text say how many, how much or how long.

    They do in "2d4 wolves" and "wolves (2d4)", and not in "2d6 fire damage", "a sword (1d6)" or "(HD 2, AC 7, 1d8)".
    """
    before, after = text[max(0, start - _NEARBY) : start], text[end : end + _NEARBY]
    if _HARM_AFTER.match(after) or (_HARM_BEFORE.search(before) and not before.rstrip().endswith((".", ";", ")"))):
        return False
    _, opening, aside = before.rpartition("(")
    if opening and ")" not in aside and _STATISTIC.search(aside):
        return False
    if _THING_AFTER.match(after):
        return not (before.endswith("(") and _WEAPON_BEFORE.search(before))
    if _WEAPON_BEFORE.search(before) or _HURT_BEFORE.search(before):
        return False
    return bool(_PLURAL_BEFORE.search(before)) or not (_ONE_THING.search(before) or _STATISTIC.search(before))
