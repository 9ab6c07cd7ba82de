"""The six rests: which one a night counts as, and what it gives back."""

from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.questions import Check
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.kit.conditions import heal
from wending.rulebooks.mastery.effects import RESTS, RestKind, renew_abilities
from wending.rulebooks.mastery.jobs import TREATED_AT
from wending.rulebooks.mastery.meals import HOT, MEALS, regained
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

RESTING = TEXT.rule("rest")
NAMES: dict[RestKind, str] = {
    "none": "No Rest",
    "dungeon": "Dungeon Rest",
    "wilderness": "Wilderness Rest",
    "good_night": "Good Night's Rest",
    "civilized": "Civilized Rest",
    "bed": "Bed Rest",
}


def counts_as(kind: RestKind, *, danger: bool, wild_kin: bool, interrupted: bool) -> tuple[RestKind, tuple[Why, ...]]:
    why = [RESTING.says(NAMES[kind])]
    if danger and RESTS.index(kind) >= RESTS.index("wilderness"):
        kind = "dungeon"
        why.append(RESTING.rules(f"In danger: {NAMES[kind]}"))
    if wild_kin and kind == "wilderness":
        kind = "good_night"
        why.append(RESTING.says(f"At home in the wild: {NAMES[kind]}"))
    if interrupted and kind != "none":
        kind = RESTS[RESTS.index(kind) - 1]
        why.append(RESTING.says(f"Disturbed: {NAMES[kind]}"))
    return kind, tuple(why)


def exhausted_after(kind: RestKind, tier: int) -> int:
    if kind == "wilderness":
        return max(min(tier, 1), tier - 1)
    return max(0, min(3, tier + {"none": 1, "dungeon": 0, "good_night": -1, "civilized": -2, "bed": -3}[kind]))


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


def health_dice(scene: Scene, member: Character, kind: RestKind) -> str:
    """A companion rests at its master's level, and an animal one with their Wilderness die."""
    companion, master = scene.mark(COMPANION, member.id), scene.world.characters.get(member.lent_to or "")
    tier = (
        scene.mark(LEVELS["wilderness"], master.id)
        if companion == "animal" and master
        else scene.mark(TIERS["endurance"], member.id)
    )
    return recovery_dice(kind, tier, (master if master and companion != "none" else member).level)


def recover(table: Table, member: Character, kind: RestKind, why: tuple[Why, ...], *, healed: bool) -> None:
    who = member.id
    if table.mark(ABSENT, who) or table.mark(COMPANION, who) == "familiar":  # A familiar shares its master's health.
        return
    hot, health, magan = table.mark(HOT, who) and kind != "none", 0, 0
    if not healed and member.hp < member.max_hp and (member.hp or kind != "dungeon"):
        table.consult_sheet(who, TIERS["endurance"])
        health = heal(
            table,
            who,
            _roll(table, member, "health", health_dice(table, member, kind))
            + hot * table.mark(TIERS["endurance"], who),
        )
    if (casting := table.mark(CASTING, who)) and kind != "none" and table.mark(MAGAN, who) < table.mark(MAX_MAGAN, who):
        rolled = _roll(table, member, "magan", recovery_dice(kind, casting, member.level))
        magan = restore_magan(table, who, rolled + hot * casting + table.mark(MAGAN_BONUS, who))
    before = table.mark(EXHAUSTED, who)
    table.set_mark(EXHAUSTED, who, after := exhausted_after(kind, before))
    table.set_mark(HOT, who, table.mark(HOT, who) and not hot)
    if table.world.characters[who].hp == member.max_hp:
        table.set_mark(TREATED_AT, who, None)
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
    title = RESTING.says(f"{member.name}'s {what}")
    thrown = parse(dice)
    return table.roll(
        Check(
            f"rest/{table.clock}/{member.id}/{what}",
            title,
            thrown,
            TOTAL,
            thrown.flat + len(thrown.pools),
            shown="open",
        )
    )
