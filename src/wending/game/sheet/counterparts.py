"""Finding a procedure's stats and speed among the numbers that another game gave a character."""

from collections.abc import Mapping
from fractions import Fraction

from wending.content.character_draft import ABILITIES, modifier_of
from wending.content.procedure.sheet import Sheet, Stat

_SPEED_STEP = 5

_ALIKE = (
    ("fortitude", "constitution save"),
    ("reflex", "dexterity save"),
    ("will", "wisdom save"),
    ("willpower", "wisdom"),
    ("diplomacy", "persuasion"),
    ("thievery", "sleight of hand"),
)
_OTHER_NAME = dict(_ALIKE) | {second: first for first, second in _ALIKE}
_ABILITY_NAMES = {*ABILITIES.values(), "willpower"}


def plain_name(name: str) -> str:
    """A stat's name in lower case, with "Strength score" as "strength"."""
    return name.casefold().removesuffix(" score")


def counterparts(sheet: Sheet, modifiers: Mapping[str, int], scores: Mapping[str, int]) -> dict[str, tuple[str, int]]:
    """For each stat that has a counterpart among these, the counterpart's name and the stat's value.

    The stats are by their names in lower case, and the `modifiers` and `scores` by their plain names.
    """
    found = {}
    for stat in sheet.stats:
        name = plain_name(stat.name)
        for source in (name, _OTHER_NAME.get(name, name)):
            if (value := _value(stat, source, modifiers, scores)) is not None:
                found[stat.name.casefold()] = source, value
                break
    return found


def _value(stat: Stat, source: str, modifiers: Mapping[str, int], scores: Mapping[str, int]) -> int | None:
    """A stat's value from the number of this name. An ability's score and its modifier each give the other."""
    same_kind, other_kind = (scores, modifiers) if stat.kind == "score" else (modifiers, scores)
    if source in same_kind:
        return same_kind[source]
    if source not in other_kind or source not in _ABILITY_NAMES:
        return None
    if stat.kind == "score":
        return 10 + 2 * modifiers[source]
    return modifier_of(scores[source])


def matching_speed(sheet: Sheet, speed: int, usual: int) -> int:
    """The speed that is to the sheet's usual one as `speed` is to another game's `usual`, to the nearest 5."""
    if speed == usual:
        return sheet.speed
    if usual == sheet.speed:
        return speed
    return _SPEED_STEP * round(Fraction(speed * sheet.speed, usual * _SPEED_STEP))
