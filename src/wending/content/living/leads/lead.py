"""A lead as the GM has it, and the marks in which a campaign keeps its leads."""

from msgspec import Struct

from wending.content.roll_tables.row_truth import notes_for_gm
from wending.engine.model.roll_table import TableRow, Truth
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark, OwnId
from wending.engine.rules.mark_places import PlaceIfAny


class Lead(Struct, frozen=True, omit_defaults=True):
    """A rumour that lasts. Players are told only its `text` and where it points.

    - `truth`, `notes`: the GM's alone.
    - `at`: the hex where it is said to be, whatever is really there.
    - `source`, `since`: the hex from which it spreads, and the moment at which it began to. With no source, it is
      heard only when the GM tells it.
    - `reached`: the earliest moment at which a group that had heard it really came there.
    - `closed`: whether the GM has settled it.
    - `edition`: how many times the GM has changed what players may know of it.
    """

    text: str
    truth: Truth = ""
    notes: str = ""
    at: PlaceIfAny = None
    source: PlaceIfAny = None
    since: int = 0
    reached: int | None = None
    closed: bool = False
    edition: int = 0

    @property
    def settled(self) -> bool:
        """Whether it has been closed, or reached at any date."""
        return self.closed or self.reached is not None

    def is_open(self, moment: int) -> bool:
        """Whether it is still talked of at a moment, which may be before another group reached it."""
        return not self.closed and (self.reached is None or moment < self.reached)

    @property
    def verdict(self) -> str:
        """Its truth and notes, in words for the GM."""
        return notes_for_gm(TableRow(1, 1, self.text, self.notes, truth=self.truth))

    @property
    def map(self) -> str:
        """The id of the map that it points to or spreads on, or "" if it does neither."""
        place = self.at or self.source
        return place.map if place else ""


LEAD_IDS = Mark("common.leads", tuple[str, ...], (), on=World)
"""The ids of the campaign's leads, oldest first."""

LEAD = Mark("common.lead", Lead | None, None, on=OwnId)


def lead_with(world: World, id: str) -> Lead | None:
    return LEAD.value_in(world, OwnId(id))


def leads_of(world: World) -> dict[str, Lead]:
    """Every lead of the true world by its id, oldest first. What a mind knows has none: see `heard_by`."""
    return {id: lead for id in LEAD_IDS.value_in(world, world) if (lead := lead_with(world, id))}
