"""A world that moves while nobody watches: factions, roamers and leads."""
