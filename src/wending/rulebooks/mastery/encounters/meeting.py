"""What this book keeps about an encounter: where it found the group, and who gave warning."""

from msgspec import Struct

from wending.procedures.day.night import unfinished_night
from wending.rulebooks.mastery.roles import Phase, phase_now
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import HELD, Group, Mark, Scene


class Meeting(Struct, frozen=True):
    """How an encounter found the group, at the moment `clock`.

    In camp, it comes from one `side`, and only the `watchers` are awake. `warned_by` has names, and `notes` are
    sentences for the GM on what else the roll for warning showed.
    """

    clock: int
    phase: Phase
    side: str = ""
    watchers: tuple[str, ...] = ()
    warned_by: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


MEETING = Mark("mastery.meeting", Meeting | None, None, on=Group, shared=HELD)


def meeting_now(scene: Scene) -> Meeting:
    """The meeting of this moment. One in camp holds for the rest of the night, and any other until time moves on."""
    found, night = scene.mark(MEETING, scene.group), unfinished_night(scene)
    if found and found.clock >= (night.since if night and night.broken else scene.clock):
        return found
    return Meeting(scene.clock, "camping" if night else phase_now(scene))


def runs_encounters(scene: Scene) -> bool:
    """Whether an encounter here is this book's: on its own maps, and on any map during a night that it keeps."""
    return scene.runs_here(TEXT.id) or (scene.keeps_the_day(TEXT.id) and bool(unfinished_night(scene)))


PARTS = (MEETING,)
