"""Leads in play: starting one, hearing it, following it up, and what the GM does with it."""

from wending.content.living.leads.heard import HEARD_IDS, HEARD_LEAD
from wending.content.living.leads.lead import LEAD, LEAD_IDS
from wending.play.living.leads import cards, editing, following, inns, rumours

_MODULES = (rumours, inns, following, editing, cards)

PARTS = (LEAD, LEAD_IDS, HEARD_LEAD, HEARD_IDS, *(part for module in _MODULES for part in module.PARTS))
