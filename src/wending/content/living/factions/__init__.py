"""Factions: what each is, its steps and their effects, the numbers of its turn, and what it has left in force."""
