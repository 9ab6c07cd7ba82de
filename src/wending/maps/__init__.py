"""Geometry and neutral facts. What a step costs belongs to the rulebook."""
