"""What a mind knows of leads. These marks are only ever in a mind's knowledge, and never in the true world."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import MarkSet
from wending.engine.model.world import World
from wending.engine.rules.mark import Mark, OwnId
from wending.engine.rules.mark_places import PlaceIfAny


class HeardLead(Struct, frozen=True, omit_defaults=True):
    """A lead as someone has heard it, under the same id as the GM's.

    - `at`: the hex where it was said to be.
    - `when`, `town`: the moment at which it was heard, and the name of the settlement, if it was in one.
    - `settled`: whether they take it that someone has been there, or the GM has closed it.
    - `edition`: that of the GM's lead when they last had word of it.
    """

    text: str
    at: PlaceIfAny = None
    when: int = 0
    town: str = ""
    settled: bool = False
    edition: int = 0

    def updated_by(self, other: "HeardLead") -> "HeardLead":
        """This lead after hearing another's account. The later edition holds, but new words alone reopen nothing."""
        if other.edition < self.edition:
            is_reworded = other.at == self.at and other.text != self.text
            return replace(self, settled=self.settled or (other.settled and is_reworded))
        if other.edition == self.edition:
            return replace(self, settled=self.settled or other.settled)
        return replace(other.updated_by(self), when=self.when, town=self.town)


HEARD_IDS = Mark("common.heard_leads", tuple[str, ...], (), on=World)
"""The ids of the leads that a mind knows, in the order in which it learnt of them."""

HEARD_LEAD = Mark("common.heard_lead", HeardLead | None, None, on=OwnId)


def heard_of(known: World, id: str) -> HeardLead | None:
    """What a mind has heard of one lead, if anything."""
    return HEARD_LEAD.value_in(known, OwnId(id))


def heard_by(known: World) -> dict[str, HeardLead]:
    """The leads that a mind knows by their ids, in the order in which it learnt of them."""
    return {id: heard for id in HEARD_IDS.value_in(known, known) if (heard := heard_of(known, id))}


def lead_news(leads: Mapping[str, HeardLead | None], known: World) -> Iterator[MarkSet]:
    """The events by which a mind comes to know these leads as given. It forgets any that is given as None."""
    for id, heard in leads.items():
        yield from HEARD_LEAD.changes(known, OwnId(id), heard)
    ids = dict.fromkeys((*HEARD_IDS.value_in(known, known), *leads))
    yield from HEARD_IDS.changes(known, known, tuple(id for id in ids if id not in leads or leads[id]))
