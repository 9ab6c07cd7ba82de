"""A d20 check, and the sums behind those for locks and traps."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wending.rulebooks.grid.text import TEXT
from wending.sdk import TOTAL, ByTotal, Check, Dice, Item, Rule, Scene, Table, Why, parse

LOCKS = TEXT.rule("locks")
TRAPS = TEXT.rule("traps")

Quality = Literal["standard", "none", "improvised", "fine", "magical"]
_QUALITIES: tuple[Quality, ...] = ("improvised", "fine", "magical")
_PICKS = re.compile(r"thie(f|ves)['’]?s? tools|lock ?picks?", re.IGNORECASE)


@dataclass(frozen=True)
class Bonus:
    """A modifier, with the lines that add up to it."""

    total: int = 0
    why: tuple[Why, ...] = ()

    def plus(self, label: str, amount: int, rule: Rule, *, when: bool = True) -> "Bonus":
        return Bonus(self.total + amount, (*self.why, rule.says(f"{label}: {amount:+}"))) if when else self

    def __add__(self, other: "Bonus") -> "Bonus":
        return Bonus(self.total + other.total, self.why + other.why)

    @property
    def dice(self) -> Dice:
        return parse(f"1d20{self.total:+}" if self.total else "1d20")


def meets(table: Table, title: Why, who: str | None, bonus: Bonus, dc: int, *, known: bool = False) -> bool:
    """Roll against a DC. The roll is open if a character makes it. A player has its odds only if the DC is `known`."""
    reading, shown = ByTotal(lambda total: total >= dc), shown_for(who)
    key, risk = f"{title.text}/{who}", f"{title.text}: failure"
    return table.roll(Check(key, title, bonus.dice, reading, True, who, shown, risk, _verdict, secret_dc=not known))


def total_of(table: Table, title: Why, who: str | None, bonus: Bonus) -> int:
    """Roll where even success or failure would give something away."""
    return table.roll(Check(f"{title.text}/{who}", title, bonus.dice, TOTAL, 10 + bonus.total, who, shown_for(who)))


def shown_for(who: str | None) -> Literal["open", "secret"]:
    return "open" if who else "secret"


def _verdict(passed: bool) -> str:
    return "success" if passed else "failure"


@dataclass(frozen=True)
class Tool:
    bonus: Bonus
    proper: bool


def tool_of(scene: Scene, quality: Quality) -> Tool:
    modifier = scene.setting(TEXT.setting(f"tools_{quality}", int))
    why = modifier.why(f"{'No' if quality == 'none' else quality.capitalize()} tools: {modifier.value:+}")
    return Tool(Bonus(modifier.value, (why,)), proper=quality not in ("none", "improvised"))


def tools_in(scene: Scene, pack: Iterable[Item]) -> list[Tool]:
    """What there is to pick a lock with, bare hands included."""
    tools = [tool_of(scene, "none")]
    for name in (item.name for item in pack if _PICKS.search(item.name)):
        if own := re.search(r"(?<!\w)[+-]\d{1,2}\b", name):
            tools.append(Tool(Bonus().plus("The tool's own bonus", int(own[0]), LOCKS), proper=int(own[0]) >= 0))
        else:
            tools.append(tool_of(scene, next((each for each in _QUALITIES if each in name.lower()), "standard")))
    return tools


def picking(dex: int, proficiency: int, tool: Tool, *, trained: bool, open_locks: bool) -> Bonus:
    bonus = Bonus().plus("Dexterity", dex, LOCKS)
    bonus = bonus.plus("Proficiency, trained with proper picks", proficiency, LOCKS, when=trained and tool.proper)
    return bonus.plus("Proficiency, for Open Locks", proficiency, LOCKS, when=open_locks) + tool.bonus


def finding(perception: int, investigation: int, proficiency: int, *, trapfinding: bool) -> Bonus:
    skill = ("Perception", perception) if perception >= investigation else ("Investigation", investigation)
    return Bonus().plus(*skill, TRAPS).plus("Proficiency, for Trapfinding", proficiency, TRAPS, when=trapfinding)


def disarming(dex: int, proficiency: int, *, trained_tools: bool, trapfinding: bool) -> Bonus:
    bonus = (
        Bonus()
        .plus("Dexterity", dex, TRAPS)
        .plus("Proficiency, trained with tools", proficiency, TRAPS, when=trained_tools)
    )
    return bonus.plus("Proficiency, for Trapfinding", proficiency, TRAPS, when=trapfinding)
