"""Dice notation, throws made of faces, and exact odds."""
