"""What befell a group's members in one entry, by whichever rule it came about."""

from collections.abc import Iterator

from wending.engine.knowledge.incident import Incident, IncidentKind
from wending.engine.model.character import Character, Group
from wending.engine.model.world import World
from wending.views.bulletins.alerts import condition_levels
from wending.views.recap.diary_day import DiaryLine
from wending.views.recap.shapes import RecapLine

_NO_LINE = RecapLine("", "")


def fortunes(before: World, after: World, group: Group) -> Iterator[DiaryLine]:
    """A line for each loss of health or of a life, and for each condition that began, worsened or ended."""
    for was in before.members(group):
        now = after.characters.get(was.id, was)
        if now.fate == "dead":
            yield DiaryLine(None, RecapLine("cost", f"{now.name} dies."), incident=Incident("died", (now.name,)))
            continue
        if now.hp < was.hp and now.max_hp == was.max_hp:
            cost = RecapLine("cost", f"{now.name} loses {was.hp - now.hp} health.")
            yield DiaryLine(None, cost, incident=Incident(_harm(now), (now.name,)))
        if now.id in after.characters:
            for kind, name in _changes(condition_levels(before, now.id), condition_levels(after, now.id)):
                yield DiaryLine(None, _NO_LINE, incident=Incident(kind, (now.name,), name))


def _harm(victim: Character) -> IncidentKind:
    if victim.hp == 0:
        return "fell"
    return "badly hurt" if victim.hp * 2 < victim.max_hp else "hurt"


def _changes(before: dict[str, int], after: dict[str, int]) -> Iterator[tuple[IncidentKind, str]]:
    for name, level in after.items():
        if name not in before:
            yield "afflicted", name
        elif level > before[name]:
            yield "worsened", name
    for name in before:
        if name not in after:
            yield "recovered", name
