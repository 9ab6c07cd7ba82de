"""Bringing in a map's key, and changing how its entries are found."""
