"""A table's own game as one value, the `Procedure`. `shape.py` has the whole, and names the module of each part.

A procedure is saved in campaigns and in people's files, so a field keeps its name and its default.
"""
