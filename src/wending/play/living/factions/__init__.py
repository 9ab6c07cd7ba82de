"""Factions in play: keeping them, their weekly turns, and what their steps do to the world."""
