"""Telling a group of a lead, and keeping what minds have heard of one in step with the GM's changes."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from wending.content.living.leads.heard import HeardLead, heard_of, lead_news
from wending.content.living.leads.lead import LEAD, Lead
from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.news import map_news
from wending.engine.model.character import Group
from wending.engine.model.events import Event
from wending.engine.model.world import Knowledge
from wending.engine.rules.mark import Mark, OwnId
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import KNOWN
from wending.engine.rules.table import Table
from wending.procedures.supplies.settlements import settlement_in_sight

WHILE_LOST = Mark("common.leads_while_lost", dict[str, bool], {}, on=Group, shared=KNOWN)
"""The leads that a lost group has come to, or believes it has. Each id gives whether it has really been there."""


def note_if_lost(table: Table, id: str, *, is_there: bool) -> None:
    """For a lost group, keep whether it has really come to a lead's place, to be put right when it finds its way."""
    if table.group.believes:
        so_far = table.mark(WHILE_LOST, table.group)
        table.set_mark(WHILE_LOST, table.group, so_far | {id: is_there or so_far.get(id, False)})


def hear(table: Table, id: str, lead: Lead) -> None:
    """Tell the group a lead's words and where it points, and the GM how true it is.

    One that points to where they take themselves to be leaves them nowhere to go, and so is settled for them.
    """
    town = settlement_in_sight(table)
    here = table.group.place
    seems_here = here is not None and lead.at == table.world.reckoned(table.group, here)
    if seems_here:
        note_if_lost(table, id, is_there=lead.at == here)
    fresh = HeardLead(lead.text, lead.at, table.clock, town.name if town else "", seems_here, lead.edition)
    revise(table, table.minds, id, lambda heard: _as_changed(heard, lead) if heard else fresh)
    marked = f" (Marked at {lead.at.label}.)" if lead.at and not seems_here else ""
    words = f"{lead.text}." if lead.text[-1:].isalnum() else lead.text
    table.tell_group(f"They hear: {words}{marked}", topic="rumour", incident=Incident("heard", what=lead.text))
    if lead.verdict:
        table.tell_gm(lead.verdict, topic="rumour")


def change_lead(table: Table, id: str, new: Lead) -> None:
    """Store a new edition of a lead, for those of the group who have heard it. Others learn of it as of any news."""
    new = replace(new, edition=new.edition + 1)
    table.set_mark(LEAD, OwnId(id), new)
    revise(table, table.minds, id, lambda heard: heard and _as_changed(heard, new))


def _as_changed(heard: HeardLead, lead: Lead) -> HeardLead:
    """What a mind makes of the GM's present edition. It is not told that another group has been there."""
    return heard.updated_by(HeardLead(lead.text, lead.at, settled=lead.closed, edition=lead.edition))


def revise(table: Table, minds: Iterable[str], id: str, change: Callable[[HeardLead | None], HeardLead | None]) -> None:
    """Change what each mind has heard of a lead. None stands for nothing, before or after."""

    def news(known: Knowledge) -> Iterator[Event]:
        heard = change(heard_of(known, id))
        if heard and heard.at and heard.at.map not in known.maps:
            yield from map_news(table.world.maps[heard.at.map], known)
        yield from lead_news({id: heard}, known)

    table.teach(minds, news)


def set_settled(table: Table, minds: Iterable[str], id: str, settled: bool) -> None:
    """Have those of these minds that have heard a lead take it as settled, or as open."""
    revise(table, minds, id, lambda heard: heard and replace(heard, settled=settled))


def hearers(scene: Scene, id: str) -> list[str]:
    """Every mind that has heard a lead. A map left at home is one, since others may yet learn from it."""
    return [mind for mind in sorted(scene.state.minds) if heard_of(scene.state.knows(mind), id)]
