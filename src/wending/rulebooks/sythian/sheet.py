"""The book's part of a character sheet, and its conditions."""

from typing import Annotated, Any, Literal

from wending.procedures.characters.conditions import set_condition
from wending.procedures.characters.sheets import sheet_mark
from wending.procedures.day.diet import HUNGRY
from wending.sdk import PATHFINDER, Befell, Character, CharacterDraft, Conversion, Mark, Scene, Table, about

Rank = Literal["untrained", "trained", "expert", "master", "legendary"]
FATIGUED = "Fatigued"
ENCUMBERED = "Encumbered"


def _number(name: str, label: str, default: int = 0, least: int = -20, most: int = 60) -> Mark[int, Character]:
    return sheet_mark(f"sythian.{name}", Annotated[int, about(label, minor=True, ge=least, le=most)], default)


def _rank(skill: str) -> Mark[Rank, Character]:
    return sheet_mark(
        f"sythian.{skill}_rank", Annotated[Rank, about(f"Rank in {skill.capitalize()}", minor=True)], "trained"
    )


SPEED = _number("speed", "Speed, in feet", 25, 0, 200)
CON = _number("con", "Constitution modifier")
SMALL = sheet_mark("sythian.small", Annotated[bool, about("Small", minor=True)], False)
HORSE = sheet_mark("sythian.horse", Annotated[bool, about("If an animal, it rides and draws", minor=True)], True)
SKILLS = {
    name: _number(name, name.capitalize())
    for name in ("perception", "stealth", "survival", "crafting", "society", "lore")
}
RANKS = {name: _rank(name) for name in ("perception", "stealth", "survival")}


def horses(scene: Scene) -> list[Character]:
    """The group's animals that can be ridden and can draw a cart."""
    return [member for member in scene.members if member.kind == "animal" and scene.mark(HORSE, member)]


def suffers(character: Character, *conditions: str) -> bool:
    """Whether a character has any of these conditions."""
    return not set(map(str.casefold, character.conditions)).isdisjoint(map(str.casefold, conditions))


def fatigue(table: Table, who: str, condition: str = FATIGUED) -> None:
    """Give a character Fatigued, or a condition that counts as it, and announce that it befell them."""
    set_condition(table, who, condition, True)
    table.announce(Befell("fatigued"))


def is_fatigued(character: Character) -> bool:
    """Whether a character is Fatigued, as a hungry one is until fed."""
    return suffers(character, FATIGUED, HUNGRY)


def _from_pathfinder(_: Scene, draft: CharacterDraft) -> dict[str, object]:
    """The sheet of an imported character. The book is written for Pathfinder, so takes its totals as they are."""
    totals = draft.totals if draft.game == PATHFINDER else {}
    marks: list[Mark[Any, Character]] = [*SKILLS.values(), *RANKS.values()]
    return {mark.name: totals[name] for mark in marks if (name := mark.argument.field.name) in totals}


PARTS = (Conversion(_from_pathfinder), SPEED, CON, SMALL, HORSE, *SKILLS.values(), *RANKS.values())
