"""What a rest gives back."""

from wending.procedures.characters.conditions import heal
from wending.rulebooks.mastery.jobs import mind_the_wounds
from wending.rulebooks.mastery.resting.abilities import renew_abilities
from wending.rulebooks.mastery.resting.meals import HOT, HOT_MEAL_TIERS, regained
from wending.rulebooks.mastery.resting.rests import NAMES, RestKind, exhausted_after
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
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import tier_die
from wending.sdk import TOTAL, Befell, Character, Check, Cited, Scene, Table, Why, parse

_DICE = TEXT.column("rests", "dice", str)
_TIER_TIMES = TEXT.column("rests", "tier_times", int)
_LEVEL = TEXT.column("rests", "level", bool)


def recovery_dice(scene: Scene, kind: RestKind, tier: int, level: int) -> Cited[str]:
    """For any but No Rest."""
    own, times, levelled = scene.setting(_DICE[kind]), scene.setting(_TIER_TIMES[kind]), scene.setting(_LEVEL[kind])
    die = [tier_die(scene, tier)] if times.value else []
    terms = [
        *[own.value] * (own.value != "0"),
        *(each.value + f"x{times.value}" * (times.value > 1) for each in die),
        *[str(level)] * levelled.value,
    ]
    return Cited("+".join(terms) or "0", own.rule, own.why("", times, levelled, *die).origin)


def is_wild(scene: Scene, member: Character) -> bool:
    return (
        scene.mark(KIN, member) != "other"
        or member.kind == "animal"
        or scene.mark(COMPANION, member) in ("animal", "puca", "fae_agathion")
    )


def _master(scene: Scene, member: Character) -> Character:
    """A companion's, at whose level it rests. Anyone else is their own."""
    master = scene.world.characters.get(member.lent_to or "")
    return master if master and scene.mark(COMPANION, member) != "none" else member


def health_dice(scene: Scene, member: Character, kind: RestKind) -> Cited[str]:
    """An animal companion rolls its handler's Wilderness die."""
    master = _master(scene, member)
    handled = master != member and scene.mark(COMPANION, member) == "animal"
    tier = scene.mark(LEVELS["wilderness"], master) if handled else scene.mark(TIERS["endurance"], member)
    return recovery_dice(scene, kind, tier, master.level)


def rests_at_all(scene: Scene, who: str) -> bool:
    """A familiar shares its master's health, and so their rest."""
    member = scene.world.characters[who]
    return not scene.mark(ABSENT, member) and scene.mark(COMPANION, member) != "familiar"


def recover(table: Table, member: Character, kind: RestKind, why: tuple[Why, ...], *, healed: bool) -> None:
    who = member.id
    if not rests_at_all(table, who):
        return
    hot, health, magan = table.mark(HOT, member) and kind != "none", 0, 0
    warmth = table.setting(HOT_MEAL_TIERS)
    if not healed and kind != "none" and member.hp < member.max_hp and (member.hp or kind != "dungeon"):
        table.consult_sheet(who, TIERS["endurance"])
        rolled = _roll(table, member, "health", health_dice(table, member, kind))
        health = heal(table, who, rolled + hot * warmth.value * table.mark(TIERS["endurance"], member))
    if (
        (casting := table.mark(CASTING, member))
        and kind != "none"
        and table.mark(MAGAN, member) < table.mark(MAX_MAGAN, member)
    ):
        rolled = _roll(table, member, "magan", recovery_dice(table, kind, casting, _master(table, member).level))
        magan = restore_magan(table, who, rolled + hot * warmth.value * casting + table.mark(MAGAN_BONUS, member))
    before = table.mark(EXHAUSTED, member)
    exhausted = exhausted_after(table, kind, before)
    after = exhausted.total
    table.set_mark(EXHAUSTED, member, after)
    if kind == "none":
        table.announce(Befell("fatigued"))
    table.set_mark(HOT, member, table.mark(HOT, member) and not hot)
    mind_the_wounds(table, table.world.characters[who])
    results = [
        regained(health, magan),
        "" if after == before else f"Exhausted {after}" if after else "no longer Exhausted",
    ]
    said = ", ".join(filter(None, results))
    table.tell_group(
        f"{member.name}, {NAMES[kind]}{f': {said}' if said else ''}.",
        *why,
        *exhausted.why,
        *[warmth.why("A hot meal adds the tier" + f" × {warmth.value}" * (warmth.value != 1))] * hot,
    )
    renew_abilities(table, member, kind)


def _roll(table: Table, member: Character, what: str, dice: Cited[str]) -> int:
    key, title, thrown = f"rest/{table.clock}/{member.id}/{what}", f"{member.name}'s {what}", parse(dice.value)
    if not thrown.pools and (changed := dice.if_changed(f"{title}: {thrown.flat}")):
        table.tell_group("", *changed)
    return table.roll(Check(key, dice.why(title), thrown, TOTAL, thrown.flat + len(thrown.pools), shown="open"))
