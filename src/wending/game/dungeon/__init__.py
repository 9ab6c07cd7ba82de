"""Turns underground, on squares and on zones alike."""
