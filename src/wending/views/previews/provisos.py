"""Conditions that a preview itself takes for granted, beside those that rules name. Each is worded to follow "If"."""

GOING_ON = "they go on after each stop"
NOTHING_UNFORESEEN = "nothing unforeseen happens"
GM_AGREES = "the GM agrees"
BLANKS_AS_SUGGESTED = "any blanks are left as suggested"
