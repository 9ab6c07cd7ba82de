"""Leads, as a screen is sent them: a player's list, and the question marks on any map."""

from wending.content.living.leads.heard import HEARD_IDS, HeardLead, heard_by
from wending.content.living.leads.lead import LEAD_IDS, Lead, leads_of
from wending.engine.model.world import AnyMap, World
from wending.naming import opening_words
from wending.views.maps.shapes import Marker
from wending.views.notes.parsing import plain
from wending.views.shapes import LeadView
from wending.views.viewpoint import VisibleWorld

_LONGEST_NAME = 32


def lead_views(known: World) -> list[LeadView]:
    """The leads that a mind has heard, newest first."""
    views = []
    for id, lead in reversed(heard_by(known).items()):
        land, date = known.maps.get(lead.at.map) if lead.at else None, known.calendar.date(lead.when)
        heard = f"{lead.town}, {date}" if lead.town else date
        views.append(LeadView(id, plain(lead.text), lead.at, land.name if land else "", heard, lead.settled))
    return views


def lead_markers(land: AnyMap, now: VisibleWorld) -> list[Marker]:
    """A question mark for each hex that open leads point to. The GM also sees those that the group has not heard."""
    heard = heard_by(now.known)
    unheard = {id: lead for id, lead in leads_of(now.world).items() if id not in heard}
    leads: dict[str, Lead | HeardLead] = {**unheard, **heard}
    markers: dict[str, Marker] = {}
    for id, lead in leads.items():
        if lead.at and lead.at.map == land.id and not lead.settled:
            label, name = lead.at.label, opening_words(plain(lead.text), _LONGEST_NAME)
            markers[label] = Marker(id, label, name, "lead", "obvious", id in heard, "lead", "", (1, 1), (), False)
    return list(markers.values())


def lead_facts(world: World) -> list[dict[str, object]]:
    """What the command line prints of leads: those that a mind has heard, or the true world's with their truth."""
    heard = [_public_facts(each) for each in heard_by(world).values()]
    return heard + [_public_facts(it) | {"truth": it.truth, "notes": it.notes} for it in leads_of(world).values()]


def _public_facts(lead: Lead | HeardLead) -> dict[str, object]:
    return {"text": lead.text, "at": lead.at.label if lead.at else None, "settled": lead.settled}


def lead_stamp(world: World) -> list[object]:
    """A value that is cheap to make and to compare, and changes whenever a world's leads do."""
    ids = (*LEAD_IDS.value_in(world, world), *HEARD_IDS.value_in(world, world))
    return [world.calendar, *((id, world.marks.get(id)) for id in ids)]
