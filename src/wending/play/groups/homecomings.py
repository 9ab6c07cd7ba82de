"""The record of each group's outings. One is filed as the group comes home, and its story can then be read there."""

from msgspec import Struct

from wending.engine.knowledge.home import OUTINGS, Outing
from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.play.groups.gm_records import read_record, write_record


class Absence(Struct, frozen=True):
    """A group's present time away. It `left` at that moment, or is at home with None.

    `after` is the key of the command by which it last came home.
    """

    left: int | None = None
    after: str = ""


ABSENCE = Mark("common.absence", Absence, Absence())
OUTING = Mark(OUTINGS, Outing | None, None)


def note_away(table: Table, scene: Scene, *, all_along: bool) -> None:
    """Note that a group is not at home. It has been away `all_along` if there was no home to leave until now."""
    absence = read_record(table, ABSENCE, scene.group.id)
    if absence.left is None and scene.group.place and scene.members:
        write_record(
            table, ABSENCE, scene.group.id, Absence(FIRST_MORNING if all_along else scene.clock, absence.after)
        )


def note_back(table: Table, scene: Scene, *, all_along: bool) -> bool:
    """File the outing of a group that is at home, if it has only now come back from one, and say whether it has.

    With `all_along`, home is new, and whatever the group has done so far counts as an outing.
    """
    group, absence = scene.group, read_record(table, ABSENCE, scene.group.id)
    left = FIRST_MORNING if absence.left is None and all_along else absence.left
    if left is None:
        return False
    has_a_story = scene.clock > FIRST_MORNING
    if has_a_story:
        members = tuple(each.name for each in scene.members if each.kind == "player")
        id, key = table.new_id("outing", group.id), table.command.key
        file_outing(table, Outing(id, group.id, group.name, members, left, scene.clock, absence.after, key))
    write_record(table, ABSENCE, group.id, Absence(None, table.command.key if has_a_story else ""))
    return True


def is_away(scene: Scene) -> bool:
    """Whether the group has set out, and none of its members has come home since."""
    return read_record(scene, ABSENCE, scene.group.id).left is not None


def has_come_back(scene: Scene) -> bool:
    """Whether the group has ever come home from an outing."""
    return bool(read_record(scene, ABSENCE, scene.group.id).after)


def file_outing(table: Table, outing: Outing) -> None:
    write_record(table, OUTING, outing.id, outing)
