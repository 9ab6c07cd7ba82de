"""Hex maps: their grid, what lies in each hex, and routes across them."""
