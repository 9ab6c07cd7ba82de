"""Encounter cards, and fights that are played at the table."""
