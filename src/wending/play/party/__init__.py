"""Characters and their followers."""
