"""Encounters: the check, who notices whom, initiative, and what this book adds to the cards."""

from wending.rulebooks.sythian.encounters import cards, check, initiative, meeting, noticing

PARTS = (*check.PARTS, *initiative.PARTS, *meeting.PARTS, *noticing.PARTS, *cards.PARTS)
