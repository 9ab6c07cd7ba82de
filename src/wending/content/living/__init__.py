"""What moves while nobody watches, as plain values: factions, roamers and leads."""
