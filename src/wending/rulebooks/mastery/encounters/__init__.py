"""Encounters: the die, the camp's defences, whether anyone gives warning, and Startle."""

from wending.rulebooks.mastery.encounters import cards, defences, meeting, startle, warning

PARTS = (*defences.PARTS, *meeting.PARTS, *warning.PARTS, *startle.PARTS, *cards.PARTS)
