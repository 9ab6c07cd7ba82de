"""A character as Pathbuilder 2e exports one. The file holds the parts of each number, and the sums are made here."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert

from wending.content.character_draft import ABILITIES, PATHFINDER, CharacterDraft, modifier_of
from wending.engine.model.coins import WORTH
from wending.engine.model.item import Item
from wending.formats.imported import ImportedCharacter
from wending.formats.json_files import claims, decoded
from wending.formats.left_out import as_name, tallied
from wending.formats.limits import check_count
from wending.formats.source import Source

LARGEST_CHARACTER = 2**20
"""The largest file that is taken for a character, in bytes."""
MOST_GEAR = 200

_Small = Annotated[int, Meta(ge=-999, le=999)]
_Count = Annotated[int, Meta(ge=0, le=10**7)]
_Rank = Annotated[int, Meta(ge=0, le=8)]

_RANKS = ("untrained", "trained", "expert", "master", "legendary")
_SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_SKILLS = {
    "perception": "wis", "acrobatics": "dex", "arcana": "int", "athletics": "str", "crafting": "int",
    "deception": "cha", "diplomacy": "cha", "intimidation": "cha", "medicine": "wis", "nature": "wis",
    "occultism": "int", "performance": "cha", "religion": "wis", "society": "int", "stealth": "dex",
    "survival": "wis", "thievery": "dex",
}  # fmt: skip
_SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_EXPERT = 4
_DAYS_OF_RATIONS = 7
_DARKVISION_FEET = 60
"""The range of darkvision. The game sets it no limit, and a sheet here needs one."""


class _Attributes(Struct, frozen=True):
    ancestryhp: _Small
    classhp: _Small
    speed: _Small
    bonushp: _Small = 0
    bonushpperlevel: _Small = 0
    speedbonus: _Small = 0


class _Gear(Struct, frozen=True, array_like=True):
    name: str
    count: _Count = 1


class _Arms(Struct, frozen=True):
    name: str
    qty: _Count = 1


class _Lore(Struct, frozen=True, array_like=True):
    name: str
    rank: _Rank


class _Build(Struct, frozen=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=99)]
    attributes: _Attributes
    abilities: dict[str, Any]
    size: Annotated[int, Meta(ge=0, le=5)] = 2
    proficiencies: dict[str, _Rank | None] = {}
    lores: list[_Lore] = []
    specials: list[str] = []
    equipment: list[_Gear] = []
    weapons: list[_Arms] = []
    armor: list[_Arms] = []
    money: dict[str, _Count] = {}
    feats: list[Any] = []
    spellcasters: list[Any] = []
    pets: list[Any] = []


class _Export(Struct, frozen=True):
    build: dict[str, Any]


def read(source: Source) -> ImportedCharacter | None:
    """The character in a file, or None if it is not Pathbuilder's."""
    # Sought in the bytes first, UTF-16's too, since asking another format's binary file for its text refuses it.
    if len(source.content) > LARGEST_CHARACTER or b'"build"' not in source.content.replace(b"\0", b""):
        return None
    if not (claims(source, "build") and claims(source, "success", "keyability", "ancestry")):
        return None
    try:
        build = convert(_tidied(decoded(source, _Export, {}).build), _Build, strict=False)
        scores = convert({name: build.abilities.get(name) for name in ABILITIES}, dict[str, _Small], strict=False)
    except ValidationError as error:
        raise source.refusal(f"its character is broken ({str(error).replace('$[...]', 'abilities')})") from None
    check_count(source, len(build.equipment) + len(build.weapons) + len(build.armor), "things to carry", MOST_GEAR)

    parts, modifiers = build.attributes, {name: modifier_of(score) for name, score in scores.items()}
    max_hp = parts.ancestryhp + parts.bonushp + build.level * (parts.classhp + modifiers["con"] + parts.bonushpperlevel)
    if not 0 < max_hp < 10_000:
        raise source.refusal(f"its hit points come to {max_hp:,}")
    name = as_name(build.name) or as_name(source.title)
    draft = CharacterDraft(
        name,
        build.level,
        max_hp,
        _sheet(build, modifiers),
        tuple(_pack(build)),
        PATHFINDER,
        _totals(build, modifiers),
        modifiers,
        tuple(_skilled(build)),
        scores,
    )
    left = {"Feats": len(build.feats), "Ways of casting spells": len(build.spellcasters), "Pets": len(build.pets)}
    unsummed = "Bonuses from items, and penalties from armour. Check the skills and the speed on the sheet."
    return ImportedCharacter(draft, (*tallied(left), unsummed))


def _tidied(build: dict[str, Any], depth: int = 1) -> dict[str, Any]:
    """A build with no nulls, and its keys in lower case without the spaces that copying and pasting can leave."""
    return {
        "".join(key.split()).lower(): _tidied(value, depth - 1) if depth and isinstance(value, dict) else value
        for key, value in build.items()
        if value is not None
    }


def _skilled(build: _Build) -> Iterator[str]:
    """The skills and saves that set a character apart. All are trained in Perception and saves, so those need more."""
    ranks = {name: rank or 0 for name, rank in build.proficiencies.items()}
    yield from (skill for skill in _SKILLS if ranks.get(skill, 0) >= (_EXPERT if skill == "perception" else 1))
    yield from (f"{ability}_save" for save, ability in _SAVES.items() if ranks.get(save, 0) >= _EXPERT)


def _totals(build: _Build, modifiers: dict[str, int]) -> dict[str, int | str]:
    def total(rank: int, ability: str) -> int:
        return modifiers[ability] + (rank + build.level if rank else 0)

    ranks = {name: build.proficiencies.get(name) or 0 for name in _SKILLS | _SAVES}
    return {
        **{skill: total(ranks[skill], ability) for skill, ability in (_SKILLS | _SAVES).items()},
        **{f"{skill}_rank": _RANKS[ranks[skill] // 2] for skill in ("perception", "stealth", "survival")},
        "lore": total(max((lore.rank for lore in build.lores), default=0), "int"),
    }


def _sheet(build: _Build, modifiers: dict[str, int]) -> dict[str, bool | int | str]:
    return {
        "speed": build.attributes.speed + build.attributes.speedbonus,
        "dex": modifiers["dex"],
        "con": modifiers["con"],
        "trained": bool(build.proficiencies.get("thievery")),
        "hit_die": build.attributes.classhp,
        "darkvision": _DARKVISION_FEET if any("darkvision" in each.lower() for each in build.specials) else 0,
        "small": _SIZES[build.size] in ("tiny", "small"),
        "size_class": _SIZES[build.size],
    }


def _pack(build: _Build) -> Iterator[Item]:
    carried = [(each.name, each.count) for each in build.equipment]
    carried += [(each.name, each.qty) for each in (*build.weapons, *build.armor) if each.name != "Fist"]
    for written, count in carried:
        name = as_name(written)
        if name.lower().startswith("rations"):
            yield Item("", "ration", count * _DAYS_OF_RATIONS, "food")
        elif name.lower() == "torch":
            yield Item("", "torch", count, "light")
        elif name:
            yield Item("", name, count)
    if coppers := sum(build.money.get(coin, 0) * worth for coin, worth in WORTH.items()):
        yield Item("", "coins", coppers, "coin")
