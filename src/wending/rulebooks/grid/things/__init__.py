"""Doors, locks, traps and other things on the map."""
