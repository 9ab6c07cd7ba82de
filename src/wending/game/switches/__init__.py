"""Switches in play: how each is set just now, and the changes that this brings."""
