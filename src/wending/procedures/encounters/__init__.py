"""Encounters and fights, and the tables that they are drawn from."""
