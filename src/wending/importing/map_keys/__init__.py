"""Importing a map's key, which is what the GM has written about each place, and writing one out."""
