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
from wending.sdk import TOTAL, Befell, Character, Check, Cited, Scene, Table, Why, parse, resting_on

_DICE = TEXT.column("rests", "dice", str)
_TIER_TIMES = TEXT.column("rests", "tier_times", int)
_LEVEL = TEXT.column("rests", "level", bool)


def recovery_dice(scene: Scene, kind: RestKind, tier: int, level: int) -> Cited[str]:
    """The dice that a rest restores: its own, any for the tier, and perhaps the level. No Rest has none to ask for."""
    own, times, adds_level = scene.setting(_DICE[kind]), scene.setting(_TIER_TIMES[kind]), scene.setting(_LEVEL[kind])
    terms, why = [], own.why("", times, adds_level)
    if own.value != "0":
        terms.append(own.value)
    if times.value:
        die = tier_die(scene, tier)
        terms.append(f"{die.value}x{times.value}" if times.value > 1 else die.value)
        why = resting_on(why, die)
    if adds_level.value:
        terms.append(str(level))
    return Cited("+".join(terms) or "0", own.rule, why.origin)


def is_wild(scene: Scene, member: Character) -> bool:
    """Whether a member is so at home in the wild that a Wilderness Rest is a Good Night's."""
    return (
        scene.mark(KIN, member) != "other"
        or member.kind == "animal"
        or scene.mark(COMPANION, member) in ("animal", "puca", "fae_agathion")
    )


def _master(scene: Scene, member: Character) -> Character:
    """The character at whose level a member rests: a companion's master, or else the member."""
    master = scene.world.characters.get(member.lent_to or "")
    return master if master and scene.mark(COMPANION, member) != "none" else member


def health_dice(scene: Scene, member: Character, kind: RestKind) -> Cited[str]:
    """The dice of health that a rest restores. An animal companion rolls its handler's Wilderness die."""
    master = _master(scene, member)
    handled = master != member and scene.mark(COMPANION, member) == "animal"
    tier = scene.mark(LEVELS["wilderness"], master) if handled else scene.mark(TIERS["endurance"], member)
    return recovery_dice(scene, kind, tier, master.level)


def rests_at_all(scene: Scene, member: Character) -> bool:
    """Whether a member takes rests. One that is phased out does not, and a familiar shares its master's."""
    return not scene.mark(ABSENT, member) and scene.mark(COMPANION, member) != "familiar"


def recover(table: Table, member: Character, kind: RestKind, why: tuple[Why, ...], *, healed: bool) -> None:
    """Give a member all that a kind of rest brings, except for health if another book has already `healed` them."""
    if not rests_at_all(table, member):
        return
    rested, warmth = kind != "none", table.setting(HOT_MEAL_TIERS)
    hot = rested and table.mark(HOT, member)
    per_tier = warmth.value if hot else 0
    health = _regain_health(table, member, kind, per_tier) if rested and not healed else 0
    magan = _regain_magan(table, member, kind, per_tier) if rested else 0
    before = table.mark(EXHAUSTED, member)
    exhausted = exhausted_after(table, kind, before)
    table.set_mark(EXHAUSTED, member, exhausted.total)
    if rested:
        table.set_mark(HOT, member, False)
    else:
        table.announce(Befell("fatigued"))
    mind_the_wounds(table, table.world.characters[member.id])
    reasons = [*why, *exhausted.why]
    if hot:
        times = "" if warmth.value == 1 else f" × {warmth.value}"
        reasons.append(warmth.why(f"A hot meal adds the tier{times}"))
    table.tell_group(f"{member.name}, {_outcome(kind, regained(health, magan), before, exhausted.total)}.", *reasons)
    renew_abilities(table, member, kind)


def _regain_health(table: Table, member: Character, kind: RestKind, per_tier: int) -> int:
    """Roll for health, adding `per_tier` for each tier of Endurance. A Dungeon Rest does nothing for one at 0."""
    if member.hp >= member.max_hp or (kind == "dungeon" and not member.hp):
        return 0
    table.consult_sheet(member.id, TIERS["endurance"])
    rolled = _roll(table, member, "health", health_dice(table, member, kind))
    return heal(table, member.id, rolled + per_tier * table.mark(TIERS["endurance"], member))


def _regain_magan(table: Table, member: Character, kind: RestKind, per_tier: int) -> int:
    """Roll for a caster's magan, adding `per_tier` for each tier of casting."""
    casting = table.mark(CASTING, member)
    if not casting or table.mark(MAGAN, member) >= table.mark(MAX_MAGAN, member):
        return 0
    rolled = _roll(table, member, "magan", recovery_dice(table, kind, casting, _master(table, member).level))
    return restore_magan(table, member.id, rolled + per_tier * casting + table.mark(MAGAN_BONUS, member))


def _outcome(kind: RestKind, gains: str, was_exhausted: int, now_exhausted: int) -> str:
    """A rest and what came of it, such as "Wilderness Rest: 3 health, no longer Exhausted"."""
    results = [gains] if gains else []
    if now_exhausted != was_exhausted:
        results.append(f"Exhausted {now_exhausted}" if now_exhausted else "no longer Exhausted")
    return f"{NAMES[kind]}: {', '.join(results)}" if results else NAMES[kind]


def _roll(table: Table, member: Character, what: str, dice: Cited[str]) -> int:
    key, title, thrown = f"rest/{table.clock}/{member.id}/{what}", f"{member.name}'s {what}", parse(dice.value)
    if not thrown.pools and (changed := dice.if_changed(f"{title}: {thrown.flat}")):
        table.tell_group("", *changed)
    return table.roll(Check(key, dice.why(title), thrown, TOTAL, thrown.flat + len(thrown.pools), shown="open"))
