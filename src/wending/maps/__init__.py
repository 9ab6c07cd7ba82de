"""The three kinds of map as values, with their geometry and neutral facts.

What a step costs belongs to the rulebook.
"""
