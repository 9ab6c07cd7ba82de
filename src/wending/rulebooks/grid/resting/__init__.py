"""Rests, and what may disturb them."""
