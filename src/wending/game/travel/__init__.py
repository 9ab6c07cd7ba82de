"""Travel across hexes under a procedure: the day, its costs, work, rest and camp."""
