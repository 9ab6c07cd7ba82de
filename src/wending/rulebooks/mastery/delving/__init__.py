"""Exploring a site."""
