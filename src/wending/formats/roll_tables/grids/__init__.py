"""Reading tables that are set out in rows and columns.

`layouts` takes a grid through these steps:

1. `panels` cuts it from top to bottom, into rows that are under one header.
2. `two_dice` and `sub_rolls` turn a panel that has two dice into one with a single column of rolls.
3. `roles` finds the columns of rolls, which part tables that stand side by side, and then what each other column holds.
4. `rows` reads a table for each column of rolls and of results, and sorts its rows by terrain, season and hour.
"""
