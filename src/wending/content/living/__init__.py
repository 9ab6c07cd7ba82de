"""What moves while nobody watches, as plain values: factions, roamers, leads, and what places remember."""
