"""One day of a diary, and the lines in it."""

from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident, IncidentKind
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.views.recap.shapes import RecapLine


class DiaryLine(Struct, frozen=True):
    """A line of a recap, with the place that it is about and the id of any `feature` that it tells of.

    It was written when the group had come to that `step` of its day's route. The story tells its `incident`.
    """

    place: Place | None
    line: RecapLine
    feature: str = ""
    step: int = 0
    incident: Incident | None = None

    @property
    def kind(self) -> IncidentKind | None:
        return self.incident.kind if self.incident else None


@dataclass
class DiaryDay:
    """One day, or as much of it as fell in one evening. `world` is the reader's at its end.

    `route` begins where the day did. `members` has the names of the people in the group.
    """

    evening: int
    clock: int
    weather: str
    world: World
    route: list[Place] = field(default_factory=list)
    lines: list[DiaryLine] = field(default_factory=list)
    members: tuple[str, ...] = ()

    def followed_by(self, rest: "DiaryDay") -> "DiaryDay":
        """This part of a day and the `rest` of it, as one. The route of the rest begins where this one ends."""
        steps = max(0, len(self.route) - 1)
        lines = [*self.lines, *(replace(each, step=each.step + steps) for each in rest.lines)]
        route = [*self.route[:steps], *rest.route]
        return DiaryDay(self.evening, self.clock, self.weather, rest.world, route, lines, rest.members)
