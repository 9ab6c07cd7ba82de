"""What keeps the characters going and what wears them down: supplies, conditions and rest."""
