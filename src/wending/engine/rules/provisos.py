"""Conditions that a preview takes for granted, shared by the books. Each is worded to follow "If"."""

NO_ENCOUNTER = "there is no encounter"
NOTHING_IN_SIGHT = "no danger comes into sight"
GOING_ON = "they go on after each stop"
NOTHING_UNFORESEEN = "nothing unforeseen happens"
GM_AGREES = "the GM agrees"
BLANKS_AS_SUGGESTED = "any blanks are left as suggested"
