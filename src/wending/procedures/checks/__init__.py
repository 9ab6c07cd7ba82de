"""Checks, and the rolls that the GM calls for."""
