"""Maps in play: naming places, seeing them and editing them."""
