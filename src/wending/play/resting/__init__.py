"""Stays at the inn, and rests that were interrupted."""
