"""What this book keeps about an encounter: where it found the group, and who noticed whom."""

from msgspec import Struct

from wending.rulebooks.sythian.text import TEXT
from wending.sdk import HELD, Character, Group, Mark, Scene

WATCHES = TEXT.rule("watches")


class Meeting(Struct, frozen=True):
    """How an encounter found the group, at the moment `clock`.

    In `camp`, only the `watcher` is awake, if anyone is. `noticed` tells the GM who noticed whom, once that is rolled.
    """

    clock: int
    camp: bool = False
    watcher: str = ""
    noticed: str = ""

    def finds_awake(self, member: Character) -> bool:
        return not self.camp or member.id == self.watcher


MEETING = Mark("sythian.meeting", Meeting | None, None, on=Group, shared=HELD)


def meeting_now(scene: Scene) -> Meeting:
    """The meeting of this moment. Once time has moved on, it is a new one, out of camp."""
    found = scene.mark(MEETING, scene.group)
    return found if found and found.clock == scene.clock else Meeting(scene.clock)


PARTS = (MEETING,)
