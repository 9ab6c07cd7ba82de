"""What books and the app both handle, but the engine has no need of, as plain values and as text.

Drafts of maps and characters, maps' keys, random tables, sets of house rules, and calculators.
"""
