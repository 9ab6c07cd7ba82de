"""Journeys across a hex map, at whatever prices a rulebook sets."""
