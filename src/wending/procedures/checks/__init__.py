"""Rolls that the GM calls for, and the harm and conditions that follow."""
