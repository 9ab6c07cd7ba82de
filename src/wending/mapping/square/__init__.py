"""Seeing, walking and editing a square map."""
