"""Zone maps: rooms and their links, as values, as text and as drawn."""
