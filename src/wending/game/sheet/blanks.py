"""Asking for a stat that is still blank, once, when a roll first needs it."""

from collections.abc import Iterable, Sequence

from wending.content.procedure.sheet import Stat
from wending.engine.model.character import Character
from wending.engine.rules.arguments import as_argument
from wending.engine.rules.questions import Blanks
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Field
from wending.game.kept import called, rules_of
from wending.game.sheet.stats import LARGEST_STAT, STATS, stat_of


def consult_stats(table: Table, members: Iterable[Character], names: Sequence[str]) -> None:
    """Have the members' blanks among these stats filled in, asked as one batch. An unknown name is passed over."""
    known = rules_of(table).procedure.sheet.stats
    stats = [stat for name in dict.fromkeys(names) if (stat := called(known, name))]
    asked = {member.id: blanks for member in members if (blanks := _blanks(table, member, stats))}
    for (who, blanks), decided in zip(asked.items(), table.decide_all(list(asked.values())), strict=True):
        member = table.world.characters[who]
        given = {each.name: as_argument(each).read(decided.values.get(each.name, each.value)) for each in blanks.fields}
        table.set_mark(STATS, member, table.mark(STATS, member) | given)


def _blanks(scene: Scene, member: Character, stats: Sequence[Stat]) -> Blanks | None:
    filled = scene.mark(STATS, member)
    fields = tuple(_field(scene, member, stat) for stat in stats if stat.name.casefold() not in filled)
    if not fields:
        return None
    key, prompt = f"sheet/{member.id}/{fields[0].name}", f"For {member.name}'s sheet"
    return Blanks(key, prompt, fields, scene.world.answerer(member.id))


def _field(scene: Scene, member: Character, stat: Stat) -> Field:
    hint = "" if stat.kind == "score" else "what is added to the roll"
    value = stat_of(scene, member, stat.name)
    return Field(stat.name.casefold(), stat.name, "number", value, least=-LARGEST_STAT, most=LARGEST_STAT, hint=hint)
