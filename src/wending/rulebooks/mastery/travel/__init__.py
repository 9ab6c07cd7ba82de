"""Travel across a hex map."""
