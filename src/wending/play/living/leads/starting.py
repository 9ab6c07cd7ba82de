"""Adding a lead to the campaign."""

from wending.content.living.leads.lead import LEAD, LEAD_IDS, Lead, leads_of
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import OwnId
from wending.engine.rules.table import Table

MOST_LEADS = 1000


def start_lead(table: Table, lead: Lead) -> str:
    """Add a lead that nobody has heard yet, and give its id. It spreads from its `source`, as of its `since`.

    If a lead has the same words and place already, that one's id is given and nothing is added. Nothing is logged.
    """
    leads = leads_of(table.world)
    for id, each in leads.items():
        if (each.text, each.at) == (lead.text, lead.at):
            return id
    if len(leads) >= MOST_LEADS:
        raise Denied(f"A campaign has at most {MOST_LEADS:,} leads. Drop some first, on the World tab.")
    id = table.new_id("lead", lead.text, str(lead.at))
    table.set_mark(LEAD, OwnId(id), lead)
    table.set_mark(LEAD_IDS, table.world, (*leads, id))
    return id
