"""What a rest gives back."""

from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.happenings import Befell
from wending.engine.questions import Check
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.kit.conditions import heal
from wending.rulebooks.mastery.abilities import renew_abilities
from wending.rulebooks.mastery.jobs import mind_the_wounds
from wending.rulebooks.mastery.meals import HOT, MEALS, regained
from wending.rulebooks.mastery.rests import NAMES, RESTING, RestKind, exhausted_after
from wending.rulebooks.mastery.sheet import (
    ABSENT,
    CASTING,
    COMPANION,
    EXHAUSTED,
    KIN,
    LEVELS,
    MAGAN,
    MAGAN_BONUS,
    MAX_MAGAN,
    TIERS,
    restore_magan,
)
from wending.rulebooks.mastery.trials import tier_die


def recovery_dice(kind: RestKind, tier: int, level: int) -> str:
    die = tier_die(tier)
    return {
        "none": "0",
        "dungeon": "1",
        "wilderness": "1d3",
        "good_night": die,
        "civilized": f"{die}x2",
        "bed": f"{die}x2+{level}",
    }[kind]


def is_wild(scene: Scene, member: Character) -> bool:
    return (
        scene.mark(KIN, member.id) != "other"
        or member.kind == "animal"
        or scene.mark(COMPANION, member.id) in ("animal", "puca", "fae_agathion")
    )


def _master(scene: Scene, member: Character) -> Character:
    """A companion's, at whose level it rests. Anyone else is their own."""
    master = scene.world.characters.get(member.lent_to or "")
    return master if master and scene.mark(COMPANION, member.id) != "none" else member


def health_dice(scene: Scene, member: Character, kind: RestKind) -> str:
    """An animal companion rolls its handler's Wilderness die."""
    master = _master(scene, member)
    handled = master != member and scene.mark(COMPANION, member.id) == "animal"
    tier = scene.mark(LEVELS["wilderness"], master.id) if handled else scene.mark(TIERS["endurance"], member.id)
    return recovery_dice(kind, tier, master.level)


def rests_at_all(scene: Scene, who: str) -> bool:
    """A familiar shares its master's health, and so their rest."""
    return not scene.mark(ABSENT, who) and scene.mark(COMPANION, who) != "familiar"


def recover(table: Table, member: Character, kind: RestKind, why: tuple[Why, ...], *, healed: bool) -> None:
    who = member.id
    if not rests_at_all(table, who):
        return
    hot, health, magan = table.mark(HOT, who) and kind != "none", 0, 0
    if not healed and kind != "none" and member.hp < member.max_hp and (member.hp or kind != "dungeon"):
        table.consult_sheet(who, TIERS["endurance"])
        rolled = _roll(table, member, "health", health_dice(table, member, kind))
        health = heal(table, who, rolled + hot * table.mark(TIERS["endurance"], who))
    if (casting := table.mark(CASTING, who)) and kind != "none" and table.mark(MAGAN, who) < table.mark(MAX_MAGAN, who):
        rolled = _roll(table, member, "magan", recovery_dice(kind, casting, _master(table, member).level))
        magan = restore_magan(table, who, rolled + hot * casting + table.mark(MAGAN_BONUS, who))
    before = table.mark(EXHAUSTED, who)
    table.set_mark(EXHAUSTED, who, after := exhausted_after(kind, before))
    if kind == "none":
        table.announce(Befell("fatigued"))
    table.set_mark(HOT, who, table.mark(HOT, who) and not hot)
    mind_the_wounds(table, table.world.characters[who])
    results = [
        regained(health, magan),
        "" if after == before else f"Exhausted {after}" if after else "no longer Exhausted",
    ]
    said = ", ".join(filter(None, results))
    table.tell_group(
        f"{member.name}, {NAMES[kind]}{f': {said}' if said else ''}.",
        *why,
        *[MEALS.says("A hot meal adds the tier")] * hot,
    )
    renew_abilities(table, member, kind)


def _roll(table: Table, member: Character, what: str, dice: str) -> int:
    key, title, thrown = f"rest/{table.clock}/{member.id}/{what}", f"{member.name}'s {what}", parse(dice)
    return table.roll(Check(key, RESTING.says(title), thrown, TOTAL, thrown.flat + len(thrown.pools), shown="open"))
