"""Correcting the past."""
