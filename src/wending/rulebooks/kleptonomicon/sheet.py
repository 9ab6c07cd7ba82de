"""Three stats, twelve skills, and the references."""

from importlib.resources import files
from typing import Annotated, Literal, get_args

from msgspec import Struct, toml

from wending.engine.arguments import about, line
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.scene import Scene
from wending.engine.setting import Mark, T
from wending.rulebooks.kleptonomicon.text import TEXT

Stat = Literal["might", "artifice", "tuning"]
Size = Literal["tiny", "small", "medium", "large", "huge", "massive", "gargantuan"]
SkillName = Annotated[str, line("Skill")]


class Skill(Struct, frozen=True):
    stat: Stat
    row: Literal["Perception", "Covert", "Knowledge"]
    use: str


SKILLS = toml.decode(files(__package__).joinpath("skills.toml").read_bytes(), type=dict[str, Skill])
"""Row by row, as the sheet has them."""


def _on_sheet(name: str, kind: object, default: T) -> Mark[T]:
    return Mark(f"kleptonomicon.{name}", kind, default, "group", sheet=True)


STATS: dict[Stat, Mark[int]] = {
    stat: _on_sheet(stat, Annotated[int, about(stat.capitalize(), minor=True, ge=-9, le=30)], -1)
    for stat in get_args(Stat)
}
BONUSES: dict[str, Mark[int]] = {
    name: _on_sheet(f"{name.lower()}_bonus", Annotated[int, about(f"Bonus to {name}", minor=True, ge=-9, le=30)], 0)
    for name in SKILLS
}
SIZE: Mark[Size] = _on_sheet("size_class", Annotated[Size, about("Size", minor=True)], "medium")
SHAPE: Mark[str] = _on_sheet(
    "shape", Annotated[Literal["plain", "short", "tall", "long"], about("Shape", minor=True)], "plain"
)
WEIGHT: Mark[int] = _on_sheet("weight", Annotated[int, about("Weight, in kg", minor=True, ge=1, le=10**7)], 70)
STYLES: Mark[str] = _on_sheet("styles", Annotated[str, line("Movement styles", minor=True)], "Walk, Half-Jump")
NOTES: Mark[str] = _on_sheet("notes", Annotated[str, line("Notes", minor=True)], "")


def skill_named(name: str) -> str:
    if name.capitalize() not in SKILLS:
        raise Denied(f"There is no skill “{name}”. There are: {', '.join(SKILLS)}.")
    return name.capitalize()


def modifier(scene: Scene, who: str, skill: str) -> tuple[int, tuple[Why, ...]]:
    rule, stat = TEXT.rule("skills"), SKILLS[skill].stat
    base, bonus = scene.mark(STATS[stat], who), scene.mark(BONUSES[skill], who)
    return base + bonus, (
        rule.says(f"{stat.capitalize()}: {base:+}"),
        *([rule.rules(f"{skill}: {bonus:+}")] if bonus else []),
    )


PARTS = (*STATS.values(), *BONUSES.values(), SIZE, SHAPE, WEIGHT, STYLES, NOTES)
