"""Seeing and editing a zone map."""
