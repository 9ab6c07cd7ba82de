"""Initiative, and the bonuses to it that scouts and a fortified camp earn."""

from collections.abc import Iterator

from wending.rulebooks.sythian.checks import Modifier, stack
from wending.rulebooks.sythian.encounters.meeting import meeting_now
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import is_hiding, skill, those_who, titled
from wending.sdk import EITHER, Character, Entered, Group, Mark, Scene, Sum, Table, reaction

FORTIFY_BONUS = TEXT.setting("fortify_bonus", int)
_SCOUTING = {activity: TEXT.setting(f"{activity}_bonus", int) for activity in ("scout", "scout_ahead")}

FORTIFIED = Mark("sythian.fortified", bool, False, on=Group, seen_by="group", shared=EITHER)


def fortification(scene: Scene) -> Iterator[Modifier]:
    if scene.mark(FORTIFIED, scene.group):
        bonus = scene.setting(FORTIFY_BONUS)
        yield Modifier(bonus.why("A fortified camp"), bonus.value, "circumstance")


def scouting(scene: Scene) -> Iterator[Modifier]:
    for activity, setting in _SCOUTING.items():
        bonus = scene.setting(setting)
        for scout in those_who(scene, activity):
            yield Modifier(bonus.why(f"{titled(activity)} ({scout.name})"), bonus.value, "circumstance")


def initiative(scene: Scene, member: Character) -> tuple[str, Sum[int]]:
    """The skill that a member rolls for initiative, and their bonus to it."""
    name = "stealth" if is_hiding(scene, member) and not meeting_now(scene).camp else "perception"
    return name, stack([*skill(scene, member, name), *fortification(scene), *scouting(scene)])


@reaction(Entered)
def break_camp(table: Table, _: Entered) -> None:
    table.set_mark(FORTIFIED, table.group, False)


PARTS = (FORTIFIED, break_camp)
