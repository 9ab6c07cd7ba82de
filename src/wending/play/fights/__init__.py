"""Fights that are played at the table: handing one over, its card, and ending it."""
