"""A d20 check, and the sums behind those for locks and traps."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wending.rulebooks.grid.text import TEXT
from wending.sdk import TOTAL, ByTotal, Check, Dice, Item, Rule, Scene, Sum, Table, Why, parse

LOCKS = TEXT.rule("locks")
TRAPS = TEXT.rule("traps")

Quality = Literal["standard", "none", "improvised", "fine", "magical"]
_QUALITIES: tuple[Quality, ...] = ("improvised", "fine", "magical")
_PICKS = re.compile(r"thie(f|ves)['’]?s? tools|lock ?picks?", re.IGNORECASE)


def modifier(label: str, amount: int, rule: Rule) -> Sum[int]:
    """One term of a bonus, such as "Dexterity: +2"."""
    return Sum(amount, (rule.says(f"{label}: {amount:+}"),))


def d20(bonus: Sum[int]) -> Dice:
    return parse(f"1d20{bonus.total:+}" if bonus.total else "1d20")


def meets(table: Table, title: Why, who: str | None, bonus: Sum[int], dc: int, *, known: bool = False) -> bool:
    """Roll against a DC. The roll is open if a character makes it. A player has its odds only if the DC is `known`."""
    reading, shown = ByTotal(lambda total: total >= dc), shown_for(who)
    key, risk = f"{title.text}/{who}", f"{title.text}: failure"
    return table.roll(Check(key, title, d20(bonus), reading, True, who, shown, risk, _verdict, secret_dc=not known))


def total_of(table: Table, title: Why, who: str | None, bonus: Sum[int]) -> int:
    """Roll for a bare total, where to speak of success or failure would give something away."""
    return table.roll(Check(f"{title.text}/{who}", title, d20(bonus), TOTAL, 10 + bonus.total, who, shown_for(who)))


def shown_for(who: str | None) -> Literal["open", "secret"]:
    """How a roll is shown: openly for a character, and in secret for the GM."""
    return "open" if who else "secret"


def _verdict(passed: bool) -> str:
    return "success" if passed else "failure"


@dataclass(frozen=True)
class Tool:
    """Something to pick a lock with. Training counts only with one that is `proper`."""

    bonus: Sum[int]
    proper: bool


def tool_of(scene: Scene, quality: Quality) -> Tool:
    quality_bonus = scene.setting(TEXT.setting(f"tools_{quality}", int))
    why = quality_bonus.why(f"{'No' if quality == 'none' else quality.capitalize()} tools: {quality_bonus.value:+}")
    return Tool(Sum(quality_bonus.value, (why,)), proper=quality not in ("none", "improvised"))


def tools_in(scene: Scene, pack: Iterable[Item]) -> list[Tool]:
    """What there is to pick a lock with, bare hands included."""
    tools = [tool_of(scene, "none")]
    for name in (item.name for item in pack if _PICKS.search(item.name)):
        if own := re.search(r"(?<!\w)[+-]\d{1,2}\b", name):
            tools.append(Tool(modifier("The tool's own bonus", int(own[0]), LOCKS), proper=int(own[0]) >= 0))
        else:
            tools.append(tool_of(scene, next((each for each in _QUALITIES if each in name.lower()), "standard")))
    return tools


def picking(dex: int, proficiency: int, tool: Tool, *, trained: bool, open_locks: bool) -> Sum[int]:
    """The bonus to pick a lock."""
    bonus = modifier("Dexterity", dex, LOCKS)
    if trained and tool.proper:
        bonus += modifier("Proficiency, trained with proper picks", proficiency, LOCKS)
    if open_locks:
        bonus += modifier("Proficiency, for Open Locks", proficiency, LOCKS)
    return bonus + tool.bonus


def finding(perception: int, investigation: int, proficiency: int, *, trapfinding: bool) -> Sum[int]:
    """The bonus to find a trap, with the better of the two skills."""
    skill = ("Perception", perception) if perception >= investigation else ("Investigation", investigation)
    bonus = modifier(*skill, TRAPS)
    if trapfinding:
        bonus += modifier("Proficiency, for Trapfinding", proficiency, TRAPS)
    return bonus


def disarming(dex: int, proficiency: int, *, trained_tools: bool, trapfinding: bool) -> Sum[int]:
    """The bonus to disarm a trap."""
    bonus = modifier("Dexterity", dex, TRAPS)
    if trained_tools:
        bonus += modifier("Proficiency, trained with tools", proficiency, TRAPS)
    if trapfinding:
        bonus += modifier("Proficiency, for Trapfinding", proficiency, TRAPS)
    return bonus
