"""Square maps: their ground and walls, lines of sight, and paths."""
