"""Carrying the changes between two copies of something over to a third, which has had changes of its own.

`matching` finds which thing in the new copy is which in the old, and `three_way` merges each pair. Importing a file
again is built from these two, and so is adjusting from now, in `world_difference`.
"""
