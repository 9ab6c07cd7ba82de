"""Wending, an exploration referee for tabletop role-playing games."""
