"""Seeing and editing a hex map."""
