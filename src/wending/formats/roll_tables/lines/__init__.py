"""Reading tables that are typed as lists.

1. `nesting` lifts out each list that is indented under a row, to be a table of its own.
2. `wrapping` mends lines that were broken or run together by copying from a printed page.
3. `lists` parts what is left into numbered lists, plain lists and prose.
"""
