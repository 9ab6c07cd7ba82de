"""The book's part of a character sheet: three stats, twelve skills, size, weight and ways of moving."""

from typing import Annotated, Literal, get_args

from wending.procedures.characters.sheets import sheet_mark
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import Character, Denied, Mark, Scene, Sum, about, line

Stat = Literal["might", "artifice", "tuning"]
Size = Literal["tiny", "small", "medium", "large", "huge", "massive", "gargantuan"]
SkillName = Annotated[str, line("Skill")]

ROWS = (
    ("Perception", ("Recon", "Analysis", "Sensing")),
    ("Covert", ("Sneaking", "Subtlety", "Hiding")),
    ("Knowledge", ("Athletics", "Rumor", "Conjuring")),
    ("Knowledge", ("History", "Tinkering", "Enchanting")),
)
"""The rows of skills as the sheet has them: each row's kind, and its skills under Might, Artifice and Tuning."""
SKILLS = {name: kind for kind, names in ROWS for name in names}
"""The kind of each skill, by its name."""
STAT_OF = TEXT.column("skills", "stat", str)
USES = TEXT.column("skills", "use", str)


STATS: dict[str, Mark[int, Character]] = {
    stat: sheet_mark(f"kleptonomicon.{stat}", Annotated[int, about(stat.capitalize(), minor=True, ge=-9, le=30)], -1)
    for stat in get_args(Stat)
}
BONUSES: dict[str, Mark[int, Character]] = {
    name: sheet_mark(
        f"kleptonomicon.{name.lower()}_bonus", Annotated[int, about(f"Bonus to {name}", minor=True, ge=-9, le=30)], 0
    )
    for name in SKILLS
}
SIZE = sheet_mark("kleptonomicon.size_class", Annotated[Size, about("Size", minor=True)], "medium")
SHAPE = sheet_mark(
    "kleptonomicon.shape", Annotated[Literal["plain", "short", "tall", "long"], about("Shape", minor=True)], "plain"
)
WEIGHT = sheet_mark("kleptonomicon.weight", Annotated[int, about("Weight, in kg", minor=True, ge=1, le=10**7)], 70)
STYLES = sheet_mark("kleptonomicon.styles", Annotated[str, line("Movement styles", minor=True)], "Walk, Half-Jump")
NOTES = sheet_mark("kleptonomicon.notes", Annotated[str, line("Notes", minor=True)], "")


def skill_named(name: str) -> str:
    """A skill's name as the sheet spells it. Any other name is refused."""
    if name.capitalize() not in SKILLS:
        raise Denied(f"There is no skill “{name}”. There are: {', '.join(SKILLS)}.")
    return name.capitalize()


def stat_for(scene: Scene, skill: str) -> Mark[int, Character]:
    """The mark of the stat that a skill is Tested with."""
    return STATS[scene.setting(STAT_OF[skill]).value]


def modifier(scene: Scene, who: str, skill: str) -> Sum[int]:
    """What a character adds to a Test of this skill: its stat, and any bonus."""
    rule = TEXT.rule("skills")
    stat = scene.setting(STAT_OF[skill])
    member = scene.world.characters[who]
    base = scene.mark(STATS[stat.value], member)
    bonus = scene.mark(BONUSES[skill], member)
    total = Sum(base, (stat.why(f"{stat.value.capitalize()}: {base:+}"),))
    return total.plus(bonus, rule.rules(f"{skill}: {bonus:+}")) if bonus else total


PARTS = (*STATS.values(), *BONUSES.values(), SIZE, SHAPE, WEIGHT, STYLES, NOTES)
