"""The GM's creatures: writing and adding them, and their cards in Prep."""
