"""Leads: rumours that last. What is true of each, and what a mind has heard of it."""
