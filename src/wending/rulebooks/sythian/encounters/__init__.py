"""Encounters: the check, who notices whom, initiative, and what this book adds to the cards."""

from wending.rulebooks.sythian.encounters.cards import PARTS as _cards
from wending.rulebooks.sythian.encounters.check import PARTS as _check
from wending.rulebooks.sythian.encounters.check import meet, meets_on_the_way, something_comes
from wending.rulebooks.sythian.encounters.initiative import FORTIFIED, JOBS
from wending.rulebooks.sythian.encounters.initiative import PARTS as _initiative
from wending.rulebooks.sythian.encounters.meeting import PARTS as _meeting
from wending.rulebooks.sythian.encounters.meeting import WATCHES
from wending.rulebooks.sythian.encounters.noticing import PARTS as _noticing

__all__ = ["FORTIFIED", "JOBS", "PARTS", "WATCHES", "meet", "meets_on_the_way", "something_comes"]
PARTS = (*_check, *_initiative, *_meeting, *_noticing, *_cards)
