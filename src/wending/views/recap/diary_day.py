"""One day of a diary, and the lines in it."""

from dataclasses import dataclass, field

from msgspec import Struct

from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.views.recap.shapes import RecapLine


class DiaryLine(Struct, frozen=True):
    """A line of a recap, with the place that it is about and the id of any `feature` that it tells of.

    It was written when the group had come to that `step` of its day's route.
    """

    place: Place | None
    line: RecapLine
    feature: str = ""
    step: int = 0


@dataclass
class DiaryDay:
    """One day, or as much of it as fell in one evening. `world` is the reader's at its end.

    `route` begins where the day did.
    """

    evening: int
    clock: int
    weather: str
    world: World
    route: list[Place] = field(default_factory=list)
    lines: list[DiaryLine] = field(default_factory=list)
