"""Encounters: the die, the camp's defences, whether anyone gives warning, and Startle."""

from wending.rulebooks.mastery.encounters.cards import PARTS as _cards
from wending.rulebooks.mastery.encounters.check import meet, something_comes
from wending.rulebooks.mastery.encounters.defences import DEFENCES, Defences
from wending.rulebooks.mastery.encounters.defences import PARTS as _defences
from wending.rulebooks.mastery.encounters.meeting import MEETING, Meeting
from wending.rulebooks.mastery.encounters.meeting import PARTS as _meeting
from wending.rulebooks.mastery.encounters.startle import PARTS as _startle
from wending.rulebooks.mastery.encounters.startle import STARTLE_DC, startle
from wending.rulebooks.mastery.encounters.warning import PARTS as _warning
from wending.rulebooks.mastery.encounters.warning import lookout_trial, warning

__all__ = [
    "DEFENCES",
    "MEETING",
    "PARTS",
    "STARTLE_DC",
    "Defences",
    "Meeting",
    "lookout_trial",
    "meet",
    "something_comes",
    "startle",
    "warning",
]
PARTS = (*_defences, *_meeting, *_warning, *_startle, *_cards)
