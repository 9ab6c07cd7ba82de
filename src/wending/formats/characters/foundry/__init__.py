"""A character as Foundry's dnd5e system exports one. The file holds the parts of each number, and no sums."""

import re

from wending.content.character_draft import ABILITIES, FIFTH_EDITION, CharacterDraft
from wending.formats.characters.foundry.actor import Actor
from wending.formats.characters.foundry.documents import Document, documents_in
from wending.formats.characters.foundry.health import hit_die, most_health
from wending.formats.characters.foundry.pack import pack_of
from wending.formats.characters.foundry.rolls import SKILLS, is_skilled_at, save_total, saves_with_skill, skill_total
from wending.formats.imported import ImportedCharacter
from wending.formats.left_out import tallied
from wending.formats.source import Source

LARGEST_ACTOR = 16 * 2**20
"""The largest file that is taken for an actor, in bytes. One holds the whole text of every spell and feature."""

_SIGN = re.compile(rb'"type"\s*:\s*"(?:character|npc|vehicle)"')
_SIZES = {"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_USUAL_SPEED = 30


def read(source: Source) -> ImportedCharacter | None:
    """The character in a file, or None if it is no actor of Foundry's."""
    # Sought in the bytes first, UTF-16's too, since asking another format's binary file for its text refuses it.
    start = source.content[:LARGEST_ACTOR].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not (start.startswith(b"{") and _SIGN.search(start)):
        return None
    if len(source.content) > LARGEST_ACTOR:
        raise source.refusal(f"it is larger than the limit of {LARGEST_ACTOR // 2**20} MB for an actor")
    document = documents_in(source)
    if document is None:
        return None
    _require_a_character(source, document)
    return _character(Actor(source, document))


def _require_a_character(source: Source, document: Document) -> None:
    if document.system_id not in ("", "dnd5e") or document.get("abilities.str.value") is None:
        raise source.refusal(
            "it is a Foundry actor with no fifth-edition sheet. Add the character by hand, or for Pathfinder import "
            "one from Pathbuilder 2e"
        )
    if document.type != "character":
        raise source.refusal("it is a Foundry actor, but no player's character. Add it as a creature or a follower")


def _character(actor: Actor) -> ImportedCharacter:
    max_hp = most_health(actor)
    if not 0 < max_hp < 10_000:
        raise actor.source.refusal(f"its hit points come to {max_hp:,}")
    totals: dict[str, int | str] = {name: skill_total(actor, key) for key, (name, _) in SKILLS.items()}
    totals |= {f"{name} save": save_total(actor, key) for key, name in ABILITIES.items()}
    skilled = [name for key, (name, _) in SKILLS.items() if is_skilled_at(actor, key)]
    skilled += [f"{key}_save" for key in ABILITIES if saves_with_skill(actor, key)]
    draft = CharacterDraft(
        actor.document.name or actor.source.title[:100],
        actor.level,
        max_hp,
        _sheet(actor),
        tuple(pack_of(actor)),
        FIFTH_EDITION,
        totals,
        actor.modifiers,
        tuple(skilled),
        actor.scores,
    )
    return ImportedCharacter(draft, (*dict.fromkeys(actor.skipped), *_never_taken(actor, max_hp)))


def _sheet(actor: Actor) -> dict[str, bool | int | str]:
    speed = actor.feet("movement", "walk")
    if not speed:
        actor.skipped.append(f"Speed: the file gives none, so it is taken as {_USUAL_SPEED} feet.")
    size = _SIZES.get(actor.document.text("traits.size"), "medium")
    sheet: dict[str, bool | int | str] = {
        "speed": (speed or _USUAL_SPEED) + actor.feet("movement", "bonus"),
        "darkvision": actor.feet("senses", "darkvision"),
        "dex": actor.modifiers["dex"],
        "con": actor.modifiers["con"],
        "trained": _knows_thieves_tools(actor),
        "hit_die": hit_die(actor),
        "small": size in ("tiny", "small"),
        "size_class": size,
    }
    return sheet | {way: feet for way in ("swim", "fly") if (feet := actor.feet("movement", way))}


def _knows_thieves_tools(actor: Actor) -> bool:
    listed_before_version_2 = actor.document.get("traits.toolProf.value")
    if isinstance(listed_before_version_2, list) and "thief" in listed_before_version_2:
        return True
    return actor.number("tools.thief.value") >= 1


def _never_taken(actor: Actor, max_hp: int) -> list[str]:
    """Lines on what no sheet here has a place for, and on the state that play in Foundry has left."""
    kinds = [item.type for item in actor.document.items]
    lines = [*tallied({"Spells": kinds.count("spell"), "Features and feats": kinds.count("feat")})]
    lines.append("Armour class, attacks, resistances, experience, and any advantage or disadvantage.")
    hp = actor.document.number("attributes.hp.value")
    if hp is not None and hp < max_hp:
        lines.append(f"Wounds: the file has {hp:g} of {max_hp} hit points.")
    if levels := actor.document.number("attributes.exhaustion"):
        lines.append(f"Exhaustion: the file has level {levels:g}.")
    return lines
