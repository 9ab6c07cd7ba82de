"""Importing random tables, and writing them out."""
