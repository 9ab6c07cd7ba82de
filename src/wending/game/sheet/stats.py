"""A character's stats and speed."""

from fractions import Fraction

from wending.engine.model.character import Character
from wending.engine.model.citation import Sum
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.game.kept import called, rules_of
from wending.game.situation import Situation, burdens_of

LARGEST_STAT = 100_000

STATS = Mark("game.stats", dict[str, int], {}, on=Character, seen_by="group")
"""The stats that have been filled in, by their names in lower case."""

SPEED: Mark[int | None, Character] = Mark("game.speed", int | None, None, on=Character, seen_by="group")
"""A character's speed when unburdened, if it is not the usual one."""

DARKVISION = Mark("game.darkvision", int, 0, on=Character, seen_by="group")
"""How many feet a character sees in the dark, on a square map."""


def stat_of(scene: Scene, member: Character, name: str) -> int:
    """One of a character's stats. Until it is filled in, it is the one that it follows, or else its usual value."""
    stats, filled = rules_of(scene).procedure.sheet.stats, scene.mark(STATS, member)
    if name.casefold() in filled:
        return filled[name.casefold()]
    stat = called(stats, name)
    if stat is None:
        return 0
    followed = called(stats, stat.follows)
    return filled.get(followed.name.casefold(), followed.usual) if followed else stat.usual


def unburdened_speed(scene: Scene, member: Character) -> int:
    """The speed on a character's sheet."""
    own = scene.mark(SPEED, member)
    return rules_of(scene).procedure.sheet.speed if own is None else own


def speed_of(scene: Scene, member: Character, situation: Situation | None = None) -> Sum[Fraction]:
    """A character's speed under all that burdens them, and under the `situation` if one is given."""
    rules, base = rules_of(scene), unburdened_speed(scene, member)
    own = (situation or Situation(rules)).with_causes(burdens_of(scene, member))
    speed = own.altered(Sum(Fraction(base), (rules.why(f"{member.name}'s speed: {base}", "sheet", "speed"),)), "speed")
    return Sum(max(Fraction(0), speed.total), speed.why)


PARTS = (STATS, SPEED, DARKVISION)
