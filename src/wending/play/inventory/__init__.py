"""Finding, sharing, buying and selling things."""
